"""Many examples read at once, with every unusable one named together."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from config.reasons import Reason, StationError, reason
from config.recipe import Power, Signal
from config.recording import Example, Floats, Progress, no_progress
from models.excerpt import Excerpt, feature_names
from models.screening import screen

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class FeatureTable:
    """One row a start-up, or one row a frame."""

    values: Floats
    names: list[str]
    labels: NDArray[np.str_]
    motors: NDArray[np.str_] | None  # None unless every example names its motor
    recordings: NDArray[np.intp]  # each row's example


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], step: str, progress: Progress
) -> Iterator[Result]:
    """Results in order. Threads, since worker processes would relaunch a frozen program."""
    with threadpool_limits(1):
        results = Parallel(-1, prefer="threads", return_as="generator")(map(delayed(work), items))
        for done, result in enumerate(results, start=1):
            progress(step, done, len(items))
            yield result


def read_all(
    examples: Sequence[Example], read: Callable[[Example], Result], progress: Progress
) -> Iterator[Result]:
    """What `read` makes of each example; after the last, raises for all that it could not."""

    def attempt(example: Example) -> Result | StationError:
        try:
            return read(example)
        except StationError as failure:
            return failure

    unusable: list[Reason] = []
    outcomes = in_parallel(attempt, examples, "Reading recordings", progress)
    for outcome, example in zip(outcomes, examples, strict=True):
        if isinstance(outcome, StationError):
            unusable += [reason("unusable_example", file=example.name), *outcome.reasons]
        elif not unusable:
            yield outcome
    if unusable:
        raise StationError(*unusable)


def feature_table(
    examples: Sequence[Example], signal: Signal, progress: Progress = no_progress
) -> FeatureTable:
    def features(example: Example) -> Floats:
        recording = example.load()
        screening = screen(recording, signal, Power())
        if screening.errors:
            raise StationError(*screening.errors)
        return Excerpt.of(recording, screening.onset, signal).features(signal)

    rows = list(read_all(examples, features, progress))
    recordings = np.repeat(np.arange(len(rows)), [len(block) for block in rows])
    motors = [example.motor or "" for example in examples]
    return FeatureTable(
        values=np.concatenate(rows),
        names=feature_names(signal),
        labels=np.array([example.label or "" for example in examples])[recordings],
        motors=np.array(motors)[recordings] if all(motors) else None,
        recordings=recordings,
    )

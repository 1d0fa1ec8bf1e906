"""Many examples read at once, with every unusable one named together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from config.reasons import Reason, StationError, reason
from config.recipe import Power, Signal
from config.recording import Example, Floats, Progress, no_progress
from models.excerpt import Excerpt, feature_names
from models.screening import screen
from models.threads import for_each

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class FeatureTable:
    """One row a start-up, or one row a frame."""

    values: Floats
    names: list[str]
    labels: NDArray[np.str_]
    motors: NDArray[np.str_] | None  # None unless every example names its motor
    recordings: NDArray[np.intp]  # each row's example


def read_all(
    examples: Sequence[Example],
    read: Callable[[Example], Result],
    receive: Callable[[Result], None],
    progress: Progress,
) -> None:
    """Hands on what `read` makes of each example; at the end, raises for all that it could not."""
    unusable: list[Reason] = []

    def attempt(example: Example) -> Result | StationError:
        try:
            return read(example)
        except StationError as failure:
            return failure

    def sort(number: int, outcome: Result | StationError) -> None:
        if isinstance(outcome, StationError):
            unusable.extend(
                [reason("unusable_example", file=examples[number].name), *outcome.reasons]
            )
        elif not unusable:
            receive(outcome)
        progress("Reading recordings", number + 1, len(examples))

    for_each(attempt, examples, sort)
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

    rows: list[Floats] = []
    read_all(examples, features, rows.append, progress)
    recordings = np.repeat(np.arange(len(rows)), [len(block) for block in rows])
    motors = [example.motor or "" for example in examples]
    return FeatureTable(
        values=np.concatenate(rows),
        names=feature_names(signal),
        labels=np.array([example.label or "" for example in examples])[recordings],
        motors=np.array(motors)[recordings] if all(motors) else None,
        recordings=recordings,
    )

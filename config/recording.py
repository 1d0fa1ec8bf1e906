"""One channel of samples, and the labelled examples that training and studies read."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

import numpy as np
from numpy.typing import NDArray

from config.reasons import Reason

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

GOOD_LABEL = "healthy"

# Called with the name of a step, the work done and the work in all.
Progress = Callable[[str, int, int], None]


def no_progress(step: str, done: int, total: int) -> None:
    """The default for callers that show none."""


@dataclass(frozen=True)
class Capture:
    """What the station knows about a recording that it made itself; files lack this."""

    on_s: float | None  # when power was commanded on, from the first sample
    off_s: float | None
    full_scale: float | None = None  # the DAQ clips here
    supply_low_v: float | None = None  # the supply's extremes while the motor was powered
    supply_high_v: float | None = None


@dataclass(frozen=True, eq=False)
class Recording:
    samples: Floats  # in the recipe's unit
    rate_hz: float
    capture: Capture | None = None
    # Why the samples, though readable, must not be judged: uneven sampling, a wrong unit.
    flaws: tuple[Reason, ...] = ()

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate_hz


@dataclass(frozen=True)
class Example:
    """A recording that is not read until it is needed, and what is known about it."""

    name: str  # the file, as shown to the user
    load: Callable[[], Recording]  # picklable; raises StationError
    label: str | None = None
    motor: str | None = None
    lot: str | None = None
    simulated: bool = False
    rig: str | None = None  # the station's description of the rig that recorded it


def without_file_name_ids(examples: Sequence[Example]) -> list[Example]:
    """An id that only repeats its file's name cannot show that the motors differ."""
    uses = Counter(example.motor for example in examples)

    def is_file_name(example: Example) -> bool:
        file, motor = PureWindowsPath(example.name), PureWindowsPath(example.motor or "").name
        return uses[example.motor] == 1 and motor in (file.name, file.stem)

    return [replace(each, motor=None) if is_file_name(each) else each for each in examples]

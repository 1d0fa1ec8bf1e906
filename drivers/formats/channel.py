"""What every reader returns: channels as the file states them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from config.reasons import Reason

Numbers = NDArray[np.floating] | NDArray[np.integer]


@dataclass(frozen=True)
class Timing:
    rate_hz: float | None = None
    # Set where the samples are not evenly spaced; the rate is then that of the median step.
    flaw: Reason | None = None


@dataclass(frozen=True, eq=False)
class Channel:
    name: str
    samples: Numbers
    unit: str | None = None
    timing: Timing = Timing()
    group: str | None = None  # a TDMS group, or one of an LVM file's several runs
    flaws: tuple[Reason, ...] = ()  # besides the timing's

    @property
    def full_name(self) -> str:
        return f"{self.group}/{self.name}" if self.group else self.name

    @property
    def all_flaws(self) -> tuple[Reason, ...]:
        return (*self.flaws, self.timing.flaw) if self.timing.flaw else self.flaws

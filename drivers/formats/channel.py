"""What every reader returns: channels as the file states them."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from config.reasons import Reason
from drivers.formats.units import implied_unit

Numbers = NDArray[np.floating] | NDArray[np.integer]

# A WAV header holds whole hertz, and an LVM header six decimals of a second.
SAME_RATE = 1e-3


@dataclass(frozen=True)
class Timing:
    rate_hz: float | None = None
    # Set where the samples are not evenly spaced; the rate is then that of the median step.
    flaw: Reason | None = None
    assumes_seconds: bool = False  # the times state no unit

    def agrees_with(self, rate_hz: float) -> bool:
        """Whether `rate_hz` is this rate stated better, or with the times' true unit."""
        factors = (1, 1e3, 1e6, 1e9) if self.assumes_seconds else (1,)
        own_hz = self.rate_hz or 0
        return any(math.isclose(own_hz * factor, rate_hz, rel_tol=SAME_RATE) for factor in factors)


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
    def likely_unit(self) -> str | None:
        return self.unit or implied_unit(self.name)

    @property
    def all_flaws(self) -> tuple[Reason, ...]:
        return (*self.flaws, self.timing.flaw) if self.timing.flaw else self.flaws

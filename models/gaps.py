"""Samples that a logger made up to hide a loss. Real ones always carry noise."""

import numpy as np

from config.reasons import Reason, reason
from config.recording import Floats, Indices
from models.blocks import block_means
from models.resampling import RATE_TOLERANCE

FROZEN_S = 0.005
FILLED_S = 0.0015
FILLED_SHARE = 0.1  # of the noise before power came on


def _runs(samples: Floats) -> tuple[Indices, Indices]:
    """Where each run of equal samples begins, and its length."""
    changes = np.flatnonzero(np.diff(samples, prepend=np.nan, append=np.nan))
    return changes, np.diff(changes)


def frozen(samples: Floats, rate_hz: float, first_s: float) -> list[Reason]:
    """Zeros, or the last value held."""
    starts, runs = _runs(samples)
    longest = int(runs.argmax())
    # On a coarse DAQ repeats are common, and only a run far beyond the usual ones counts.
    if runs[longest] < FROZEN_S * rate_hz or runs[longest] < 25 * np.quantile(runs, 0.99):
        return []
    at_s = first_s + int(starts[longest]) / rate_hz
    return [reason("samples_frozen", at_s=at_s, seconds=int(runs[longest]) / rate_hz)]


def filled_in(samples: Floats, quiet: Floats, rate_hz: float, first_s: float) -> list[Reason]:
    """A stretch far smoother than the idle input, which even an open circuit never is."""
    size = max(15, round(FILLED_S * rate_hz))
    idle = np.abs(np.diff(quiet[-100 * size :], 2))
    # Noise of under a code or so leaves real samples equal too.
    if len(idle) < 4 * size or np.mean(idle > 0) < 0.7:
        return []
    bends = block_means(np.abs(np.diff(samples, 2)), size)
    if not (smooth := np.flatnonzero(bends < FILLED_SHARE * np.median(idle))).size:
        return []
    at_s = first_s + int(smooth[0]) * size / rate_hz
    return [reason("samples_frozen", at_s=at_s, seconds=len(smooth) * size / rate_hz)]


def repeated(samples: Floats, rate_hz: float, needed_hz: float) -> list[Reason]:
    """A slower recording, with each sample written several times."""
    runs = _runs(samples)[1][1:-1]
    if len(runs) < 100 or (real_hz := rate_hz / int(runs.min())) >= needed_hz * (
        1 - RATE_TOLERANCE
    ):
        return []
    return [reason("rate_too_slow", rate_hz=real_hz, needed_hz=needed_hz)]

"""Where the current begins, told apart from spikes, noise and the probe's offset."""

from dataclasses import dataclass

import numpy as np

from config.recording import Floats
from models.blocks import block_medians, median

BLOCK_S = 0.002
ONSET_SHARE = 0.1
FOOT_S = 0.05  # a slow rise begins this long before its onset
NOISE_MULTIPLE = 8


@dataclass(frozen=True)
class Onset:
    index: int
    baseline: float  # the level before it
    inrush: float  # above the baseline; negative where the leads are reversed
    unrest: float = 0.0  # the furthest that the current had lastingly strayed before


def find_onset(samples: Floats, rate_hz: float) -> Onset | None:
    """The first rise that lasts, timed where it passes a tenth of the inrush."""
    size = max(1, min(round(BLOCK_S * rate_hz), len(samples) // 100))
    levels = block_medians(samples, size)
    if len(levels) < 8:
        return None
    # A spike that fills a block or two is gone from the median of five.
    neighbours = np.add.outer(np.arange(len(levels)), np.arange(-2, 3))
    lasting = np.sort(levels.take(neighbours, mode="clip"))[:, 2]
    rise = lasting - median(levels[:3])
    sign = 1 if rise.max() >= -rise.min() else -1
    rise *= sign
    highest = rise.max()
    halfway = int(np.argmax(rise >= highest / 2))
    quiet = np.flatnonzero(rise[:halfway] < ONSET_SHARE * highest)
    if len(quiet) < 2:
        return None

    last_quiet = int(quiet[-1]) * size
    before = samples[:last_quiet]
    baseline = median(before)
    inrush = float((sign * (lasting - baseline)).max())
    noise = 1.48 * median(np.abs(before - baseline))
    # A few quiet samples, or a coarse DAQ, can understate the noise; the rest then shows it.
    noise = max(noise, float(np.mean(np.abs(np.diff(levels)))))
    if not inrush > NOISE_MULTIPLE * noise:
        return None
    edge = sign * (samples[last_quiet : (halfway + 1) * size] - baseline)
    index = last_quiet + int(np.argmax(edge >= ONSET_SHARE * inrush))
    earlier = lasting[: max(0, (index - round(FOOT_S * rate_hz)) // size)]
    return Onset(index, baseline, sign * inrush, float(np.abs(earlier - baseline).max(initial=0)))

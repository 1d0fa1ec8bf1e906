"""The slow shape of a start-up: inrush, run-up and running current."""

from dataclasses import dataclass

import numpy as np

from config.recording import Floats
from models.blocks import block_means
from models.measurements.spectra import per_sample, smoothed

BLOCK_S = 0.001


@dataclass(frozen=True)
class RunUp:
    """The current in 1 ms blocks from the onset, with the probe's offset removed."""

    levels: Floats
    block_samples: int
    block_s: float
    inrush: float
    running: float
    seconds: float  # until the excess over the running current has fallen to 1/e

    @classmethod
    def of(cls, current: Floats, rate_hz: float) -> "RunUp":
        size = max(1, round(BLOCK_S * rate_hz))
        levels = block_means(current, size)
        inrush = float(np.convolve(levels, np.ones(3) / 3, "valid").max())
        running = float(levels[len(levels) // 2 :].mean())
        # Counting the time above the level, with soft edges, is steadier than one crossing.
        excess = (levels - running) / max(inrush - running, 1e-12)
        excess[: levels.argmax()] = 1
        above = np.clip((excess - np.exp(-1)) / 0.2 + 0.5, 0, 1)
        return cls(
            levels, size, size / rate_hz, inrush, running, float(above.sum()) * size / rate_hz
        )

    def unevenness(self, first_s: float, last_s: float, smoothing_s: float) -> Floats:
        """What is left between two times once the best exponential approach is taken away."""
        first, last = round(first_s / self.block_s), round(last_s / self.block_s)
        levels = self.levels[first:last]
        age = np.arange(len(levels)) * self.block_s / max(self.seconds, self.block_s)
        # The third shape absorbs a small error in the time constant.
        shapes = np.column_stack((np.ones_like(age), np.exp(-age), age * np.exp(-age)))
        rest = levels - shapes @ np.linalg.lstsq(shapes, levels)[0]
        return smoothed(rest, round(smoothing_s / self.block_s))

    def split(self, current: Floats, first_s: float) -> tuple[Floats, Floats]:
        """From `first_s` on: the fast part of the current, and the speed as a share of its last."""
        first = round(first_s / self.block_s)
        steady = current[first * self.block_samples :]
        rest = self.unevenness(first_s, len(self.levels) * self.block_s, self.block_s)
        approach = self.levels[first:] - rest
        trend = approach + smoothed(rest, round(0.08 / self.block_s))
        # The current falls as the back voltage, and so the speed, rises.
        speed = np.maximum(1.05 * self.inrush - trend, 0.05 * self.inrush)
        return (
            steady - per_sample(trend, self.block_samples, len(steady)),
            per_sample(speed / speed[-1], self.block_samples, len(steady)),
        )

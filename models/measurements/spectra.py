"""Smoothing and spectral lines, in plain NumPy so that judging starts quickly."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from config.recording import Floats
from models.blocks import block_means, block_medians

MAINS_HZ = (50, 60, 100, 120, 150, 180, 250, 300)
HUM_STEADY_S = 1.0
LINE_PROMINENCE = 5.0  # noise alone reaches about 3.7 times its median in ten thousand bins


def _energy(values: Floats) -> float:
    """Not a dot product: BLAS would wake its threads, and on a busy PC wait milliseconds."""
    return float(np.square(values).sum())


def smoothed(values: NDArray[Any], width: int) -> NDArray[Any]:
    """A Hann-weighted moving mean, which at the ends uses what there is."""
    kernel = np.hanning(min(width, len(values)) + 2)[1:-1]
    return np.convolve(values, kernel, "same") / np.convolve(np.ones(len(values)), kernel, "same")


def per_sample(blocks: NDArray[Any], size: int, count: int) -> NDArray[Any]:
    """Block values interpolated back to every sample."""
    return np.interp(np.arange(count), np.arange(len(blocks)) * size + (size - 1) / 2, blocks)


def amplitude_at(samples: Floats, rate_hz: float, hz: float) -> float:
    wave = np.exp(2j * np.pi * hz / rate_hz * np.arange(len(samples)))
    return 2 * abs(wave @ samples) / len(samples)


def hum_in(
    samples: Floats, rate_hz: float, hz: float, most: float = np.inf, lead: int = 0
) -> Floats:
    """The slowly drifting sine there, carried back over `lead` earlier samples.

    It is no larger than `most`, so that a motor's own line at that frequency survives.
    """
    index, size = np.arange(-lead, len(samples)), round(rate_hz / 500)
    wave = np.exp(2j * np.pi * hz / rate_hz * index)
    beat = block_means(samples * wave[lead:].conj(), size)
    drift = 2 * smoothed(beat, round(HUM_STEADY_S * 500))
    drift *= np.minimum(1, most / np.maximum(np.abs(drift), 1e-30))
    return (np.pad(per_sample(drift, size, len(samples)), (lead, 0), "edge") * wave).real


@dataclass(frozen=True)
class Spectrum:
    amplitude: Floats  # of a sine at each frequency
    step_hz: float
    line_width_hz: float
    power_per_bin: float  # turns a sum of squared amplitudes into a mean square

    @classmethod
    def of(cls, samples: Floats, rate_hz: float) -> "Spectrum":
        count = len(samples)
        padded = 1 << (count * 3 // 2).bit_length()
        # Flat for most of its length, so that a burst near either end still counts.
        ramp = np.hanning(count // 8 * 2)
        window = np.concatenate(
            (ramp[: count // 8], np.ones(count - len(ramp)), ramp[count // 8 :])
        )
        amplitude = np.abs(np.fft.rfft(samples * window, padded)) * 2 / window.sum()
        power_per_bin = window.sum() ** 2 / (2 * padded * _energy(window))
        return cls(amplitude, rate_hz / padded, 2.5 * rate_hz / count, power_per_bin)

    def bins(self, low_hz: float, high_hz: float) -> slice:
        return slice(max(0, round(low_hz / self.step_hz)), round(high_hz / self.step_hz) + 1)

    def floor(self) -> Floats:
        """The level between the lines."""
        size = min(max(64, round(40 * self.line_width_hz / self.step_hz)), len(self.amplitude))
        return per_sample(block_medians(self.amplitude, size), size, len(self.amplitude))

    def without(self, lines_hz: tuple[float, ...]) -> "Spectrum":
        """With those lines pressed down to the floor."""
        amplitude, floor = self.amplitude.copy(), self.floor()
        for hz in lines_hz:
            around = self.bins(hz - self.line_width_hz, hz + self.line_width_hz)
            amplitude[around] = np.minimum(amplitude[around], 1.5 * floor[around])
        return Spectrum(amplitude, self.step_hz, self.line_width_hz, self.power_per_bin)

    def rms(self, low_hz: float, high_hz: float) -> float:
        band = self.amplitude[self.bins(low_hz, high_hz)]
        return float(np.sqrt(_energy(band) * self.power_per_bin)) if len(band) > 8 else np.nan

    def lines(self, low_hz: float, high_hz: float, most: int = 1) -> list[tuple[float, float]]:
        """The strongest lines that stand clear of the floor, as (frequency, amplitude)."""
        band = self.bins(low_hz, high_hz)
        clear = (self.amplitude * (self.amplitude > LINE_PROMINENCE * self.floor()))[band]
        found: list[tuple[float, float]] = []
        while len(found) < most and clear.any():
            peak = int(clear.argmax())
            hz = (band.start + peak) * self.step_hz
            found.append((hz, float(clear[peak])))
            skirt = round((2 * self.line_width_hz + 0.005 * hz) / self.step_hz)
            clear[max(0, peak - skirt) : peak + skirt + 1] = 0
        return found

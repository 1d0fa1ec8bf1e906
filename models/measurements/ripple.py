"""The commutation ripple as a tachometer, and what repeats with each turn of the shaft."""

import numpy as np

from config.recording import Floats
from models.blocks import block_means
from models.measurements.spectra import Spectrum, per_sample, smoothed

SEARCH_SPAN = (0.62, 1.55)  # around the usual frequency, short of its half and its double
TRACKING_BLOCK_S = 0.005
TRACKING_CYCLES = 60
TRACKING_S = (0.06, 0.25)
RIPPLE_HARMONICS = 8
ANGLE_BINS = 16384


def ripple_cycles(
    fast: Floats, speed: Floats, rate_hz: float, usual_hz: float, interference_hz: tuple[float, ...]
) -> Floats | None:
    """How many ripple cycles have passed at each sample, or None where there is no ripple."""
    # On a clock that runs with the shaft, the ripple of a motor still speeding up is one line.
    clock = np.cumsum(speed)
    even = np.interp(np.arange(clock[0], clock[-1]), clock, fast)
    spectrum = Spectrum.of(even, rate_hz)
    span = (SEARCH_SPAN[0] * usual_hz, SEARCH_SPAN[1] * usual_hz)
    found = spectrum.without(interference_hz).lines(*span) or spectrum.lines(*span)
    if not found:
        return None
    cycles = clock * found[0][0] / rate_hz
    size = max(1, round(TRACKING_BLOCK_S * rate_hz))
    lag = block_means(fast * np.exp(-2j * np.pi * cycles), size)
    lag = smoothed(lag, round(np.clip(TRACKING_CYCLES / usual_hz, *TRACKING_S) / TRACKING_BLOCK_S))
    return cycles + per_sample(np.unwrap(np.angle(lag)) / (2 * np.pi), size, len(fast))


def shaft_orders(fast: Floats, cycles: Floats, pulses_per_turn: int) -> tuple[Floats, Floats]:
    """The amplitude of each shaft order from 0 on, and what is left without them."""
    angle = (cycles / pulses_per_turn % 1 * ANGLE_BINS).astype(int) % ANGLE_BINS
    nyquist_order = 0.5 * pulses_per_turn * len(cycles) / (cycles[-1] - cycles[0])
    count = int(min(RIPPLE_HARMONICS * pulses_per_turn, 0.995 * nyquist_order)) + 1
    orders = np.fft.rfft(np.bincount(angle, fast, ANGLE_BINS))[:count] / len(fast)
    one_turn = np.fft.irfft(orders, ANGLE_BINS) * ANGLE_BINS
    return 2 * np.abs(orders), fast - one_turn[angle]

"""The GVFS paper's 16 windows of a start-up, and the 17 features of each."""

from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import ArrayLike

from config.reasons import error
from config.recipe import FULL_TEST_S, Signal
from config.recording import Floats
from models.features.packets import NODES, packet_energies
from models.resampling import resampled

WINDOW_SECONDS = (0.025,) * 12 + (0.5,) * 4
WINDOW_FEATURES = (
    "mean", "rms", "max", "peak_to_valley", "std", "skewness", "kurtosis", "shape", "crest",
    *(f"band{node}" for node in range(1, NODES + 1)),
)  # fmt: skip
# Two honest readings of one onset differ by this much, so a recording may end this early.
END_SLACK_S = 0.015

_PAPER = Signal.model_fields


def window_sizes(rate_hz: float, test_seconds: float = FULL_TEST_S) -> list[int]:
    """The windows that fit, the last one shortened; a sliver at the end is left out."""
    sizes, left = [], round(test_seconds * rate_hz)
    for seconds in WINDOW_SECONDS:
        if left >= round(WINDOW_SECONDS[0] * rate_hz):
            sizes.append(min(left, round(seconds * rate_hz)))
            left -= sizes[-1]
    return sizes


def window_edges_s(signal: Signal) -> Floats:
    return np.cumsum([0, *window_sizes(signal.rate_hz, signal.test_seconds)]) / signal.rate_hz


def feature_names(signal: Signal) -> list[str]:
    count = len(window_sizes(signal.rate_hz, signal.test_seconds))
    return [f"w{index:02d}_{name}" for index in range(1, count + 1) for name in WINDOW_FEATURES]


def motor_features(
    samples: ArrayLike,
    rate_hz: float,
    origin_s: float,
    *,
    wavelet: str = _PAPER["wavelet"].default,
    test_seconds: float = FULL_TEST_S,
    feature_rate_hz: float = _PAPER["rate_hz"].default,
) -> Floats:
    """The 272 features, window after window, from `origin_s` on; fewer for a shorter test."""
    current = resampled(np.asarray(samples, dtype=float).ravel(), rate_hz, feature_rate_hz)
    shapes = _shapes(feature_rate_hz, test_seconds)
    at = round(origin_s * feature_rate_hz)
    missing = at + sum(count * size for count, size in shapes) - len(current)
    if at < 0 or missing > END_SLACK_S * feature_rate_hz:
        found_s = max(0.0, len(current) / feature_rate_hz - origin_s)
        raise error("too_short", seconds=found_s, needed_s=test_seconds)

    moments, energies = [], []
    for count, size in shapes:
        at = min(at, len(current) - count * size)  # slide back over the slack
        windows = current[at : at + count * size].reshape(count, size)
        moments.append(_moments(windows))
        energies.append(packet_energies(windows, wavelet))
        at += count * size
    statistics = _statistics(*np.concatenate(moments, axis=1))
    return np.concatenate((statistics, np.concatenate(energies)), axis=1).ravel()


@lru_cache(maxsize=32)
def _shapes(rate_hz: float, test_seconds: float) -> list[tuple[int, int]]:
    """How many windows of each size follow one another."""
    return [(len(list(run)), size) for size, run in groupby(window_sizes(rate_hz, test_seconds))]


def _moments(windows: Floats) -> Floats:
    """Of each window: the mean, both extremes, and the second to fourth central moments."""
    size = windows.shape[1]
    mean = windows.sum(axis=1) / size
    centred = windows - mean[:, None]
    squares = centred * centred
    sums = (np.vecdot(centred, centred), np.vecdot(squares, centred), np.vecdot(squares, squares))
    found = np.array([mean, windows.min(axis=1), windows.max(axis=1), *sums])
    found[3:] /= size
    return found


def _statistics(
    mean: Floats, lowest: Floats, highest: Floats, second: Floats, third: Floats, fourth: Floats
) -> Floats:
    spread = highest - lowest
    variance = second * (spread > 0)  # a flat window's is rounding alone
    std = np.sqrt(variance)
    rms = np.sqrt(variance + mean * mean)
    above = [third, fourth, rms, highest]
    below = np.array([variance * std, variance * variance, mean, rms])
    ratios = np.divide(above, below, out=np.zeros_like(below), where=np.abs(below) > 1e-150)
    return np.array([mean, rms, highest, spread, std, *ratios]).T

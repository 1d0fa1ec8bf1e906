"""The motor features written the obvious way: the tests' oracle and the benchmark's rival."""

from itertools import pairwise

import numpy as np
import pywt
from scipy import stats


def plain_window(window, wavelet="db4"):
    mean, rms = window.mean(), np.sqrt(np.mean(window**2))
    packet = pywt.WaveletPacket(window, wavelet, mode="symmetric", maxlevel=3)
    return [
        mean, rms, window.max(), np.ptp(window), window.std(), stats.skew(window),
        stats.kurtosis(window, fisher=False), rms / mean, window.max() / rms,
        *(np.sum(node.data**2) for node in packet.get_level(3, order="freq")),
    ]  # fmt: skip


def plain_features(samples, origin, sizes=(250,) * 12 + (5000,) * 4, wavelet="db4"):
    edges = origin + np.cumsum([0, *sizes])
    return np.ravel([plain_window(samples[a:b], wavelet) for a, b in pairwise(edges)])

"""Samples cut into blocks, and their means and medians."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from config.recording import Floats


def in_blocks(samples: NDArray[Any], size: int) -> NDArray[Any]:
    """Whole blocks as rows, back to back; what is left over at the end is dropped."""
    return samples[: len(samples) // size * size].reshape(-1, size)


def block_means(samples: NDArray[Any], size: int) -> NDArray[Any]:
    return in_blocks(samples, size).mean(axis=1)


def block_medians(samples: Floats, size: int) -> Floats:
    return np.sort(in_blocks(samples, size), axis=1)[:, size // 2]


def median(values: Floats) -> float:
    """Of finite values. On a few hundred, it takes a fifth of numpy.median's time."""
    if not len(values):
        return np.nan
    ranked = np.sort(values)
    return (float(ranked[(len(values) - 1) // 2]) + float(ranked[len(values) // 2])) / 2

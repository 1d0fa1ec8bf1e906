"""Samples as bytes and back, with nothing lost."""

import numpy as np
from isal import isal_zlib  # zlib's format, in a third of its time

from config.recording import Floats


def on_steps(samples: Floats, step: float | None) -> Floats:
    """Rounded to the DAQ's own step, so that what is judged is exactly what is stored."""
    return samples if step is None else np.rint(samples / step) * step


def packed(samples: Floats, step: float | None) -> tuple[bytes, float | None]:
    """The bytes and the step that they count in, which is None for plain doubles."""
    countable = step and np.abs(samples).max(initial=0) < 2**29 * step
    if step and countable and ((counts := np.rint(samples / step)) * step == samples).all():
        changes = np.diff(counts.astype("<i4"), prepend=np.int32(0))
        words: np.ndarray = (changes << 1) ^ (changes >> 31)  # small either way: small
    else:
        words, step = samples.astype("<f8"), None
    # With like bytes side by side, the high ones compress to almost nothing.
    planes = words.view(np.uint8).reshape(-1, words.itemsize).T
    return isal_zlib.compress(planes.tobytes(), level=1), step


def unpacked(content: bytes, step: float | None) -> Floats:
    planes = np.frombuffer(isal_zlib.decompress(content), np.uint8).reshape(4 if step else 8, -1)
    words = planes.T.copy().view("<i4" if step else "<f8").ravel()
    if not step:
        return words
    return np.cumsum((words >> 1) ^ -(words & 1)) * step

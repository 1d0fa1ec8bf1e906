"""Samples as bytes and back, with nothing lost."""

import zlib

import numpy as np

from config.recording import Floats


def on_steps(samples: Floats, step: float | None) -> Floats:
    """Rounded to the DAQ's own step, so that what is judged is exactly what is stored."""
    return samples if step is None else np.rint(samples / step) * step


def packed(samples: Floats, step: float | None) -> tuple[bytes, float | None]:
    """The bytes and the step that they count in, which is None for plain doubles."""
    words: np.ndarray = samples.astype("<f8")
    if (
        step
        and np.all(np.abs(samples) < 2**29 * step)
        and np.all(on_steps(samples, step) == samples)
    ):
        changes = np.diff(np.round(samples / step).astype("<i4"), prepend=np.int32(0))
        words = ((changes << 1) ^ (changes >> 31)).astype("<i4")  # small either way: small
    else:
        step = None
    # With like bytes side by side, the high ones compress to almost nothing.
    planes = words.view(np.uint8).reshape(-1, words.itemsize).T
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    return packer.compress(planes.tobytes()) + packer.flush(), step


def unpacked(content: bytes, step: float | None) -> Floats:
    planes = np.frombuffer(zlib.decompress(content), np.uint8).reshape(4 if step else 8, -1)
    words = planes.T.copy().view("<i4" if step else "<f8").ravel()
    if not step:
        return words
    return np.cumsum((words >> 1) ^ -(words & 1)) * step

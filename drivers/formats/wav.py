"""WAV files of any sample type. Integers become shares of full scale."""

import re
import warnings
from pathlib import Path

import soundfile

from config.reasons import error
from config.recording import Floats
from drivers.formats.channel import Channel, Timing
from drivers.formats.size import check_size
from drivers.formats.units import FULL_SCALE

UNIMPLEMENTED = 18  # libsndfile's code for a sample type that it lacks
# It reads what there is of a cut-off file, and notes the loss only in its log.
_SHORT_DATA = re.compile(r"(?m)^(?:data| +Riff size) *: (\d+) \(should be (\d+)\)")


def read(path: Path) -> list[Channel]:
    try:
        frames, rate_hz, unit = _frames(path)
    except soundfile.LibsndfileError as cause:
        if cause.code != UNIMPLEMENTED:
            raise ValueError(cause.error_string) from cause
        frames, rate_hz, unit = _wide_integer_frames(path)
    return [
        Channel(f"channel {number}", samples, unit, Timing(float(rate_hz) or None))
        for number, samples in enumerate(frames.T, start=1)
    ]


def _frames(path: Path) -> tuple[Floats, int, str | None]:
    with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
        if (sizes := _SHORT_DATA.search(sound.extra_info)) and int(sizes[1]) > int(sizes[2]):
            raise error("file_cut_off", file=str(path), byte=path.stat().st_size)
        check_size(path, sound.frames * sound.channels)
        unit = None if sound.subtype in ("FLOAT", "DOUBLE") else FULL_SCALE
        return sound.read(sound.frames, always_2d=True), sound.samplerate, unit


def _wide_integer_frames(path: Path) -> tuple[Floats, int, str | None]:
    """SciPy writes NumPy's default integers as 64-bit samples, which only it reads."""
    from scipy.io import wavfile

    with path.open("rb") as file:
        if int.from_bytes(file.read(8)[4:], "little") + 8 > path.stat().st_size:
            raise error("file_cut_off", file=str(path), byte=path.stat().st_size)
    with warnings.catch_warnings(action="ignore", category=wavfile.WavFileWarning):
        rate_hz, counts = wavfile.read(path)
    if counts.dtype.kind != "i":
        raise ValueError("its sample type is unknown")
    return counts.reshape(len(counts), -1) / 2.0 ** (8 * counts.itemsize - 1), rate_hz, FULL_SCALE

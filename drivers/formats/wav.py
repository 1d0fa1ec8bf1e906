"""WAV files of any sample type, through libsndfile."""

import re
from pathlib import Path

import soundfile

from config.reasons import error
from drivers.formats.channel import Channel, Timing
from drivers.formats.size import check_size
from drivers.formats.units import FULL_SCALE

# libsndfile reads what there is of a cut-off file, and notes the loss only in its log.
_SHORT_DATA = re.compile(r"(?m)^(?:data| +Riff size) *: (\d+) \(should be (\d+)\)")


def read(path: Path) -> list[Channel]:
    with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
        if (sizes := _SHORT_DATA.search(sound.extra_info)) and int(sizes[1]) > int(sizes[2]):
            raise error("file_cut_off", file=str(path), byte=path.stat().st_size)
        check_size(path, sound.frames * sound.channels)
        frames = sound.read(sound.frames, always_2d=True)
        unit = None if sound.subtype in ("FLOAT", "DOUBLE") else FULL_SCALE
        timing = Timing(float(sound.samplerate))
    return [
        Channel(f"channel {number}", samples, unit, timing)
        for number, samples in enumerate(frames.T, start=1)
    ]

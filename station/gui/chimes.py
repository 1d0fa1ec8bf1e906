"""A sound for each outcome, different in pitch and in rhythm, so that it carries over a line."""

import logging
import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from config.reasons import StationError, Verdict
from station.gui.sound import play
from station.records.entries import Result

log = logging.getLogger(__name__)

RATE_HZ = 22_050
# Each note's pitch in hertz, 0 for a rest, and its seconds.
TUNES = {
    "pass": ((880, 0.09), (1320, 0.16)),
    "fail": ((196, 0.7),),
    "attention": ((523, 0.1), (0, 0.07)) * 3,
}


def tune_for(results: Sequence[Result]) -> str:
    """With several nests, the worst news is heard."""
    verdicts = {(result.judgement.verdict, result.held) for result in results}
    if verdicts & {(Verdict.FAIL, True), (Verdict.FAIL, False), (Verdict.PASS, True)}:
        return "fail"
    return "pass" if results and all(result.clears_motor for result in results) else "attention"


def tune_file(folder: Path, name: str) -> Path:
    if not (path := folder / f"{name}.wav").exists():
        folder.mkdir(exist_ok=True)
        notes = []
        for hz, seconds in TUNES[name]:
            time = np.arange(round(seconds * RATE_HZ)) / RATE_HZ
            loudness = np.minimum(time, seconds - time).clip(max=0.01) / 0.01
            # Overtones let a PC's small speaker play the low note.
            notes.append(loudness * np.tanh(3 * np.sin(2 * np.pi * hz * time)))
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
            file.writeframes((16_000 * np.concatenate(notes)).astype("<i2").tobytes())
    return path


def chime(folder: Path, tune: str) -> None:
    """A PC with no speaker tests motors just as well."""
    try:
        play(tune_file(folder, tune))
    except (OSError, StationError) as failure:
        log.debug("No sound: %s", failure)

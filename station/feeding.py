"""Putting something into the nests of a rig that has no real ones."""

import zlib
from typing import TYPE_CHECKING

import numpy as np

from config.reasons import StationError
from config.recipe import Power, Signal
from config.recording import GOOD_LABEL, Example
from config.settings import SimulatorSettings
from drivers.replay import ReplayBench
from drivers.simulator.motors import FAULTS, PAPER_LABELS, build_motor
from models.screening import screen
from station.records.entries import Start

if TYPE_CHECKING:
    from drivers.simulator.bench import SimulatedBench


class SimulatedLine:
    """Mostly good motors. One serial is one motor, so a retest meets the same one again."""

    def __init__(self, bench: "SimulatedBench", settings: SimulatorSettings) -> None:
        self._bench, self._settings = bench, settings
        self._rng = np.random.default_rng(settings.seed)

    def feed(self, start: Start, wanted: str | None) -> None:
        rng = self._rng
        if not start.serial_made_up:
            rng = np.random.default_rng(
                [self._settings.seed or 0, zlib.crc32(start.serial.encode())]
            )
        is_bad, fault = rng.random() < self._settings.bad_share, str(rng.choice(PAPER_LABELS[1:]))
        known = start.known_label if start.known_label in FAULTS else None
        what = wanted or known or (fault if is_bad else GOOD_LABEL)
        motor = build_motor(what if what in FAULTS else GOOD_LABEL, rng)
        self._bench.load(start.nest - 1, what, motor)


def feed_replay(bench: ReplayBench, example: Example, signal: Signal, power: Power) -> None:
    """A file's own defects are named as `judge` names them, before the cycle could blur them."""
    recording = example.load()
    screening = screen(recording, signal, power)
    if screening.errors or screening.onset is None:
        raise StationError(*screening.errors)
    bench.load(recording, screening.onset.index / recording.rate_hz)

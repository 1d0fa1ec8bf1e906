"""A one-nest rig that plays a recording when its relay closes."""

import numpy as np

from config.reasons import error
from config.recording import Recording
from drivers.clock import Clock, VirtualClock
from drivers.protocols import Acquisition, Block
from drivers.software_rig import Closure, SoftwareDaq, SoftwareRelay

RELAY_DELAY_S = 0.015
QUIET_S = 0.1
OVERHANG_S = 0.06  # the cycle reads whole blocks, so a little past what it judges


class ReplayBench:
    def __init__(self, clock: Clock | None = None) -> None:
        clock = clock or VirtualClock()
        self.daq, self.relay = SoftwareDaq(clock, self), SoftwareRelay(clock, self._switched)
        self.load(Recording(np.zeros(2), 10_000), onset_s=0)

    def load(self, recording: Recording, onset_s: float) -> None:
        """While the relay is open, the quiet before `onset_s` plays in a loop."""
        self._rate_hz = recording.rate_hz
        at = max(1, round(max(onset_s - RELAY_DELAY_S, onset_s / 2) * self._rate_hz))
        self._quiet = recording.samples[max(0, at - round(QUIET_S * self._rate_hz)) : at]
        self._seconds = recording.seconds - onset_s
        self._start = np.pad(
            recording.samples[at:], (0, round(OVERHANG_S * self._rate_hz)), "reflect"
        )
        self._closure: Closure | None = None

    def begin(self, rate_hz: float, armed_at: float) -> Acquisition:
        self._armed_at, self._closure = armed_at, None
        return Acquisition(self._rate_hz, full_scale_a=None, step_a=None)

    def block(self, first: int, count: int) -> Block:
        index = np.arange(first, first + count)
        samples = self._quiet[index % len(self._quiet)]
        if closure := self._closure:
            index -= round((closure.on_at - self._armed_at) * self._rate_hz)
            powered = (index >= 0) & (
                index < round((closure.off_at - closure.on_at) * self._rate_hz)
            )
            if index[powered].max(initial=0) >= len(self._start):
                raise error("replay_ended", seconds=self._seconds)
            samples[powered] = self._start[index[powered]]
        return Block(samples[np.newaxis])

    def _switched(self, closure: Closure) -> None:
        self._closure = closure

"""The DAQ and the relay board of a rig that exists only in software."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from config.reasons import error
from drivers.clock import Clock
from drivers.protocols import Acquisition, Block


@dataclass
class Closure:
    """One spell of a relay's coil, on the clock."""

    relay: int
    on_at: float
    off_at: float


class SoftwareRelay:
    def __init__(self, clock: Clock, changed: Callable[[Closure], None]) -> None:
        self._clock, self._changed = clock, changed
        self._latest: dict[int, Closure] = {}

    def open(self) -> None:
        """There is nothing to take."""

    def switch_on(self, relay: int, seconds: float) -> None:
        self.switch_off(relay)
        now = self._clock.now()
        self._latest[relay] = Closure(relay, now, now + seconds)
        self._changed(self._latest[relay])

    def switch_off(self, relay: int) -> None:
        if self.is_closed(relay):
            self._latest[relay].off_at = self._clock.now()
            self._changed(self._latest[relay])

    def is_closed(self, relay: int) -> bool:
        return relay in self._latest and self._latest[relay].off_at > self._clock.now()

    def close(self) -> None:
        """There is nothing to release."""


class Wiring(Protocol):
    """What a software DAQ's inputs are connected to."""

    def begin(self, rate_hz: float, armed_at: float) -> Acquisition: ...

    def block(self, first: int, count: int) -> Block: ...


class SoftwareDaq:
    def __init__(self, clock: Clock, wiring: Wiring) -> None:
        self._clock, self._wiring = clock, wiring
        self._armed_at = self._rate_hz = 0.0
        self._delivered = self._capacity = 0

    def arm(self, rate_hz: float, seconds: float) -> Acquisition:
        self._armed_at = self._clock.now()
        acquisition = self._wiring.begin(rate_hz, self._armed_at)
        self._rate_hz = acquisition.rate_hz
        self._delivered, self._capacity = 0, round(seconds * self._rate_hz)
        return acquisition

    def read(self, count: int) -> Block:
        first, end = self._delivered, self._delivered + count
        if end > self._capacity:
            raise error("capture_ended")
        self._clock.sleep(self._armed_at + end / self._rate_hz - self._clock.now())
        self._delivered = end
        return self._wiring.block(first, count)

    def disarm(self) -> None:
        self._capacity = 0

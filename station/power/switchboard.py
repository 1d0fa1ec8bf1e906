"""The rules for a relay board: power only as a timed grant, and "off" until it has worked."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from config.reasons import StationError, reason
from config.settings import RelaySettings
from drivers.clock import Clock
from drivers.protocols import Relay

RETRY_EVERY_S = 0.25


class PowerControl(Protocol):
    """All that the cycle may ask of power. It is safe to call from any thread."""

    @property
    def may_be_powered(self) -> bool:
        """Whether the last "off" failed."""

    def grant(self, relay: int, seconds: float) -> None: ...

    def off(self, relays: Sequence[int]) -> None: ...

    def check(self) -> None:
        """Raise if the grants given can no longer be relied on."""

    def close(self) -> None: ...


def real_relay(settings: RelaySettings) -> Relay:
    if settings.kind == "nidaqmx":
        from drivers.ni.relay import NiRelay

        return NiRelay(settings)
    from drivers.serial_relays import serial_relay

    return serial_relay(settings)


class Switchboard:
    def __init__(self, board: Relay, relays: Sequence[int], clock: Clock) -> None:
        self.may_be_powered = False
        self._board, self._relays, self._clock = board, relays, clock
        self._ends: dict[int, float] = {}
        self._is_open = False
        self._retry_at = 0.0
        self._lock = threading.RLock()

    def grant(self, relay: int, seconds: float) -> None:
        with self._lock:
            if not self._is_open:
                self.off(self._relays)
            # Noted first: a command that fails may still have closed the contact.
            self._ends[relay] = self._clock.now() + seconds
            try:
                self._board.switch_on(relay, seconds)
            except StationError:
                self.off(self._relays)
                raise

    def off(self, relays: Sequence[int]) -> None:
        """After any failure, the board is taken anew and every relay is switched off."""
        with self._lock:
            was_powering = bool(self._ends)
            failure = self._switch_off(relays) if self._is_open else None
            if failure or not self._is_open:
                if lasting := self._retake():
                    raise StationError(reason("may_be_powered"), *lasting.reasons)
                if failure and was_powering:
                    raise failure

    def check(self) -> None:
        """End the grants that are due, and try a failed "off" again."""
        with self._lock:
            now = self._clock.now()
            if self._ends and min(self._ends.values()) <= now:
                self.off([relay for relay, end in self._ends.items() if end <= now])
            elif self.may_be_powered and now >= self._retry_at:
                self._retake()

    def close(self) -> None:
        with self._lock:
            if self._ends or self.may_be_powered:
                with suppress(StationError):
                    self.off(self._relays)
            self._board.close()
            self._is_open = False

    def _switch_off(self, relays: Sequence[int]) -> StationError | None:
        failure = None
        for relay in sorted(relays, key=lambda relay: relay not in self._ends):
            self._ends.pop(relay, None)
            try:
                self._board.switch_off(relay)
            except StationError as cause:
                failure = failure or cause
        return failure

    def _retake(self) -> StationError | None:
        self._board.close()
        try:
            self._board.open()
            failure = self._switch_off(self._relays)
        except StationError as cause:
            failure = cause
        if failure:
            self._ends.clear()
        self._is_open, self.may_be_powered = not failure, bool(failure)
        self._retry_at = self._clock.now() + RETRY_EVERY_S
        return failure

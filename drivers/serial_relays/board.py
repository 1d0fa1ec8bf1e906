"""What all serial relay boards share: pacing, waiting for replies, and "off" before any check."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from config.reasons import StationError, error
from config.settings import RelaySettings
from drivers.serial_relays.port import Port

MAX_RELAYS = 8

_BITS_PER_BYTE = 10
# Of several "off" calls to a dead board only the first waits in full, so that the fifth frame
# still leaves within 0.3 s.
_PATIENT_S = 0.15
_HURRIED_S = 0.025
_HURRY_LASTS_S = 0.2


class SerialRelay(ABC):
    usual_baud = 9600

    def __init__(self, settings: RelaySettings) -> None:
        self._settings = settings
        self._port = Port(settings.port or "", settings.baud or self.usual_baud)
        self._next_frame_at = 0.0
        self._reply_due_at = 0.0
        self._hurry_until = 0.0
        self._late_reply_possible = False

    def open(self) -> None:
        # No probing: a board whose answers are lost must still be able to hear "off".
        self._port.open()

    def switch_on(self, relay: int, seconds: float) -> None:
        self._require_relay(relay)
        self._wait_out_gap()
        if stray := self._take_stray_bytes():
            raise self._garbage(stray)
        self._command(self._on_frame(relay, seconds), relay, closed=True, patience_s=_PATIENT_S)

    def switch_off(self, relay: int) -> None:
        self._require_relay(relay)
        self._wait_out_gap()
        stray = b""
        with suppress(StationError):
            stray = self._take_stray_bytes()
        patience_s = _HURRIED_S if time.monotonic() < self._hurry_until else _PATIENT_S
        self._command(self._off_frame(relay), relay, closed=False, patience_s=patience_s)
        if stray:
            raise self._garbage(stray)

    def close(self) -> None:
        # Closing a USB adapter can discard a frame that it has not finished sending.
        self._wait_out_gap()
        self._port.close()

    @abstractmethod
    def _on_frame(self, relay: int, seconds: float) -> bytes: ...

    @abstractmethod
    def _off_frame(self, relay: int) -> bytes: ...

    @abstractmethod
    def _read_back(self, frame: bytes, relay: int) -> bool | None:
        """Take the reply to `frame`. Is the relay on? None where the board cannot say."""

    def _is_harmless(self, unasked: bytes) -> bool:
        return not unasked.strip(b"\r\n ")

    def _command(self, frame: bytes, relay: int, *, closed: bool, patience_s: float) -> None:
        self._port.write(frame)
        sent_at = time.monotonic()
        self._next_frame_at = sent_at + self._wire_time_s(len(frame)) + self._settings.gap_s
        self._reply_due_at = sent_at + patience_s
        self._late_reply_possible = True
        try:
            reported = self._read_back(frame, relay)
        except StationError:
            if patience_s == _PATIENT_S and time.monotonic() >= self._reply_due_at:
                self._hurry_until = time.monotonic() + _HURRY_LASTS_S
            raise
        self._late_reply_possible = False
        if reported is not None and reported != closed:
            code = "relay_stayed_off" if closed else "relay_stayed_on"
            raise error(code, port=self._port.name, relay=relay)

    def _receive(self, is_complete: Callable[[bytes], bool]) -> bytes:
        reply = b""
        while True:
            # Judged before reading, so that a stall of this process is not blamed on the board.
            overdue = time.monotonic() >= self._reply_due_at
            reply += self._port.read_waiting() if overdue else self._port.read_briefly()
            if is_complete(reply):
                return reply
            if overdue:
                raise self._garbage(reply) if reply else error("relay_silent", port=self._port.name)

    def _take_stray_bytes(self) -> bytes:
        waiting = self._port.read_waiting()
        return b"" if self._late_reply_possible or self._is_harmless(waiting) else waiting

    def _garbage(self, received: bytes) -> StationError:
        return error("relay_garbage", port=self._port.name, received=received[:24].hex(" ").upper())

    def _wire_time_s(self, byte_count: float) -> float:
        return byte_count * _BITS_PER_BYTE / self._port.baud

    def _wait_out_gap(self) -> None:
        time.sleep(max(0.0, self._next_frame_at - time.monotonic()))

    def _require_relay(self, relay: int) -> None:
        # Higher numbers mean other things: 9 is KMTronic's status query, 256 Waveshare's "all".
        if not 1 <= relay <= MAX_RELAYS:
            raise error("relay_unknown", relay=relay, count=MAX_RELAYS)

"""A barcode scanner on a serial port."""

import re
import time

from config.settings import ScannerSettings
from drivers.serial_relays.port import Port

_WAIT_S = 0.08
_QUIET_S = 0.1  # ends a scan that has no terminator; USB adapters pause for up to 16 ms
_TERMINATORS = b"\r\n\t"
_SCAN_END = re.compile(b"[%s]" % _TERMINATORS)
_MAX_BYTES = 1024  # far more than any serial, so a scan that is cut here is still refused


class SerialScanner:
    def __init__(self, settings: ScannerSettings) -> None:
        self._port = Port(settings.port or "", settings.baud)
        self._pending = b""
        self._heard_at = 0.0

    def open(self) -> None:
        self._pending = b""  # half a scan from before an unplugging must not join the next
        self._port.open()

    def read_scan(self) -> str | None:
        """The next scan as it was sent, for serial_from_scan; None if none ends in about 0.1 s."""
        give_up_at = time.monotonic() + _WAIT_S
        while (scan := self._take_terminated()) is None:
            if time.monotonic() >= give_up_at:
                return None
            listened_at = time.monotonic()
            if received := self._port.read_briefly():
                self._pending = self._pending[:_MAX_BYTES] + received
                self._heard_at = time.monotonic()
            elif self._pending and listened_at - self._heard_at >= _QUIET_S:
                self._pending += b"\r"
        return scan.decode("utf-8", errors="replace")

    def close(self) -> None:
        self._port.close()

    def _take_terminated(self) -> bytes | None:
        self._pending = self._pending.lstrip(_TERMINATORS)
        scan, *rest = _SCAN_END.split(self._pending, maxsplit=1)
        if not rest:
            return None
        self._pending = rest[0]
        return scan

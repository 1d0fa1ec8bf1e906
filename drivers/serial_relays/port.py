"""Serial ports, with every failure turned into a StationError."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import serial
from serial.tools.list_ports import comports

from config.reasons import error

if sys.platform == "win32":
    _FAILURES: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    _FAILURES = (OSError, termios.error)  # pyserial lets termios.error out, and it is no OSError

_POLL_S = 0.005
_WRITE_TIMEOUT_S = 0.2


@dataclass(frozen=True)
class PortInfo:
    name: str
    description: str
    usb_id: str | None  # such as "1A86:7523"

    @property
    def summary(self) -> str:
        return f"{self.description} (USB {self.usb_id})" if self.usb_id else self.description


def list_ports() -> list[PortInfo]:
    return [
        PortInfo(
            port.device, port.description, f"{port.vid:04X}:{port.pid:04X}" if port.vid else None
        )
        for port in sorted(comports())
    ]


class Port:
    """One 8N1 port, held exclusively, on which no call waits long."""

    def __init__(self, name: str, baud: int) -> None:
        self.name = name
        self.baud = baud
        self._serial: serial.Serial | None = None

    def open(self) -> None:
        self.close()
        try:
            self._serial = serial.Serial(
                self.name,
                self.baud,
                timeout=_POLL_S,
                write_timeout=_WRITE_TIMEOUT_S,
                exclusive=True,
            )
        except (ValueError, OverflowError) as cause:
            raise error("port_baud_refused", port=self.name, baud=self.baud) from cause
        except _FAILURES as cause:
            raise error(_why_not_opened(cause), port=self.name) from cause

    def write(self, data: bytes) -> None:
        with self._opened() as port:
            if port.write(data) != len(data):  # Windows reports an aborted write only so
                raise serial.SerialException("short write")

    def read_waiting(self) -> bytes:
        with self._opened() as port:
            return port.read(port.in_waiting)

    def read_briefly(self) -> bytes:
        """Whatever has arrived, or arrives in the next few milliseconds."""
        if arrived := self.read_waiting():
            return arrived
        time.sleep(_POLL_S)  # not a read that times out, which Wine reports as a failure
        return self.read_waiting()

    def close(self) -> None:
        port, self._serial = self._serial, None
        if port is not None:
            with suppress(*_FAILURES):
                port.close()

    @contextmanager
    def _opened(self) -> Iterator[serial.Serial]:
        if self._serial is None:
            raise error("port_lost", port=self.name)
        try:
            yield self._serial
        except _FAILURES as cause:
            raise error("port_lost", port=self.name) from cause


def _why_not_opened(cause: Exception) -> str:
    number = getattr(cause, "errno", None)
    # On Windows a port in use is "access denied", which pyserial keeps only in its text.
    if number in (errno.EAGAIN, errno.EBUSY) or "PermissionError(" in str(cause):
        return "port_busy"
    return "port_forbidden" if number == errno.EACCES else "port_missing"

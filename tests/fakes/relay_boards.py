"""A fake of each serial relay board. Relays count from 1, and latch while unplugged."""

import re
import struct
import threading
import time
from dataclasses import dataclass

from tests.fakes.terminal import FakeSerialDevice


@dataclass(frozen=True)
class Switching:
    at_s: float  # time.monotonic()
    relay: int
    closed: bool


class FakeBoard(FakeSerialDevice):
    FRAME: re.Pattern

    def __init__(self, path, relays=8, on_switch=None):
        super().__init__(path)
        self.relays = relays
        self.on_switch = on_switch  # (relay, closed), from the fake's thread, at each change
        self.silent = False  # obeys, and never answers
        self.garbage = None  # bytes sent in place of each answer, even where there is none
        self.stuck = set()  # relays that acknowledge commands and ignore them
        self._lock = threading.RLock()
        self._closed = set()
        self._events = []
        self._frames = []
        self._received = b""
        self._unparsed = b""

    @property
    def closed(self):
        with self._lock:
            return frozenset(self._closed)

    @property
    def events(self):
        """Each change of a contact."""
        with self._lock:
            return list(self._events)

    @property
    def frames(self):
        """(time.monotonic(), bytes) for each frame heard."""
        with self._lock:
            return list(self._frames)

    @property
    def received(self):
        """Every byte heard, whether understood or not."""
        with self._lock:
            return self._received

    def set_contact(self, relay, closed):
        """Also for a test to leave a relay on, as a crashed program would."""
        with self._lock:
            if relay in self.stuck or relay > self.relays or (relay in self._closed) == closed:
                return
            self._closed ^= {relay}
            self._events.append(Switching(time.monotonic(), relay, closed))
        if self.on_switch:
            self.on_switch(relay, closed)

    def _hear(self, data):
        self._unparsed += data
        while found := self.FRAME.search(self._unparsed):
            self._unparsed = self._unparsed[found.end() :]
            with self._lock:
                self._frames.append((time.monotonic(), found.group()))
            answer = self._obey(found.group())
            if not self.silent and (answer := self.garbage or answer):
                self.send(answer)
        with self._lock:
            self._received += data

    def _states(self):
        return [relay in self.closed for relay in range(1, self.relays + 1)]


class FakeLcus(FakeBoard):
    FRAME = re.compile(rb"\xa0...|\xff", re.DOTALL)
    status = None  # how it answers FF: None, "text" or "binary"

    def _obey(self, frame):
        if frame != b"\xff":
            if sum(frame[:3]) % 256 == frame[3]:
                self.set_contact(frame[1], frame[2] == 1)
            return None
        if self.status == "text":
            states = enumerate(self._states(), 1)
            return b"".join(b"CH%d: %s\r\n" % (n, b"ON " if on else b"OFF") for n, on in states)
        return bytes(self._states()) if self.status == "binary" else None


class FakeKmtronic(FakeBoard):
    FRAME = re.compile(rb"\xff..", re.DOTALL)

    def _obey(self, frame):
        _, relay, state = frame
        if relay == 9:
            return bytes(self._states()) if self.relays > 2 else None
        if state == 3:
            return bytes([0xFF, relay, relay in self.closed]) if self.relays <= 2 else None
        self.set_contact(relay, state == 1)
        return None


class FakeNumato(FakeBoard):
    FRAME = re.compile(rb"[^\r]*\r")
    line_end = b"\n\r"

    def _obey(self, frame):
        lines = [frame[:-1]]
        if command := re.fullmatch(rb"relay (on|off|read) (\d)\r", frame):
            relay = int(command[2]) + 1
            if command[1] == b"read":
                lines.append(b"on" if relay in self.closed else b"off")
            else:
                self.set_contact(relay, command[1] == b"on")
        return self.line_end.join([*lines, b">"])


def modbus_frame(body):
    """Adds the CRC by long division, so that it shares no mistake with the driver's."""
    remainder = int.from_bytes(body, "little") ^ 0xFFFF
    for _ in range(8 * len(body)):
        remainder = (remainder ^ 0x14003 * (remainder & 1)) >> 1
    return body + struct.pack("<H", remainder)


class FakeWaveshare(FakeBoard):
    FRAME = re.compile(rb".{8}", re.DOTALL)
    address = 1
    has_flash = True

    def __init__(self, path, relays=8, on_switch=None):
        super().__init__(path, relays, on_switch)
        self._timers = {}

    def __exit__(self, *_):
        for timer in list(self._timers.values()):
            timer.cancel()
        super().__exit__()

    def _obey(self, frame):
        unit, function, coil, value = struct.unpack(">BBHH", frame[:6])
        if unit != self.address or modbus_frame(frame[:6]) != frame:
            return None
        if function == 1 and coil == 0 and value <= self.relays:
            bits = sum(on << index for index, on in enumerate(self._states()[:value]))
            return modbus_frame(bytes([unit, 1, 1, bits]))
        if function == 5 and self._write_coil(coil, value):
            return frame
        return modbus_frame(bytes([unit, function | 0x80, 3]))

    def _write_coil(self, coil, value):
        if (coil < self.relays or coil == 0xFF) and value in (0, 0xFF00):
            for relay in range(1, self.relays + 1) if coil == 0xFF else [coil + 1]:
                self._switch(relay, bool(value))
            return True
        if self.has_flash and 0 <= coil - 0x200 < self.relays and 1 <= value <= 0x7FFF:
            self._switch(coil - 0x1FF, True, off_after_s=value / 10)
            return True
        return False

    def _switch(self, relay, closed, off_after_s=None):
        if running := self._timers.pop(relay, None):
            running.cancel()
        self.set_contact(relay, closed)
        if off_after_s:  # the board has its own supply, so this runs on while it is unplugged
            self._timers[relay] = threading.Timer(off_after_s, self.set_contact, (relay, False))
            self._timers[relay].start()


BOARDS = {
    "lcus": FakeLcus,
    "numato": FakeNumato,
    "kmtronic": FakeKmtronic,
    "waveshare": FakeWaveshare,
}

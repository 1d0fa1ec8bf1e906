"""A PLC program, written from the documented register map with no use of the station's own."""

import socket
import struct
import time
from dataclasses import dataclass

from pymodbus.client import ModbusTcpClient

START, ACKNOWLEDGE, ABORT = 1, 2, 4
READY, BUSY, DONE, REFUSED, LOCKED, ALARM, LINKED, SIMULATED = (1 << bit for bit in range(8))
NONE, PASS, FAIL, HELD, ERROR, ABORTED, NOT_CLEARED, NOT_STARTED = range(8)
PATIENCE_S = 30


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def plc_settings(port, heartbeat_s=10, bad_share=0):
    simulator = f"[simulator]\nseed = 1\nbad_share = {bad_share}\n"
    return f'{simulator}[plc]\naddress = "127.0.0.1"\nport = {port}\nheartbeat_s = {heartbeat_s}\n'


def words(text, count=20):
    content = text if isinstance(text, bytes) else text.encode()
    return list(struct.unpack(f">{count}H", content.ljust(2 * count, b"\0")))


def request(*serials, motor_type="dc-motor", lot="", number=1):
    """Registers 2 to 119. None leaves a nest empty."""
    nests = sum(1 << place for place, serial in enumerate(serials) if serial is not None)
    texts = [word for serial in (*serials, *[""] * 4)[:4] for word in words(serial or "")]
    return [number, nests, *words(motor_type), *words(lot, 16), *texts]


@dataclass
class Seen:
    status: int
    heartbeat: int
    request_number: int
    sequence: int
    station_code: int
    locked_nests: int
    results: list
    codes: list
    motor_type: str
    serials: list


def seen_in(block):
    def text(first):
        return struct.pack(">20H", *block[first : first + 20]).rstrip(b"\0").decode("latin-1")

    serials = [text(first) for first in range(40, 120, 20)]
    return Seen(*block[:3], *block[4:7], block[8:12], block[12:16], text(20), serials)


class Controller:
    def __init__(self, port, idle=lambda: time.sleep(0.005)):
        self.client = ModbusTcpClient("127.0.0.1", port=port, timeout=PATIENCE_S, retries=0)
        assert self.client.connect()
        self.beating, self._beat, self._idle = True, 0, idle
        self.write(0, [0, 0])

    def close(self):
        self.client.close()

    def write(self, address, values):
        assert not self.client.write_registers(address, values).isError()

    def scan(self):
        if self.beating:
            self._beat += 1
            assert not self.client.write_register(1, self._beat).isError()
        return seen_in(self.client.read_holding_registers(200, count=120).registers)

    def until(self, bit, is_set=True):
        give_up_at = time.monotonic() + PATIENCE_S
        while bool((seen := self.scan()).status & bit) != is_set:
            assert time.monotonic() < give_up_at, seen
            self._idle()
        return seen

    def start(self, *serials, **details):
        self.write(0, [START, self._beat, *request(*serials, **details)])

    def acknowledge(self):
        self.write(0, [ACKNOWLEDGE])
        self.write(0, [0])

    def test(self, *serials, when=READY, **details):
        self.until(when)
        self.start(*serials, **details)
        seen = self.until(DONE)
        self.acknowledge()
        return seen

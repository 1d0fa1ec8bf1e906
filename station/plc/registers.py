"""The register map. Each side's block fits one Modbus request, so it is never seen half written."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntFlag
from typing import Self

from config.reasons import error
from station.order import Order
from station.plc.codes import NestResult

NESTS = range(1, 5)
TEXT_WORDS = 20

# Written by the PLC.
CONTROL, HEARTBEAT, REQUEST_NUMBER, NEST_BITS = range(4)
MOTOR_TYPE = slice(4, 24)
LOT = slice(24, 40)
SERIALS = slice(40, 120)
PLC_WORDS = SERIALS.stop

# Written by the station; `Answer.words` gives the order.
STATION_BLOCK = 200
STATION_WORDS = 120


class Control(IntFlag):
    START = 1
    ACKNOWLEDGE = 2
    ABORT = 4


class Status(IntFlag):
    READY = 1
    BUSY = 2
    DONE = 4
    REFUSED = 8
    LOCKED = 16
    ALARM = 32
    LINKED = 64
    SIMULATED = 128


@dataclass(frozen=True)
class Request:
    """The PLC's block but for its control word and heartbeat, which are kept as zeros."""

    words: tuple[int, ...] = (0,) * PLC_WORDS

    @classmethod
    def in_block(cls, block: Sequence[int]) -> Self:
        return cls((0, 0, *block[REQUEST_NUMBER:]))

    @property
    def nests(self) -> list[int]:
        return [bit + 1 for bit in range(16) if self.words[NEST_BITS] >> bit & 1]

    @property
    def motor_type(self) -> str:
        return _text(self.words[MOTOR_TYPE])

    def order(self) -> Order:
        if not self.nests:
            raise error("plc_no_nest")
        serials = self.words[SERIALS]
        scans = {
            nest: _text(serials[(nest - 1) * TEXT_WORDS : nest * TEXT_WORDS]) for nest in self.nests
        }
        return Order(scans, lot=_text(self.words[LOT]) or None, operator="PLC")


@dataclass(frozen=True)
class Answer:
    status: Status
    heartbeat: int
    sequence: int
    station_code: int = 0
    locked_nests: frozenset[int] = frozenset()
    echo: Request = field(default_factory=Request)
    results: Mapping[int, NestResult] = field(default_factory=dict)

    def words(self) -> list[int]:
        echoed = self.echo.words
        head = [self.status, self.heartbeat, echoed[REQUEST_NUMBER], echoed[NEST_BITS]]
        head += [self.sequence, self.station_code, sum(1 << n - 1 for n in self.locked_nests), 0]
        results = [self.results.get(nest, NestResult()) for nest in NESTS]
        return [
            *map(int, head),
            *(int(result.outcome) for result in results),
            *(result.code for result in results),
            *[0] * 4,
            *echoed[MOTOR_TYPE],
            *echoed[SERIALS],
        ]


def _text(words: Sequence[int]) -> str:
    """Two bytes a register, the high one first, filled up with zeros or spaces."""
    content = struct.pack(f">{len(words)}H", *words).rstrip(b"\0 ")
    # Letters after a zero are left from a longer text, or the bytes are swapped: never guess.
    text = content.decode(errors="replace")
    if "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
        raise error("plc_text_garbled")
    return text.strip(" ")

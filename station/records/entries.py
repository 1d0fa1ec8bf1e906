"""A test as it is stored: its start, and later its outcome."""

import time
import uuid
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from config.reasons import Verdict
from config.recording import GOOD_LABEL
from models.judging import Judgement

NO_CURRENT = "no_current"


class Purpose(StrEnum):
    PRODUCTION = "production"
    COLLECTION = "collection"  # recorded for training
    REFERENCE = "reference"  # a motor whose state is known, to check the station
    GAUGE = "gauge"
    TRIAL = "trial"  # judged by a model that is not released
    IMPORT = "import"  # a file brought in for training


class Source(StrEnum):
    MEASURED = "measured"
    SIMULATED = "simulated"
    REPLAYED = "replayed"
    IMPORTED = "imported"


@dataclass(frozen=True)
class Start:
    id: str
    station: str
    nest: int  # counted from 1
    serial: str
    serial_made_up: bool
    motor_type: str
    lot: str | None
    operator: str | None
    purpose: Purpose
    known_label: str | None
    source: Source
    rig: str
    recipe_digest: str
    model_checksum: str | None
    demonstration: bool
    software: str
    started_at: datetime
    attempt: int = 1  # one more than the times that this motor had been powered

    @property
    def marks(self) -> list[str]:
        """What sets it apart from a measured test in production."""
        usual = (Purpose.PRODUCTION, Source.MEASURED, Source.IMPORTED)
        return [mark for mark in (self.purpose, self.source) if mark not in usual]


def new_test_id() -> str:
    """A version 7 UUID. It begins with the time, so one shift's rows lie together in an index."""
    milliseconds = time.time_ns() // 1_000_000
    chance = uuid.uuid4().hex
    return str(uuid.UUID(f"{milliseconds:012x}7{chance[13:]}"))


@dataclass(frozen=True)
class Result:
    start: Start
    judgement: Judgement
    held: bool = False  # the motor, whatever this attempt said
    powered: bool = False
    first_pass: bool = False  # the one test of its motor that counts in first-pass yield

    @property
    def passed_in_production(self) -> bool:
        return self.judgement.verdict is Verdict.PASS and self.start.purpose is Purpose.PRODUCTION

    @property
    def clears_motor(self) -> bool:
        return self.passed_in_production and not self.held

    @property
    def judged_as_known(self) -> bool | None:
        """Of a reference motor. None where it was not judged."""
        if (verdict := self.judgement.verdict) not in (Verdict.PASS, Verdict.FAIL):
            return None
        return (self.start.known_label == GOOD_LABEL) == (verdict is Verdict.PASS)

    @property
    def holds_motor(self) -> bool:
        """An open winding draws no current either, and may make contact at the next try."""
        dead = any(each.code == NO_CURRENT for each in self.judgement.reasons)
        return self.judgement.verdict is Verdict.FAIL or dead

    def to_json(self) -> dict[str, Any]:
        start = self.start
        return {
            "serial": start.serial,
            **self.judgement.to_json(),
            "cleared": self.clears_motor,
            "held": self.held,
            "attempt": start.attempt,
            "lot": start.lot,
            "operator": start.operator,
            "id": start.id,
            "time": start.started_at.isoformat(),
            "nest": start.nest,
            "recipe": start.motor_type,
            "model": start.model_checksum,
            "purpose": start.purpose,
            "simulated": start.source in (Source.SIMULATED, Source.REPLAYED),
            "source": start.source,
            "demonstration": start.demonstration,
        }

"""A test as it is stored: its start, and later its outcome."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from config.reasons import Verdict
from models.judging import Judgement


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


@dataclass(frozen=True)
class Result:
    start: Start
    judgement: Judgement

    @property
    def clears_motor(self) -> bool:
        return self.judgement.verdict is Verdict.PASS and self.start.purpose is Purpose.PRODUCTION

    def to_json(self) -> dict[str, Any]:
        start = self.start
        return {
            "serial": start.serial,
            **self.judgement.to_json(),
            "cleared": self.clears_motor,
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

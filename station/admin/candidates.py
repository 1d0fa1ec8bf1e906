"""The models that a station holds, released or not."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import select

from config.reasons import error
from config.whole_file import write_whole
from models.model_file import model_from_bytes
from station.active_model import ActiveModel
from station.admin import audit
from station.records.database import Database
from station.records.history import stored_model
from station.records.journal import keep_model
from station.records.logbooks import candidates, releases, shadows

SUMMARY = ("fit", "method", "motors", "false_rejects", "escapes", "named_rightly")


@dataclass(frozen=True)
class Candidate:
    number: int
    at: datetime
    engineer: str
    motor_type: str
    model_checksum: str
    summary: dict[str, Any]
    name: str | None  # of its latest release
    state: str  # live, provisional, shadow, retired or candidate


def add_candidate(database: Database, held: ActiveModel, engineer: str, origin: str) -> int:
    """It judges nothing until it is released, so this needs no role."""
    model = held.model
    with database.writing() as connection:
        known = select(candidates.c.number).where(candidates.c.model_checksum == held.checksum)
        if number := connection.scalar(known):
            return number
        keep_model(connection, held.content)
        summary = {key: model.validation.get(key) for key in SUMMARY}
        summary |= {"simulated": model.simulated, "test_seconds": model.signal.test_seconds}
        row = {"motor_type": model.recipe.name, "model_checksum": held.checksum, "summary": summary}
        number = audit.append(connection, candidates, engineer, **row)
        audit.note(
            connection, engineer, "model", model.recipe.name, None, f"candidate {number}", origin
        )
        return number


def list_candidates(database: Database, motor_type: str | None = None) -> list[Candidate]:
    """Newest first."""
    query = select(candidates).order_by(candidates.c.number.desc())
    with database.reading() as connection:
        rows = connection.execute(
            query.filter_by(motor_type=motor_type) if motor_type else query
        ).all()
        released = connection.execute(select(releases).order_by(releases.c.number)).all()
        shadowed = connection.execute(select(shadows).order_by(shadows.c.number)).all()
    names = {release.model_checksum: release.name for release in released}
    states = dict.fromkeys(names, "retired")
    states |= {row.model_checksum: "shadow" for row in {r.motor_type: r for r in shadowed}.values()}
    for live in {release.motor_type: release for release in released}.values():
        states[live.model_checksum] = "provisional" if live.provisional else "live"
    return [
        Candidate(
            **row._asdict(),
            name=names.get(row.model_checksum),
            state=states.get(row.model_checksum, "candidate"),
        )
        for row in rows
    ]


def load_candidate(database: Database, number: int) -> ActiveModel:
    with database.reading() as connection:
        checksum = connection.scalar(select(candidates.c.model_checksum).filter_by(number=number))
    if checksum is None:
        raise error("candidate_unknown", number=number)
    content, name = stored_model(database, checksum), f"candidate {number}"
    return ActiveModel(model_from_bytes(content, name), content, name)


def export_candidate(database: Database, number: int, path: Path) -> None:
    write_whole(path, load_candidate(database, number).content)

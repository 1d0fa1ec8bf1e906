"""Writing tests: each is noted before power comes on, and completed before it is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, exists, select
from sqlalchemy.dialects.sqlite import insert

from config.reasons import Verdict, reason
from config.recipe import Recipe
from config.recording import Recording
from models.judging import Judgement
from models.model_file import checksum
from station.records import schema
from station.records.database import Database
from station.records.entries import Result, Start
from station.records.waveforms import packed

# Each launch closes what the last one left, so an open test is never further back than this.
RECENT_TESTS = 1000


def keep_recipe(connection: Connection, recipe: Recipe) -> None:
    row = {"digest": recipe.digest, "content": recipe.model_dump(mode="json")}
    connection.execute(insert(schema.recipes).on_conflict_do_nothing(), row)


def keep_model(connection: Connection, content: bytes) -> None:
    row = {"checksum": checksum(content), "content": content}
    connection.execute(insert(schema.models).on_conflict_do_nothing(), row)


def note_started(database: Database, starts: Sequence[Start]) -> None:
    with database.writing() as connection:
        connection.execute(schema.tests.insert(), [vars(start) for start in starts])


def note_finished(
    database: Database,
    finished: Iterable[tuple[Result, Recording | None]],
    step_a: float | None = None,
    basis: str | None = None,
) -> None:
    """Outcomes and waveforms in one transaction."""
    with database.writing() as connection:
        for result, recording in finished:
            insert_finished(connection, result, recording, step_a, basis)


def insert_finished(
    connection: Connection,
    result: Result,
    recording: Recording | None,
    step_a: float | None = None,
    basis: str | None = None,
) -> None:
    test = {"test_id": result.start.id}
    connection.execute(schema.outcomes.insert(), _outcome(result.start.id, result.judgement))
    if recording is not None:
        samples, step = packed(recording.samples, step_a)
        capture = recording.capture and asdict(recording.capture)
        waveform = {"rate_hz": recording.rate_hz, "step_a": step, "capture": capture}
        connection.execute(schema.waveforms.insert(), {**test, **waveform, "samples": samples})
    if basis and (evidence := result.judgement.evidence):
        arrays = {name: rows.astype("<f8").tobytes() for name, rows in vars(evidence).items()}
        connection.execute(schema.evidence.insert(), {**test, "basis": basis, **arrays})


def abort_unfinished(database: Database) -> None:
    """Only for the holder of the station's lock: anyone else would abort a running test."""
    tests = schema.tests
    recent = select(tests.c.id).order_by(tests.c.number.desc()).limit(RECENT_TESTS).subquery()
    unfinished = select(recent.c.id).where(
        ~exists().where(schema.outcomes.c.test_id == recent.c.id)
    )
    with database.reading() as connection:
        open_ids = connection.scalars(unfinished).all()
    if open_ids:
        aborted = Judgement(Verdict.ABORTED, reasons=(reason("station_died"),))
        with database.writing() as connection:
            connection.execute(schema.outcomes.insert(), [_outcome(id, aborted) for id in open_ids])


def _outcome(test_id: str, judgement: Judgement) -> dict[str, Any]:
    return {
        "test_id": test_id,
        "finished_at": datetime.now(UTC),
        "verdict": judgement.verdict,
        "fault": judgement.fault,
        "reasons": [each.to_json() for each in judgement.reasons],
        "origin_s": judgement.origin_s,
        "measurements": dict(judgement.measurements),
        "severity": judgement.severity,
    }

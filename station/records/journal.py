"""Writing tests: each is noted before power comes on, and completed before it is shown."""

from collections.abc import Sequence
from dataclasses import replace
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
from station.records.entries import Purpose, Result, Start
from station.records.history import start_from
from station.records.motors import Motor, Origins, note_hold, past_of, take_over_holds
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


def settled(connection: Connection, result: Result, elsewhere: Origins | None = None) -> Result:
    """With what the motor's earlier tests make of it. A new hold is placed here."""
    motor = Motor.of(result.start)
    past = past_of(connection, motor)
    failed = result.held or result.holds_motor
    held = past.held or failed
    if failed:  # even if it is held already, since another station may have cleared that hold
        note_hold(connection, motor, held=True)
    elif elsewhere and not held:
        held = take_over_holds(connection, motor, elsewhere)
    decisive = result.holds_motor or result.judgement.verdict is Verdict.PASS
    counts = decisive and result.start.purpose is Purpose.PRODUCTION
    return replace(result, held=held, first_pass=counts and not past.had_first_pass)


def insert_finished(
    connection: Connection,
    result: Result,
    recording: Recording | None,
    step_a: float | None = None,
    basis: str | None = None,
) -> None:
    test = {"test_id": result.start.id}
    connection.execute(schema.outcomes.insert(), _outcome(result))
    if recording is not None:
        samples, step = packed(recording.samples, step_a)
        capture = recording.capture and vars(recording.capture)
        waveform = {"rate_hz": recording.rate_hz, "step_a": step, "capture": capture}
        connection.execute(schema.waveforms.insert(), {**test, **waveform, "samples": samples})
    if basis and (evidence := result.judgement.evidence):
        arrays = {name: rows.astype("<f8").tobytes() for name, rows in vars(evidence).items()}
        connection.execute(schema.evidence.insert(), {**test, "basis": basis, **arrays})


def abort_unfinished(database: Database) -> None:
    """Only for the holder of the station's lock: anyone else would abort a running test."""
    tests = schema.tests
    recent = select(tests).order_by(tests.c.number.desc()).limit(RECENT_TESTS).subquery()
    unfinished = select(recent).where(~exists().where(schema.outcomes.c.test_id == recent.c.id))
    with database.reading() as connection:
        starts = [start_from(row) for row in connection.execute(unfinished).mappings()]
    if starts:
        aborted = Judgement(Verdict.ABORTED, reasons=(reason("station_died"),))
        with database.writing() as connection:
            for start in starts:
                # Nobody knows how far it got, so it counts as an attempt.
                result = settled(connection, Result(start, aborted, powered=True))
                insert_finished(connection, result, None)


def _outcome(result: Result) -> dict[str, Any]:
    judgement = result.judgement
    return {
        "test_id": result.start.id,
        "finished_at": datetime.now(UTC),
        "verdict": judgement.verdict,
        "fault": judgement.fault,
        "reasons": [each.to_json() for each in judgement.reasons],
        "origin_s": judgement.origin_s,
        "measurements": dict(judgement.measurements),
        "severity": judgement.severity,
        "powered": result.powered,
        "held": result.held,
        "first_pass": result.first_pass,
    }

"""Labels, which only an engineer gives and which keep their history."""

import hashlib
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import PurePath
from typing import Any

from sqlalchemy import Connection, Row, select

from config.reasons import Reason, StationError, Verdict, error, reason
from config.recipe import Recipe
from config.recording import GOOD_LABEL, Example, Progress, no_progress, without_file_name_ids
from drivers.labels import Labels
from models.judging import UNKNOWN_FAULT, Judgement
from models.screening import screen
from station.admin import audit
from station.admin.accounts import Session
from station.records import schema
from station.records.database import Database
from station.records.entries import Purpose, Result, Source, Start
from station.records.journal import insert_finished, keep_recipe
from station.records.logbooks import labels

State = tuple[str | None, bool]  # the label, and whether it is excluded
CHUNK = 500


def set_label(
    session: Session, recipe: Recipe, ids: Sequence[str], label: str, why: str = ""
) -> None:
    """It also takes an excluded recording back into use."""
    engineer, spelled = session.require(), Labels(recipe.files.good_labels).normalised(label)
    if spelled in (None, UNKNOWN_FAULT):
        raise error("label_needed")
    with session.database.writing() as connection:
        _change(connection, engineer, recipe.name, dict.fromkeys(ids, (spelled, False)), why)


def exclude(session: Session, recipe: Recipe, ids: Sequence[str], why: str = "") -> None:
    engineer = session.require()
    with session.database.writing() as connection:
        states = {id: (label, True) for id, (label, _) in _states(connection, ids).items()}
        _change(connection, engineer, recipe.name, states, why)


def undo(session: Session, recipe: Recipe) -> int:
    """Takes back the type's last change that still stands, and gives how many it touched."""
    engineer, tests = session.require(), schema.tests
    undone = select(labels.c.undoes).where(labels.c.undoes.is_not(None))
    standing = (
        select(labels.c.change)
        .join(tests)
        .where(tests.c.motor_type == recipe.name, labels.c.undoes.is_(None))
        .where(labels.c.change.not_in(undone))
    )
    with session.database.writing() as connection:
        if (last := connection.scalar(standing.order_by(labels.c.change.desc()).limit(1))) is None:
            raise error("nothing_to_undo")
        ids = connection.scalars(select(labels.c.test_id).where(labels.c.change == last)).all()
        earlier = _states(connection, ids, before_change=last)
        _change(connection, engineer, recipe.name, earlier, f"undoes change {last}", undoes=last)
    return len(ids)


def label_history(database: Database, test_id: str) -> Sequence[Row[Any]]:
    with database.reading() as connection:
        own = select(labels).where(labels.c.test_id == test_id)
        return connection.execute(own.order_by(labels.c.number)).all()


def import_examples(
    session: Session, recipe: Recipe, examples: Sequence[Example], progress: Progress = no_progress
) -> tuple[int, int]:
    """Gives how many were new and how many were there already. One bad file stops them all."""
    engineer, database = session.require(), session.database
    if unusable := list(_unusable(examples, recipe, progress)):
        raise StationError(*unusable)
    examples = without_file_name_ids(examples)
    states: dict[str, State] = {}
    added, software = 0, version("motor-station")
    try:
        for done, example in enumerate(examples, start=1):
            recording = example.load()
            # The same samples get the same id, so importing a folder twice adds nothing.
            digest = hashlib.sha256(recipe.name.encode() + recording.samples.tobytes()).digest()
            start = _imported(
                str(uuid.UUID(bytes=digest[:16])), example, recipe, engineer, software
            )
            # One at a time, so that a running test never waits long for the database.
            with database.writing() as connection:
                keep_recipe(connection, recipe)
                known = select(schema.tests.c.id).where(schema.tests.c.id == start.id)
                if connection.scalar(known) is None:
                    connection.execute(schema.tests.insert(), vars(start))
                    insert_finished(
                        connection, Result(start, Judgement(Verdict.RECORDED)), recording
                    )
                    added += 1
                untouched = _states(connection, [start.id])[start.id] == (None, False)
            # Where copies' labels disagree, the bad one is believed, as in training.
            overruled = example.label == GOOD_LABEL and start.id in states
            if example.label and untouched and not overruled:
                states[start.id] = (example.label, False)
            progress("Importing", done, len(examples))
    finally:
        with database.writing() as connection:
            _change(connection, engineer, recipe.name, states, "imported with the files")
    return added, len(examples) - added


def _unusable(examples: Sequence[Example], recipe: Recipe, progress: Progress) -> Iterator[Reason]:
    for done, example in enumerate(examples, start=1):
        try:
            errors = screen(example.load(), recipe.signal, recipe.power).errors
        except StationError as failure:
            errors = failure.reasons
        if errors:
            yield from (reason("unusable_example", file=example.name), *errors)
        progress("Checking files", done, len(examples))


def _imported(id: str, example: Example, recipe: Recipe, engineer: str, software: str) -> Start:
    return Start(
        id=id,
        station="",
        nest=0,
        serial=example.motor or PurePath(example.name).name,
        serial_made_up=example.motor is None,
        motor_type=recipe.name,
        lot=example.lot,
        operator=engineer,
        purpose=Purpose.IMPORT,
        known_label=None,
        source=Source.SIMULATED if example.simulated else Source.IMPORTED,
        rig=example.rig or "",
        recipe_digest=recipe.digest,
        model_checksum=None,
        demonstration=False,
        software=software,
        started_at=datetime.now(UTC),
    )


def _states(
    connection: Connection, ids: Sequence[str], before_change: int | None = None
) -> dict[str, State]:
    found: dict[str, State] = dict.fromkeys(ids, (None, False))
    query = select(labels.c.test_id, labels.c.label, labels.c.excluded).order_by(labels.c.number)
    if before_change is not None:
        query = query.where(labels.c.change < before_change)
    for first in range(0, len(ids), CHUNK):
        rows = connection.execute(query.where(labels.c.test_id.in_(ids[first : first + CHUNK])))
        found |= {id: (label, excluded) for id, label, excluded in rows}
    return found


def _change(
    connection: Connection,
    engineer: str,
    motor_type: str,
    states: Mapping[str, State],
    why: str,
    undoes: int | None = None,
) -> None:
    def tally(some: Mapping[str, State]) -> dict[str, int]:
        return Counter("excluded" if out else label or "unlabelled" for label, out in some.values())

    if not states:
        return
    before = _states(connection, list(states))
    change = audit.note(
        connection, engineer, "label", motor_type, tally(before), tally(states), why
    )
    common = {"at": datetime.now(UTC), "engineer": engineer, "change": change, "undoes": undoes}
    rows = [
        {"test_id": id, "label": label, "excluded": excluded, **common}
        for id, (label, excluded) in states.items()
    ]
    connection.execute(labels.insert(), rows)

"""Removing the waveforms of old, plain passes. Their records and measurements stay."""

import threading
from datetime import UTC, datetime, timedelta

from sqlalchemy import Select, exists, func, select

from config.reasons import Verdict
from station.plant.outbox import awaiting_forwarding
from station.records.database import Database
from station.records.entries import Purpose
from station.records.history import FINISHED
from station.records.logbooks import holds, labels, removed_waveforms
from station.records.motors import IDENTITY
from station.records.schema import evidence, outcomes, tests, waveforms

BATCH = 100  # tests to a transaction, so that a running test's commit never waits long
PAUSE_S = 0.05  # after one that removed some: SQLite does not queue its waiting writers


def remove_old_waveforms(
    database: Database, keep_days: int, ending: threading.Event | None = None
) -> int:
    """Gives how many went."""
    ending = ending or threading.Event()
    old = tests.c.started_at < datetime.now(UTC) - timedelta(days=keep_days)
    removable, removed, done = _removable().where(old), 0, 0
    with database.reading() as connection:
        last = connection.scalar(select(func.max(tests.c.number)).where(old)) or 0
    while not ending.is_set():
        ahead = removable.with_only_columns(tests.c.number).order_by(tests.c.number)
        with database.reading() as connection:
            batch = ahead.where(tests.c.number > done, tests.c.number <= last).limit(BATCH)
            if not (numbers := connection.scalars(batch).all()):
                break
        with database.writing() as connection:
            # Asked again, now that nobody can label one of them meanwhile.
            ids = connection.scalars(removable.where(tests.c.number.in_(numbers))).all()
            for test_id in ids:
                row = {"test_id": test_id, "at": datetime.now(UTC)}
                connection.execute(removed_waveforms.insert(), row)
            for table in (waveforms, evidence):
                connection.execute(table.delete().where(table.c.test_id.in_(ids)))
        removed, done = removed + len(ids), numbers[-1]
        ending.wait(PAUSE_S)
    return removed


def _removable() -> Select[str]:
    ever_held = exists().where(*(holds.c[name] == tests.c[name] for name in IDENTITY))
    return (
        select(tests.c.id)
        .select_from(FINISHED)
        .where(
            exists().where(waveforms.c.test_id == tests.c.id),
            tests.c.purpose == Purpose.PRODUCTION,
            outcomes.c.verdict == Verdict.PASS,
            ~ever_held,
            ~exists().where(labels.c.test_id == tests.c.id),
            tests.c.id.not_in(awaiting_forwarding().correlate(None)),
        )
    )

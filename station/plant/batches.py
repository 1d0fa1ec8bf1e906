"""Reading the next records for the plant out of the station's database."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from station.plant.outbox import Marks
from station.records.database import Database
from station.records.entries import Purpose
from station.records.logbooks import holds, labels
from station.records.motors import IDENTITY
from station.records.schema import finished, outcomes, tests, waveforms

Rows = list[dict[str, Any]]

TESTS_A_BATCH = 500
WAVEFORMS_A_BATCH = 50

_NOT_IMPORTED = tests.c.purpose != Purpose.IMPORT
_FINISHED_TESTS = finished.join(tests, tests.c.id == finished.c.test_id)
_TESTS = select(tests, outcomes).select_from(_FINISHED_TESTS.join(outcomes)).where(_NOT_IMPORTED)
_WAVEFORMS = select(tests.c.id).select_from(_FINISHED_TESTS.join(waveforms)).where(_NOT_IMPORTED)
_LABELS = select(labels, tests.c.station).join_from(labels, tests).where(_NOT_IMPORTED)

_placed, _cleared, _placing_test = holds.alias(), holds.alias(), tests.alias()
_LAST_CLEARANCE = (
    select(func.max(_cleared.c.number))
    .where(~_cleared.c.held, _cleared.c.number < holds.c.number)
    .where(*(_cleared.c[name] == holds.c[name] for name in IDENTITY))
    .correlate(holds)
    .scalar_subquery()
)
# A hold, the failures that renew it and the clearance that ends it all name its first test.
_PLACED_BY = (
    select(_placing_test.c.id)
    .join_from(_placed, _placing_test, _placing_test.c.number == _placed.c.after_test)
    .where(_placed.c.held, _placed.c.number <= holds.c.number)
    .where(_placed.c.number > func.coalesce(_LAST_CLEARANCE, 0))
    .where(*(_placed.c[name] == holds.c[name] for name in IDENTITY))
    .order_by(_placed.c.number)
    .limit(1)
    .scalar_subquery()
)
_HOLDS = (
    select(
        holds,
        tests.c.station,
        tests.c.id.label("after_test_id"),
        func.coalesce(_PLACED_BY, "").label("placed_by_test_id"),
    )
    .join_from(holds, tests, tests.c.number == holds.c.after_test)
    .where(_NOT_IMPORTED)
)


@dataclass(frozen=True)
class Batch:
    tests: Rows  # with their outcomes' columns
    holds: Rows
    labels: Rows
    waveform_ids: list[str]
    marks: Marks  # once it is delivered


def next_batch(database: Database, sent: Marks, with_waveforms: bool = True) -> Batch:
    """Waveforms wait until all else is through, since they are a hundred times the size."""
    with database.reading() as connection:
        connection.exec_driver_sql("BEGIN")  # one snapshot, so no test goes ahead of its hold
        test_rows, test_mark = _after(
            connection, _TESTS, finished.c.rowid, sent.tests, TESTS_A_BATCH
        )
        # A test leads to one hold and one clearance at most, so these never fall behind.
        hold_rows, hold_mark = _after(
            connection, _HOLDS, holds.c.number, sent.holds, 2 * TESTS_A_BATCH
        )
        label_rows, label_mark = _after(
            connection, _LABELS, labels.c.number, sent.labels, TESTS_A_BATCH
        )
        marks = replace(sent, tests=test_mark, holds=hold_mark, labels=label_mark)
        waveform_rows: Rows = []
        if with_waveforms and len(test_rows) < TESTS_A_BATCH:
            waveform_rows, waveform_mark = _after(
                connection, _WAVEFORMS, finished.c.rowid, sent.waveforms, WAVEFORMS_A_BATCH
            )
            marks = replace(marks, waveforms=waveform_mark)
    return Batch(
        test_rows,
        _identified(hold_rows, "after_test_id"),
        _identified(label_rows, "test_id"),
        [row["id"] for row in waveform_rows],
        marks,
    )


def _after(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    order: ColumnElement[int],
    mark: int,
    count: int,
) -> tuple[Rows, int]:
    following = query.add_columns(order.label("mark")).where(order > mark).order_by(order)
    rows = [dict(row) for row in connection.execute(following.limit(count)).mappings()]
    if len(rows) == count:
        return rows, rows[-1]["mark"]
    return rows, connection.scalar(select(func.max(order))) or 0


def _identified(rows: Rows, test: str) -> Rows:
    """A row's number alone is used again after a restore, and by every other station."""
    origins = (f"{row[test]} {row['number']} {row['at'].isoformat()}" for row in rows)
    return [
        row | {"id": hashlib.sha256(origin.encode()).hexdigest()[:32]}
        for row, origin in zip(rows, origins, strict=True)
    ]

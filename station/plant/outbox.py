"""What the plant has yet to get.

Records are only ever added, so they are their own outbox: all that is kept beside them is how
far each table has been sent. A test therefore writes nothing for the plant, and cannot miss it.
"""

import logging
from dataclasses import dataclass

from sqlalchemy import Connection, Select, func, select
from sqlalchemy.dialects.sqlite import insert

from config.reasons import StationError
from station.records.database import Database
from station.records.entries import Purpose
from station.records.logbooks import outbox
from station.records.schema import finished, outcomes, tests, waveforms

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Marks:
    """The last row of each kind that the plant has, for as long as it has `delivery`.

    Tests are marked in the order that they finished, so one that never does holds up no other.
    """

    tests: int = 0
    waveforms: int = 0
    holds: int = 0
    labels: int = 0
    delivery: str | None = None


def awaiting_forwarding() -> Select[str]:
    """The ids of the tests whose waveform the plant has yet to get; none with no plant."""
    test, waveform = tests.alias(), waveforms.alias()
    return (
        select(test.c.id)
        .join_from(finished, test, test.c.id == finished.c.test_id)
        .join(waveform, waveform.c.test_id == test.c.id)
        .where(
            finished.c.rowid > select(outbox.c.waveforms).scalar_subquery(),
            test.c.purpose != Purpose.IMPORT,
        )
    )


def waiting_tests(database: Database) -> int:
    """Counted from the marks alone, so files that were imported meanwhile are among them."""
    with database.reading() as connection:
        last = connection.scalar(select(func.max(finished.c.rowid))) or 0
        return last - marks_in(connection).tests


def waiting_waveforms(database: Database) -> int:
    count = select(func.count()).select_from(awaiting_forwarding().subquery())
    with database.reading() as connection:
        return connection.execute(count).scalar_one()


def running_test(database: Database) -> str | None:
    newest = select(tests.c.id, outcomes.c.verdict).outerjoin(outcomes)
    with database.reading() as connection:
        test = connection.execute(newest.order_by(tests.c.number.desc()).limit(1)).first()
    return test.id if test and test.verdict is None else None


def marks_in(connection: Connection) -> Marks:
    row = connection.execute(select(*(outbox.c[name] for name in vars(Marks())))).first()
    return Marks(*row) if row else Marks()


def note_marks(database: Database, marks: Marks) -> None:
    with database.writing() as connection:
        connection.execute(insert(outbox).prefix_with("OR REPLACE"), {"number": 1, **vars(marks)})


def keep_outbox(database: Database, wanted: bool) -> None:
    """Forgetting the marks loses nothing: the plant ignores what it is sent twice."""
    try:
        with database.reading() as connection:
            kept = connection.scalar(select(outbox.c.number)) is not None
        if wanted and not kept:
            note_marks(database, Marks())
        elif kept and not wanted:
            with database.writing() as connection:
                connection.execute(outbox.delete())
    except StationError as failure:
        log.warning("%s", failure)

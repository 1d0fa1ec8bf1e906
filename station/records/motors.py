"""One motor across its tests: whether it is held, and how often it has been powered."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from sqlalchemy import ColumnElement, Connection, Table, and_, false, func, select

from station.records.entries import Source, Start
from station.records.quality_schema import holds
from station.records.schema import outcomes, tests

IDENTITY = ("serial", "motor_type", "source")

# For a query over `tests`: whether each row's motor is held at present.
HELD_NOW: ColumnElement[bool] = func.coalesce(
    select(holds.c.held)
    .where(*(holds.c[name] == tests.c[name] for name in IDENTITY))
    .order_by(holds.c.number.desc())
    .limit(1)
    .correlate(tests)
    .scalar_subquery(),
    false(),
)


@dataclass(frozen=True)
class Motor:
    """A simulated motor is never the real one of the same serial."""

    serial: str
    motor_type: str
    source: Source

    @classmethod
    def of(cls, start: Start) -> Self:
        return cls(start.serial, start.motor_type, start.source)

    def rows_in(self, table: Table) -> ColumnElement[bool]:
        return and_(*(table.c[name] == value for name, value in vars(self).items()))


@dataclass(frozen=True)
class Attempts:
    powered: int
    toward_cap: int  # since an engineer last cleared the motor
    last_at: datetime | None


def attempts(connection: Connection, motor: Motor) -> Attempts:
    cleared = select(func.max(holds.c.after_test)).where(motor.rows_in(holds), ~holds.c.held)
    since = tests.c.number > (connection.scalar(cleared) or 0)
    query = (
        select(since, func.coalesce(outcomes.c.finished_at, tests.c.started_at))
        .select_from(tests.outerjoin(outcomes))
        # A test with no outcome may have had power.
        .where(motor.rows_in(tests), outcomes.c.powered.is_not(False))
        .order_by(tests.c.number)
    )
    rows = connection.execute(query).all()
    return Attempts(len(rows), sum(row[0] for row in rows), rows[-1][1] if rows else None)


def is_held(connection: Connection, motor: Motor) -> bool:
    latest = select(holds.c.held).where(motor.rows_in(holds)).order_by(holds.c.number.desc())
    return bool(connection.scalar(latest.limit(1)))


def had_first_pass(connection: Connection, motor: Motor) -> bool:
    earlier = select(tests.c.id).join(outcomes).where(motor.rows_in(tests), outcomes.c.first_pass)
    return connection.scalar(earlier.limit(1)) is not None


def last_test_number(connection: Connection, motor: Motor) -> int | None:
    return connection.scalar(select(func.max(tests.c.number)).where(motor.rows_in(tests)))


def note_hold(connection: Connection, motor: Motor, held: bool, **by: Any) -> None:
    row = {"at": datetime.now(UTC), "held": held, "after_test": last_test_number(connection, motor)}
    connection.execute(holds.insert(), vars(motor) | row | by)

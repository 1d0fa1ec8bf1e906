"""One motor across its tests: whether it is held, and how often it has been powered."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, false, func, select

from station.records.entries import Source, Start
from station.records.logbooks import holds
from station.records.schema import outcomes, tests

IDENTITY = ("serial", "motor_type", "source")

# Holds that the plant knows of: the station of each, by the id of the test that placed it.
Origins = Mapping[str, str]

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


@dataclass(frozen=True)
class Past:
    held: bool
    had_first_pass: bool


def _own(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in IDENTITY))


# Every test asks these, and building a query takes longer than running it.
_CLEARED_AFTER = select(func.max(holds.c.after_test)).where(_own(holds), ~holds.c.held)
_POWERED = (
    select(
        tests.c.number > func.coalesce(_CLEARED_AFTER.scalar_subquery(), 0),
        func.coalesce(outcomes.c.finished_at, tests.c.started_at),
    )
    .select_from(tests.outerjoin(outcomes))
    # A test with no outcome may have had power.
    .where(_own(tests), outcomes.c.powered.is_not(False))
    .order_by(tests.c.number)
)
_HELD = select(holds.c.held).where(_own(holds)).order_by(holds.c.number.desc()).limit(1)
_FIRST_PASS = select(tests.c.id).join(outcomes).where(_own(tests), outcomes.c.first_pass)
_PAST = select(_HELD.scalar_subquery(), _FIRST_PASS.exists())
_SPELLING = (
    select(tests.c.serial)
    .where(tests.c.serial.collate("NOCASE") == bindparam("serial"))
    .where(tests.c.motor_type == bindparam("motor_type"), tests.c.source == bindparam("source"))
    .order_by(tests.c.serial != bindparam("serial"))
    .limit(1)
)
_LAST_TEST = select(func.max(tests.c.number)).where(_own(tests))


def attempts(connection: Connection, motor: Motor) -> Attempts:
    rows = connection.execute(_POWERED, vars(motor)).all()
    return Attempts(len(rows), sum(row[0] for row in rows), rows[-1][1] if rows else None)


def past_of(connection: Connection, motor: Motor) -> Past:
    held, had_first_pass = connection.execute(_PAST, vars(motor)).one()
    return Past(bool(held), had_first_pass)


def known_spelling(connection: Connection, motor: Motor) -> str | None:
    """The serial under which it was tested, if that is the same but for case."""
    return connection.scalar(_SPELLING, vars(motor))


def last_test_number(connection: Connection, motor: Motor) -> int | None:
    return connection.scalar(_LAST_TEST, vars(motor))


def note_hold(connection: Connection, motor: Motor, held: bool, **by: Any) -> None:
    row = {"at": datetime.now(UTC), "held": held, "after_test": last_test_number(connection, motor)}
    connection.execute(holds.insert(), vars(motor) | row | by)


def take_over_holds(connection: Connection, motor: Motor, origins: Origins) -> bool:
    """Each only once, so that an engineer here can clear a motor whose station is gone."""
    taken = select(holds.c.reason).where(motor.rows_in(holds), holds.c.held)
    known = {test for ids in connection.scalars(taken) if ids for test in ids.split()}
    known |= set(connection.scalars(select(tests.c.id).where(motor.rows_in(tests))))
    if new := {test: station for test, station in origins.items() if test not in known}:
        stations = ", ".join(sorted(set(new.values())))
        note_hold(connection, motor, held=True, engineer=stations, reason=" ".join(new))
    return bool(new)

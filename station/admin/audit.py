"""Who changed what, when, from what, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Row, Table, bindparam, select

from config.reasons import error
from station.records.database import Database
from station.records.logbooks import audit


@dataclass(frozen=True)
class Entry:
    number: int
    at: datetime
    engineer: str
    topic: str
    subject: str
    before: Any
    after: Any
    reason: str


def append(connection: Connection, log: Table, engineer: str, **values: Any) -> int:
    row = {"at": datetime.now(UTC), "engineer": engineer, **values}
    return connection.execute(log.insert().returning(log.c.number), row).scalar_one()


def latest(connection: Connection, log: Table, motor_type: str) -> Row[Any] | None:
    return connection.execute(_last_of_a_type(log), {"motor_type": motor_type}).first()


@cache
def _last_of_a_type(log: Table) -> Executable:
    own = select(log).where(log.c.motor_type == bindparam("motor_type"))
    return own.order_by(log.c.number.desc()).limit(1)


def note(
    connection: Connection,
    engineer: str,
    topic: str,
    subject: str,
    before: Any,
    after: Any,
    why: str,
) -> int:
    """In the transaction of the change itself, so that neither exists without the other."""
    change = {"topic": topic, "subject": subject, "before": before, "after": after}
    return append(connection, audit, engineer, reason=why.strip(), **change)


def require_reason(why: str) -> None:
    if not why.strip():
        raise error("reason_needed")


def differences(
    before: Mapping[str, Any], after: Mapping[str, Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Only the settings that differ, by their dotted keys."""
    old, new = dict(_leaves(before)), dict(_leaves(after))
    keys = [key for key in old | new if old.get(key) != new.get(key)]
    return {key: old.get(key) for key in keys}, {key: new.get(key) for key in keys}


def _leaves(tree: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        yield from (
            _leaves(value, f"{above}{key}.") if isinstance(value, dict) else [(above + key, value)]
        )


def entries(database: Database, last: int | None = None) -> list[Entry]:
    """Newest first."""
    with database.reading() as connection:
        rows = connection.execute(select(audit).order_by(audit.c.number.desc()).limit(last))
        return [Entry(**row) for row in rows.mappings()]


def in_brief(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {in_brief(each) or '-'}" for key, each in value.items())
    if isinstance(value, list):
        return " ".join(map(in_brief, value))
    return "" if value is None else str(value)

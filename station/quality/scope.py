"""Which tests the statistics look at, in SQL that SQLite and PostgreSQL both take."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from sqlalchemy import Connection, Select, select

from station.records.entries import Source
from station.records.history import FINISHED
from station.records.schema import outcomes, tests


class Records(Protocol):
    """A station's own database, or the plant's."""

    def reading(self) -> AbstractContextManager[Connection]: ...


@dataclass(frozen=True)
class Scope:
    """Each motor's first pass and no other test, so retests and check runs change nothing."""

    source: Source
    motor_type: str | None = None
    station: str | None = None
    lot: str | None = None
    since: datetime | None = None
    until: datetime | None = None

    def select(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        query = select(*columns).select_from(FINISHED).where(outcomes.c.first_pass)
        for name in ("source", "motor_type", "station", "lot"):
            if (value := getattr(self, name)) is not None:
                query = query.where(tests.c[name] == value)
        if self.since:
            query = query.where(tests.c.started_at >= self.since)
        if self.until:
            query = query.where(tests.c.started_at < self.until)
        return query

"""Stops: production stands until an engineer lifts them, across restarts too."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, Executable, func, select

from config.reasons import Reason, Verdict, error, reason
from station.admin import audit
from station.admin.accounts import Session
from station.records.entries import Purpose, Result, Source, Start
from station.records.history import FINISHED, Search
from station.records.logbooks import lifted_stops, stops
from station.records.schema import outcomes, tests

LOOK_BACK = 2000  # tests, of any kind, in which a run of failures is sought


@dataclass(frozen=True)
class Stop:
    number: int
    at: datetime
    source: Source
    cause: Reason
    after_test: int
    doubts_after: int | None  # set by a failed reference check
    lifted: bool

    def doubts(self, test_number: int) -> bool:
        return self.doubts_after is not None and self.doubts_after < test_number <= self.after_test

    @property
    def passes_in_doubt(self) -> Search | None:
        if self.doubts_after is None:
            return None
        return Search(
            source=self.source,
            purpose=Purpose.PRODUCTION,
            verdict=Verdict.PASS,
            between=(self.doubts_after, self.after_test + 1),
        )


_STOPS = (
    select(stops, lifted_stops.c.stop)
    .select_from(stops.outerjoin(lifted_stops))
    .order_by(stops.c.number)
)
_ACTIVE = _STOPS.where(lifted_stops.c.stop.is_(None))


def all_stops(connection: Connection, source: Source) -> list[Stop]:
    return _stops(connection, _STOPS.where(stops.c.source == source))


def active_stops(connection: Connection, source: Source | None = None) -> list[Stop]:
    return [stop for stop in _stops(connection, _ACTIVE) if source in (None, stop.source)]


def _stops(connection: Connection, query: Executable) -> list[Stop]:
    return [
        Stop(
            row.number,
            row.at,
            Source(row.source),
            Reason.from_json(row.cause),
            row.after_test,
            row.doubts_after,
            lifted=row.stop is not None,
        )
        for row in connection.execute(query)
    ]


def number_of(connection: Connection, start: Start) -> int:
    return connection.execute(select(tests.c.number).filter_by(id=start.id)).scalar_one()


def note_stop(
    connection: Connection, start: Start, cause: Reason, doubts_after: int | None = None
) -> None:
    row = {
        "at": datetime.now(UTC),
        "motor_type": start.motor_type,
        "source": start.source,
        "cause": cause.to_json(),
        "after_test": connection.scalar(select(func.max(tests.c.number))),  # of any nest
        "doubts_after": doubts_after,
    }
    connection.execute(stops.insert(), row)


def stop_after_failures(connection: Connection, result: Result, in_a_row: int) -> None:
    """Of motors, not of retests; on the station or in one nest, whose neighbours would hide it."""
    start = result.start
    if not (result.first_pass and result.holds_motor):
        return
    last_stop = select(func.max(stops.c.after_test)).filter_by(source=start.source)
    since = max(connection.scalar(last_stop) or 0, number_of(connection, start) - LOOK_BACK)
    latest = (
        select(outcomes.c.verdict)
        .select_from(FINISHED)
        .where(tests.c.number > since, outcomes.c.first_pass)
        .where(tests.c.source == start.source, tests.c.motor_type == start.motor_type)
        .order_by(tests.c.number.desc())
        .limit(in_a_row)
    )
    for code, query in (
        ("failures_in_a_row", latest),
        ("nest_failures_in_a_row", latest.where(tests.c.nest == start.nest)),
    ):
        verdicts = connection.scalars(query).all()
        if len(verdicts) == in_a_row and Verdict.PASS not in verdicts:
            note_stop(connection, start, reason(code, count=in_a_row, nest=start.nest))
            return


def lift_stops(session: Session, source: Source, why: str) -> None:
    engineer = session.require()
    audit.require_reason(why)
    with session.database.writing() as connection:
        if not (standing := active_stops(connection, source)):
            raise error("no_stop")
        for stop in standing:
            lifted = {"at": datetime.now(UTC), "engineer": engineer, "reason": why.strip()}
            connection.execute(lifted_stops.insert(), {"stop": stop.number, **lifted})
            before = stop.cause.to_json()
            audit.note(connection, engineer, "stop", f"stop {stop.number}", before, "lifted", why)

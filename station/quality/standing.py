"""Where a motor stands after all its tests: the answer to "may this one be shipped?"."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import groupby

from sqlalchemy import Select, select

from config.reasons import Reason, reason
from station.quality.stops import Stop, active_stops
from station.records.database import Database
from station.records.entries import Purpose, Result, Source
from station.records.history import RESULTS, result_from
from station.records.logbooks import holds
from station.records.motors import IDENTITY, Motor
from station.records.schema import tests


class State(StrEnum):
    PASSED = "passed"
    HELD = "held"
    IN_DOUBT = "in doubt"  # passed before a failed reference check, whose stop still stands
    NOT_PASSED = "not passed"


@dataclass(frozen=True)
class Clearance:
    at: datetime
    engineer: str
    reason: str


@dataclass(frozen=True)
class Standing:
    motor: Motor
    state: State
    results: tuple[Result, ...]  # oldest first
    clearances: tuple[Clearance, ...]
    held_for: str | None = None  # the stations whose holds were taken over

    @property
    def summary(self) -> Reason:
        named = {"serial": self.motor.serial, "recipe": self.motor.motor_type}
        if self.held_for:
            return reason("motor_held_elsewhere", **named, stations=self.held_for)
        return reason(f"motor_{self.state.name.lower()}", **named)


def standings_of_serial(database: Database, serial: str) -> list[Standing]:
    """One for each motor type and source that the serial was tested as; none if it never was."""
    return list(_standings(database, [serial]))


def standings_in_lot(database: Database, lot: str, source: Source) -> Iterator[Standing]:
    """With each motor's tests outside the lot too: a later failure counts wherever it was."""
    members = select(tests.c.serial).where(tests.c.lot == lot, tests.c.source == source)
    for standing in _standings(database, members.correlate(None)):
        starts = (result.start for result in standing.results)
        if standing.motor.source is source and any(
            start.lot == lot and start.purpose is not Purpose.REFERENCE for start in starts
        ):
            yield standing


def _standings(database: Database, serials: list[str] | Select[str]) -> Iterator[Standing]:
    query = RESULTS.where(tests.c.serial.in_(serials), tests.c.purpose != Purpose.IMPORT)
    query = query.order_by(*(tests.c[name] for name in IDENTITY), tests.c.number)
    changes = select(holds).where(holds.c.serial.in_(serials)).order_by(holds.c.number)
    with database.reading() as connection:
        stops = active_stops(connection)
        clearances, held_for = defaultdict(list), {}
        for row in connection.execute(changes):
            motor = Motor(row.serial, row.motor_type, Source(row.source))
            held_for[motor] = row.engineer if row.held else None
            if not row.held:
                clearances[motor].append(Clearance(row.at, row.engineer, row.reason))
        numbered = ((r["number"], result_from(r)) for r in connection.execute(query).mappings())
        for motor, own in groupby(numbered, lambda each: Motor.of(each[1].start)):
            results = dict(own)
            state = _state(results, [stop for stop in stops if stop.source is motor.source])
            cleared = tuple(clearances.get(motor, ()))
            yield Standing(motor, state, tuple(results.values()), cleared, held_for.get(motor))


def _state(results: dict[int, Result], stops: list[Stop]) -> State:
    if any(result.held for result in results.values()):
        return State.HELD
    for number, result in reversed(results.items()):
        if result.passed_in_production:
            return State.IN_DOUBT if any(stop.doubts(number) for stop in stops) else State.PASSED
        if result.holds_motor:
            break  # cleared since, but a clearance is no pass
    return State.NOT_PASSED

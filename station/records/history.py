"""Reading tests back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, String, cast, func, literal_column, select

from config.reasons import Reason, Verdict, error
from config.recipe import Recipe
from config.recording import Capture, Recording
from models.judging import Judgement
from station.records.database import Database
from station.records.entries import NO_CURRENT, Purpose, Result, Source, Start
from station.records.logbooks import holds
from station.records.motors import HELD_NOW
from station.records.schema import models, outcomes, recipes, tests, waveforms
from station.records.waveforms import unpacked

FINISHED = tests.join(outcomes)
# A hold belongs to the motor: it shows on its earlier passes too, and ends when it is cleared.
RESULTS = select(FINISHED, HELD_NOW.label("held_now"))


@dataclass(frozen=True)
class Search:
    """Each field that is set narrows it."""

    serial: str | None = None
    motor_type: str | None = None
    lot: str | None = None
    purpose: Purpose | None = None
    source: Source | None = None
    rig: str | None = None
    model_checksum: str | None = None
    verdict: Verdict | None = None
    fault: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    held: bool = False  # True: only motors that are held at present
    between: tuple[int, int] | None = None  # test numbers, both left out

    def conditions(self) -> list[ColumnElement[bool]]:
        # Imported files are kept like tests, but are none unless asked for.
        found = [] if self.purpose else [tests.c.purpose != Purpose.IMPORT]
        for name, value in vars(self).items():
            if value is None:
                continue
            if name == "since":
                found.append(tests.c.started_at >= value)
            elif name == "until":
                found.append(tests.c.started_at < value)
            elif name == "between":
                found += [tests.c.number > value[0], tests.c.number < value[1]]
            elif name == "held":
                # Naming the few serials ever held spares a look at every test.
                found += [tests.c.serial.in_(select(holds.c.serial)), HELD_NOW] if value else []
            elif name == "verdict":
                found += _with_verdict(value)
            elif name == "fault" and value == NO_CURRENT:
                dead = cast(outcomes.c.reasons, String).contains(f'"{value}"')
                found += [*_with_verdict(Verdict.ERROR), dead]
            else:
                found.append((tests.c if name in tests.c else outcomes.c)[name] == value)
        return found


def _with_verdict(verdict: Verdict) -> list[ColumnElement[bool]]:
    """The second condition changes nothing but SQLite's plan.

    Passes are found soonest by walking the tests in order, and the rest by their own index.
    """
    rare = outcomes.c.verdict != literal_column("'PASS'")
    return [outcomes.c.verdict == verdict, tests.c.number > 0 if verdict == Verdict.PASS else rare]


def local_time(text: str | None) -> datetime | None:
    """A search's border as a user writes it; an offset, where one is given, is kept."""
    if not text or not text.strip():
        return None
    try:
        return datetime.fromisoformat(text.strip()).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise error("time_unreadable", text=text) from None


def results(database: Database, search: Search, last: int | None = None) -> Iterator[Result]:
    """Oldest first, streamed."""
    query = RESULTS.where(*search.conditions())
    with database.reading() as connection:
        if last is None:
            yield from map(
                result_from, connection.execute(query.order_by(tests.c.number)).mappings()
            )
        else:
            newest = connection.execute(query.order_by(tests.c.number.desc()).limit(last))
            yield from map(result_from, reversed(newest.mappings().all()))


def numbers_found(database: Database, search: Search, most: int | None = None) -> list[int]:
    """Newest first, for a list that fetches its rows as they come into view."""
    query = select(tests.c.number).select_from(FINISHED).where(*search.conditions())
    with database.reading() as connection:
        return list(connection.scalars(query.order_by(tests.c.number.desc()).limit(most)))


def faults_seen(database: Database) -> list[str]:
    """By stepping along the index, which takes one look for each fault, not one for each test."""
    found: list[str] = []
    with database.reading() as connection:
        while fault := connection.scalar(
            select(func.min(outcomes.c.fault)).where(outcomes.c.fault > "".join(found[-1:]))
        ):
            found.append(fault)
    return found


def results_numbered(database: Database, numbers: Sequence[int]) -> list[Result]:
    with database.reading() as connection:
        rows = connection.execute(RESULTS.where(tests.c.number.in_(numbers))).mappings()
        found = {row["number"]: result_from(row) for row in rows}
    return [found[number] for number in numbers]


def stored_recording(database: Database, test_id: str) -> Recording | None:
    with database.reading() as connection:
        row = connection.execute(select(waveforms).where(waveforms.c.test_id == test_id)).first()
    if row is None:
        return None
    capture = Capture(**row.capture) if row.capture else None
    return Recording(unpacked(row.samples, row.step_a), row.rate_hz, capture)


def stored_recipe(database: Database, digest: str) -> Recipe:
    with database.reading() as connection:
        content = connection.scalar(select(recipes.c.content).where(recipes.c.digest == digest))
    return Recipe.model_validate(content)


def stored_model(database: Database, checksum: str) -> bytes:
    with database.reading() as connection:
        query = select(models.c.content).where(models.c.checksum == checksum)
        return connection.execute(query).scalar_one()


def start_from(row: RowMapping) -> Start:
    start: dict[str, Any] = {field.name: row[field.name] for field in fields(Start)}
    start |= {"purpose": Purpose(row["purpose"]), "source": Source(row["source"])}
    return Start(**start)


def result_from(row: RowMapping) -> Result:
    reasons = tuple(map(Reason.from_json, row["reasons"]))
    verdict = Verdict(row["verdict"])
    rest = (row["origin_s"], row["measurements"], row["severity"])
    judgement = Judgement(verdict, row["fault"], reasons, *rest)
    held = row.get("held_now", row["held"])
    return Result(start_from(row), judgement, held, row["powered"], row["first_pass"])

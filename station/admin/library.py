"""A motor type's recordings, tested here or imported, with their current labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from sqlalchemy import ColumnElement, Select, false, func, or_, select

from config.reasons import Verdict, error
from config.recipe import Recipe
from config.recording import GOOD_LABEL, Example, Recording
from models.judging import UNKNOWN_FAULT
from models.training.rates import Rate
from station.records.database import Database
from station.records.entries import Purpose, Result, Source
from station.records.history import result_from, stored_recording
from station.records.logbooks import labels
from station.records.motors import HELD_NOW
from station.records.schema import outcomes, tests, waveforms

View = Literal["all", "review", "unlabelled", "labelled", "production", "excluded"]

_later = labels.alias()
_CURRENT = labels.c.number == (
    select(func.max(_later.c.number)).where(_later.c.test_id == tests.c.id).scalar_subquery()
)
LABELLED_TESTS = tests.join(outcomes).outerjoin(labels, _CURRENT)
_IN_USE = labels.c.label.is_not(None) & ~labels.c.excluded
_UNTOUCHED = labels.c.label.is_(None) & labels.c.excluded.is_not(True)


@dataclass(frozen=True)
class Item:
    result: Result
    label: str | None
    excluded: bool


@dataclass(frozen=True)
class LabelCount:
    label: str
    motors: int
    recordings: int
    without_id: int


@dataclass(frozen=True)
class Library:
    database: Database
    motor_type: str
    real_daq: bool  # then simulated recordings are left out

    def select(self, *columns: Any, view: View = "all", text: str = "") -> Select[*tuple[Any, ...]]:
        """Reference and gauge runs, replays and spoiled captures are never training material."""
        sources = [Source.MEASURED, Source.IMPORTED] + [Source.SIMULATED] * (not self.real_daq)
        views: dict[View, list[ColumnElement[bool]]] = {
            "all": [],
            "review": [_UNTOUCHED, outcomes.c.verdict != Verdict.RECORDED],
            "unlabelled": [_UNTOUCHED],
            "labelled": [_IN_USE],
            "production": [tests.c.purpose == Purpose.PRODUCTION],
            "excluded": [labels.c.excluded],
        }
        query = (
            select(*columns)
            .select_from(LABELLED_TESTS)
            .where(
                tests.c.motor_type == self.motor_type,
                tests.c.source.in_(sources),
                tests.c.purpose.not_in([Purpose.REFERENCE, Purpose.GAUGE]),
                outcomes.c.verdict.not_in([Verdict.ERROR, Verdict.ABORTED]),
                select(waveforms.c.test_id).where(waveforms.c.test_id == tests.c.id).exists(),
                *views[view],
            )
        )
        if text:
            named = (tests.c.serial, tests.c.lot, labels.c.label, outcomes.c.fault)
            query = query.where(or_(*(column.icontains(text, autoescape=True) for column in named)))
        return query

    def ids(self, view: View = "all", text: str = "") -> list[str]:
        """Newest first; for review, unknown faults and then those nearest to a limit."""
        doubt = [
            outcomes.c.fault.is_distinct_from(UNKNOWN_FAULT),
            func.abs(func.coalesce(outcomes.c.severity, 99) - 1),
        ]
        order = [*(doubt if view == "review" else ()), tests.c.number.desc()]
        with self.database.reading() as connection:
            return list(
                connection.scalars(self.select(tests.c.id, view=view, text=text).order_by(*order))
            )

    def matching(self, ids: Sequence[str], serials: Sequence[str], lot: str | None) -> list[str]:
        in_lot = tests.c.lot == lot if lot else false()
        query = self.select(tests.c.id).where(
            tests.c.id.in_(ids) | tests.c.serial.in_(serials) | in_lot
        )
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def labelled_as(self, label: str, most: int) -> list[str]:
        query = self.select(tests.c.id, view="labelled").where(labels.c.label == label)
        with self.database.reading() as connection:
            return list(connection.scalars(query.order_by(tests.c.number.desc()).limit(most)))

    def items(self, ids: Sequence[str]) -> list[Item]:
        """A page of them at a time, in the order given."""
        columns = (tests, outcomes, HELD_NOW.label("held_now"), labels.c.label, labels.c.excluded)
        query = select(*columns).select_from(LABELLED_TESTS).where(tests.c.id.in_(ids))
        with self.database.reading() as connection:
            rows = {row["id"]: row for row in connection.execute(query).mappings()}
        return [
            Item(result_from(rows[id]), rows[id]["label"], bool(rows[id]["excluded"])) for id in ids
        ]

    def counts(self) -> list[LabelCount]:
        motors = func.count(tests.c.serial.distinct())
        nameless = func.count().filter(tests.c.serial_made_up)
        query = self.select(labels.c.label, motors, func.count(), nameless, view="labelled")
        with self.database.reading() as connection:
            found = [LabelCount(*row) for row in connection.execute(query.group_by(labels.c.label))]
        return sorted(found, key=lambda count: (count.label != GOOD_LABEL, count.label))

    def examples(self) -> list[Example]:
        query = self.select(tests, labels.c.label, view="labelled").order_by(tests.c.number)
        with self.database.reading() as connection:
            found = [
                Example(
                    name=f"{row.serial} [{row.id}]",
                    load=partial(self.recording, row.id),
                    label=row.label,
                    motor=None if row.serial_made_up else row.serial,
                    lot=row.lot,
                    simulated=row.source == Source.SIMULATED,
                    rig=row.rig or None,
                )
                for row in connection.execute(query)
            ]
        if not any(example.label == GOOD_LABEL for example in found):
            raise error("nothing_labelled", recipe=self.motor_type)
        return found

    def recording(self, test_id: str) -> Recording:
        if (recording := stored_recording(self.database, test_id)) is None:
            raise error("waveform_gone")
        return recording


def still_needed(counts: list[LabelCount], recipe: Recipe) -> tuple[int, int]:
    """The fewest further good and bad motors for release. With no bad ones at all, none."""
    good = sum(count.motors for count in counts if count.label == GOOD_LABEL)
    bad = sum(count.motors for count in counts) - good
    more_bad = Rate(0, bad).more_motors_for(recipe.release.escapes) if bad else 0
    return Rate(0, good).more_motors_for(recipe.release.false_rejects), more_bad

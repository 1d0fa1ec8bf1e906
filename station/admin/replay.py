"""Stored tests judged again, under another model or other limits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import Row, bindparam

from config.reasons import Reason, Verdict, reason
from config.recipe import Recipe
from config.recording import GOOD_LABEL, Progress, no_progress
from config.wording import listed
from models.excerpt import Evidence
from models.judging import Judgement, evidence_basis, judge, weigh
from models.model import Model
from station.admin.library import Library, View
from station.records.logbooks import labels
from station.records.schema import evidence, outcomes, tests

Rules = tuple[Model, Recipe]


@dataclass(frozen=True)
class Replayed:
    test_id: str
    serial: str
    label: str | None  # the engineer's
    was: Verdict
    was_fault: str | None
    now: Judgement

    @property
    def changed(self) -> bool:
        """A recording that was never judged is held against its label instead."""
        if self.was is not Verdict.RECORDED:
            return self.was is not self.now.verdict
        return (self.now.verdict is Verdict.PASS) != (self.label in (GOOD_LABEL, None))

    def to_json(self) -> dict[str, Any]:
        about = {"id": self.test_id, "serial": self.serial, "label": self.label}
        return {**about, "was": self.was, "was_fault": self.was_fault, **self.now.to_json()}


def replay(
    library: Library,
    rules: Rules,
    view: View = "all",
    last: int | None = None,
    progress: Progress = no_progress,
) -> Iterator[Replayed]:
    """Newest first. Stored features and measurements serve where they would come out the same."""
    (model, recipe), basis = rules, evidence_basis(*rules)
    columns = (
        tests.c.id,
        tests.c.serial,
        labels.c.label,
        labels.c.excluded,
        outcomes.c.verdict,
        outcomes.c.fault,
    )
    query = library.select(*columns, view=view).order_by(tests.c.number.desc()).limit(last)
    with library.database.reading() as connection:
        rows = connection.execute(query).all()
        kept = evidence.select().where(
            evidence.c.test_id == bindparam("id"), evidence.c.basis == basis
        )
        for done, row in enumerate(rows, start=1):
            if stored := connection.execute(kept, {"id": row.id}).first():
                now = weigh(_evidence(stored), model, recipe.limits)
            else:
                now = judge(library.recording(row.id), model, recipe)
            label = None if row.excluded else row.label
            yield Replayed(row.id, row.serial, label, Verdict(row.verdict), row.fault, now)
            progress("Replaying stored tests", done, len(rows))


def _evidence(stored: Row[Any]) -> Evidence:
    return Evidence(
        *(np.frombuffer(blob, "<f8")[None] for blob in (stored.features, stored.measurements))
    )


def regressions(library: Library, live: Rules, proposed: Rules, progress: Progress) -> list[Reason]:
    """Where the proposal does worse than what is live, on the motors that engineers labelled."""
    before, after = (
        {each.test_id: each for each in replay(library, rules, "labelled", progress=progress)}
        for rules in (live, proposed)
    )
    escaped = {
        each.serial
        for id, each in after.items()
        if each.label != GOOD_LABEL
        and each.now.verdict is Verdict.PASS
        and id in before
        and before[id].now.verdict is not Verdict.PASS
    }
    found = []
    if escaped:
        found.append(
            reason("passes_known_bad", count=len(escaped), serials=listed(sorted(escaped)))
        )
    was, now = (
        {each.serial for each in side.values() if each.now.verdict is Verdict.ERROR}
        for side in (before, after)
    )
    if unjudged := sorted(now - was):
        found.append(reason("leaves_unjudged", count=len(unjudged), serials=listed(unjudged)))
    was, now = (
        {e.serial for e in side.values() if e.label == GOOD_LABEL and e.now.verdict is Verdict.FAIL}
        for side in (before, after)
    )
    if len(now) > len(was):
        serials = listed(sorted(now - was))
        found.append(reason("rejects_more_good", count=len(now), live=len(was), serials=serials))
    return found

"""A gauge study: its plan, the next step, and its readings. It outlasts a restart."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from sqlalchemy import func, select

from config.reasons import error
from config.recipe import Recipe
from station.order import Order, checked_serial, checked_text
from station.quality.anova import GaugeAnalysis, gauge_anova
from station.quality.measured import NAMES, as_array
from station.records.database import Database
from station.records.entries import Purpose, Source
from station.records.history import Search, results
from station.records.logbooks import gauge_studies

MOST_PARTS, MOST_OPERATORS, MOST_TRIALS = 30, 10, 10


@dataclass(frozen=True)
class Step:
    trial: int  # counted from 1
    operator: str
    part: str


@dataclass(frozen=True)
class Study:
    number: int
    motor_type: str
    lot: str
    parts: Sequence[str]
    operators: Sequence[str]
    trials: int
    readings: Mapping[tuple[str, str], Sequence[Mapping[str, float]]]  # by part and operator

    @property
    def steps(self) -> int:
        return len(self.parts) * len(self.operators) * self.trials

    @property
    def remaining(self) -> list[Step]:
        """Each round takes the motors in another order, so that warming up favours none."""
        rng = np.random.default_rng(self.number)
        return [
            Step(trial, operator, part)
            for trial in range(1, self.trials + 1)
            for operator in self.operators
            for part in (self.parts[place] for place in rng.permutation(len(self.parts)))
            if len(self.readings.get((part, operator), ())) < trial
        ]

    def next_order(self, nest: int = 1) -> Order:
        if not (remaining := self.remaining):
            raise error("gauge_complete")
        step = remaining[0]
        return Order({nest: step.part}, Purpose.GAUGE, lot=self.lot, operator=step.operator)

    def analyses(self) -> dict[str, GaugeAnalysis]:
        """For each measurement that every run gave, and that varied at all."""
        if remaining := self.remaining:
            raise error("gauge_incomplete", count=len(remaining))
        cube = np.array(
            [
                [as_array(self.readings[part, name][: self.trials]) for name in self.operators]
                for part in self.parts
            ]
        )
        return {
            name: gauge_anova(values)
            for name, values in zip(NAMES, np.moveaxis(cube, -1, 0), strict=True)
            if np.isfinite(values).all() and np.ptp(values)
        }


def begin_study(
    database: Database,
    recipe: Recipe,
    source: Source,
    scans: Sequence[str],
    operators: Sequence[str],
    trials: int,
) -> Study:
    parts = [checked_serial(scan, recipe) for scan in scans if scan.strip()]
    names = [name for each in operators if (name := checked_text(each))]
    sizes = ((len(parts), MOST_PARTS), (len(names), MOST_OPERATORS), (trials, MOST_TRIALS))
    if not all(2 <= size <= most for size, most in sizes):
        raise error("gauge_plan", parts=MOST_PARTS, operators=MOST_OPERATORS, trials=MOST_TRIALS)
    for listed in (parts, names):
        name, times = Counter(listed).most_common(1)[0]
        if times > 1:
            raise error("gauge_listed_twice", name=name)
    with database.writing() as connection:
        number = (connection.scalar(select(func.max(gauge_studies.c.number))) or 0) + 1
        plan = {"lot": f"gauge-{number}", "parts": parts, "operators": names, "trials": trials}
        about = {"number": number, "at": datetime.now(UTC), "motor_type": recipe.name}
        connection.execute(gauge_studies.insert(), {**about, **plan, "source": source})
    return Study(number, recipe.name, f"gauge-{number}", parts, names, trials, {})


def find_study(
    database: Database, motor_type: str, source: Source, number: int | None = None
) -> Study | None:
    """The latest, unless a number is given. A run that measured nothing is to be done again."""
    query = select(gauge_studies).filter_by(motor_type=motor_type, source=source)
    query = query.filter_by(number=number) if number else query
    with database.reading() as connection:
        plan = connection.execute(query.order_by(gauge_studies.c.number.desc()).limit(1)).first()
    if plan is None:
        return None
    readings = defaultdict(list)
    runs = Search(motor_type=motor_type, lot=plan.lot, purpose=Purpose.GAUGE, source=source)
    for run in results(database, runs):
        if run.judgement.measurements:
            readings[run.start.serial, run.start.operator or ""].append(run.judgement.measurements)
    return Study(
        plan.number, motor_type, plan.lot, plan.parts, plan.operators, plan.trials, dict(readings)
    )

"""First-pass yield by shift, lot, nest and station, and the Pareto of faults."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from typing import Any, Literal, NamedTuple

from sqlalchemy import func, select

from config.reasons import Verdict
from station.quality.scope import Records, Scope
from station.records.entries import NO_CURRENT, Purpose, Source
from station.records.history import FINISHED, Search
from station.records.schema import finished, outcomes, tests
from station.shifts import shift_end, shift_start

Grouping = Literal["shift", "lot", "nest", "station"]


class Cell(NamedTuple):
    shift: datetime
    lot: str | None
    nest: int
    station: str
    fault: str | None  # None: passed
    motors: int


@dataclass(frozen=True)
class Yield:
    passed: int
    tested: int

    @property
    def share(self) -> float | None:
        return self.passed / self.tested if self.tested else None


@dataclass(frozen=True)
class FaultCount:
    fault: str
    motors: int
    share: float  # of the rejects
    cumulative_share: float


@dataclass(frozen=True)
class Yields:
    cells: Sequence[Cell]

    @property
    def total(self) -> Yield:
        return _yield(self.cells)

    def by(self, grouping: Grouping) -> dict[Any, Yield]:
        """Shifts and lots in the order in which they ran; nests and stations sorted."""
        groups = defaultdict(list)
        for cell in self.cells:
            groups[getattr(cell, grouping)].append(cell)
        keys = groups if grouping in ("shift", "lot") else sorted(groups)
        return {key: _yield(groups[key]) for key in keys}

    def pareto(self) -> list[FaultCount]:
        counts: Counter[str] = Counter()
        for cell in self.cells:
            if cell.fault:
                counts[cell.fault] += cell.motors
        found, so_far, rejects = [], 0, counts.total()
        for fault, motors in sorted(counts.items(), key=lambda each: (-each[1], each[0])):
            so_far += motors
            found.append(FaultCount(fault, motors, motors / rejects, so_far / rejects))
        return found


@dataclass(frozen=True)
class ShiftCounts:
    """Production tests of every motor type. The pass of a held motor counts as failed."""

    since: datetime
    passed: int
    failed: int
    not_judged: int
    first_pass: Yield
    counted_to: int  # in the order of finishing


def shift_counts(
    records: Records,
    source: Source,
    shift_starts: Sequence[time],
    earlier: ShiftCounts | None = None,
) -> ShiftCounts:
    """Counting on from `earlier` is as quick at the end of a shift as at its start."""
    now = datetime.now(UTC)
    since, until = shift_start(now, shift_starts), shift_end(now, shift_starts)
    shift = Search(purpose=Purpose.PRODUCTION, source=source, since=since, until=until)
    passed, first = outcomes.c.verdict == Verdict.PASS, outcomes.c.first_pass
    judged = outcomes.c.verdict.in_([Verdict.PASS, Verdict.FAIL])
    kinds = (passed & ~outcomes.c.held, judged, ~judged, first & passed, first)
    last = select(func.max(finished.c.rowid)).scalar_subquery()
    query = select(last, *(func.count().filter(kind) for kind in kinds)).select_from(FINISHED)
    query = query.where(*shift.conditions())
    if earlier and earlier.since == since:
        new = select(finished.c.test_id).where(finished.c.rowid > earlier.counted_to)
        query = query.where(tests.c.id.in_(new))
    else:
        earlier = ShiftCounts(since, 0, 0, 0, Yield(0, 0), 0)
    with records.reading() as connection:
        counted_to, good, decided, rest, first_good, firsts = connection.execute(query).one()
    return ShiftCounts(
        since,
        earlier.passed + good,
        earlier.failed + decided - good,
        earlier.not_judged + rest,
        Yield(earlier.first_pass.passed + first_good, earlier.first_pass.tested + firsts),
        counted_to or 0,
    )


def first_pass_yields(records: Records, scope: Scope, shift_starts: Sequence[time]) -> Yields:
    return Yields(list(_cells(records, scope, shift_starts)))


def _cells(records: Records, scope: Scope, shift_starts: Sequence[time]) -> Iterator[Cell]:
    """A query for each shift, whose borders only Python can place across changes of the clock."""
    keys = (tests.c.lot, tests.c.nest, tests.c.station, outcomes.c.verdict, outcomes.c.fault)
    with records.reading() as connection:
        rest = scope
        while first := connection.scalar(
            rest.select(tests.c.started_at).order_by(tests.c.started_at).limit(1)
        ):
            began, ends = shift_start(first, shift_starts), shift_end(first, shift_starts)
            shift = replace(rest, since=first, until=min(ends, scope.until or ends))
            counted = connection.execute(shift.select(*keys, func.count()).group_by(*keys))
            for lot, nest, station, verdict, fault, motors in counted:
                # The only first pass that is neither PASS nor FAIL is a start with no current.
                named = None if verdict == Verdict.PASS else fault or NO_CURRENT
                yield Cell(began, lot, nest, station, named, motors)
            rest = replace(rest, since=ends)


def _yield(cells: Sequence[Cell]) -> Yield:
    passed = sum(cell.motors for cell in cells if cell.fault is None)
    return Yield(passed, sum(cell.motors for cell in cells))

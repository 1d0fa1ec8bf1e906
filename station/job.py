"""One press of Start: note the tests, run the cycle, judge, commit, and only then answer."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from config.reasons import Interrupted, Reason, StationError, Verdict, reason
from config.recipe import Recipe
from config.recording import Recording
from models.judging import Judgement, evidence_basis, judge
from models.model import Model
from station.cycle import Cycle, Phase
from station.nests import WELDED
from station.records.database import Database
from station.records.entries import Result, Start
from station.records.journal import insert_finished, note_started, settled
from station.records.motors import Origins
from station.rig import Rig

log = logging.getLogger(__name__)

DANGERS = ("may_be_powered", *WELDED)


class Job:
    def __init__(
        self,
        database: Database,
        rig: Rig,
        recipe: Recipe,
        model: Model | None,
        starts: Sequence[Start],
        before: Callable[[], None],
        after: Callable[[Sequence[Result]], None],
        follow: Callable[[Connection, Result], None],
        held_elsewhere: Callable[[Start], Origins] | None = None,
    ) -> None:
        """`before` runs ahead of any power; a StationError from it makes each test an ERROR.

        `follow` writes what a result leads to, in the transaction that stores it.
        """
        self.starts, self.model = starts, model
        signal = model.signal if model else recipe.signal
        self.cycle = Cycle(rig, [start.nest for start in starts], signal, recipe.power)
        self._database, self._recipe = database, recipe
        self._before, self._after, self._follow = before, after, follow
        self._held_elsewhere = held_elsewhere or (lambda _: {})

    def run(self) -> list[Result]:
        """A PASS or FAIL that this returns is on the disk, with its waveform."""
        results: list[Result] = []
        try:
            results = self._run()
        finally:
            self._after(results)
        return results

    def stop(self, cause: str = "stopped") -> None:
        """From any thread. The job then ends by itself, and reports any "off" that failed."""
        try:
            self.cycle.stop(reason(cause))
        except StationError as failure:
            log.error("%s", failure)

    def _run(self) -> list[Result]:
        try:
            note_started(self._database, self.starts)
        except StationError as failure:
            unstarted = Judgement(Verdict.ERROR, reasons=failure.reasons)
            return [Result(start, unstarted) for start in self.starts]
        try:
            self._before()
            self.cycle.run()
        except Exception as failure:
            return self._finish(_cut_short(failure))
        except BaseException:
            self._finish(Judgement(Verdict.ABORTED, reasons=(reason("interrupted"),)))
            raise
        return self._finish(None)

    def _finish(self, cut_short: Judgement | None) -> list[Result]:
        finished: list[tuple[Result, Recording | None]] = []
        for start in self.starts:
            recording = self.cycle.recording(start.nest)
            whole = self.cycle.runs[start.nest].phase is Phase.DONE
            if cut_short and not (whole and _spares_finished_nests(cut_short.reasons)):
                judgement = cut_short
            else:
                assert recording
                judgement = self._judge(recording)
            powered = self.cycle.runs[start.nest].on_s is not None
            finished.append((Result(start, judgement, powered=powered), recording))
        try:
            return self._commit(finished)
        except StationError as failure:
            return self._unrecorded([result for result, _ in finished], failure)

    def _commit(self, finished: Sequence[tuple[Result, Recording | None]]) -> list[Result]:
        """Outcomes, waveforms, holds and stops in one transaction: a crash cannot part them."""
        basis = evidence_basis(self.model, self._recipe) if self.model else None
        elsewhere = {start.id: self._held_elsewhere(start) for start in self.starts}
        results = []
        with self._database.writing() as connection:
            for judged, recording in finished:
                results.append(result := settled(connection, judged, elsewhere[judged.start.id]))
                insert_finished(connection, result, recording, self.cycle.acquisition.step_a, basis)
                self._follow(connection, result)
        return results

    def _judge(self, recording: Recording) -> Judgement:
        try:
            return judge(recording, self.model, self._recipe)
        except Exception as failure:
            return _cut_short(failure)

    def _unrecorded(self, judged: Sequence[Result], failure: StationError) -> list[Result]:
        """A bad motor is still held, if as much as that can be stored."""
        results = []
        for result in judged:
            dangers = (each for each in result.judgement.reasons if each.code in DANGERS)
            lost = Judgement(Verdict.ERROR, reasons=(*dangers, *failure.reasons))
            results.append(replace(result, judgement=lost, held=result.holds_motor))
        try:
            return self._commit([(result, None) for result in results])
        except StationError:
            log.error("Not even the ERROR could be stored; the next launch marks it ABORTED.")
            return results


def _spares_finished_nests(reasons: Sequence[Reason]) -> bool:
    """No PASS may invite the operator to reach into a rig that could be live."""
    return all(each.code != "may_be_powered" for each in reasons)


def _cut_short(failure: Exception) -> Judgement:
    if isinstance(failure, StationError):
        verdict = Verdict.ABORTED if isinstance(failure, Interrupted) else Verdict.ERROR
        return Judgement(verdict, reasons=failure.reasons)
    log.error("Unexpected error", exc_info=failure)
    return Judgement(Verdict.ABORTED, reasons=(reason("unexpected_error", detail=repr(failure)),))

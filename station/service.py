"""The station: one rig, one database, and the rules for what may be started."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Self

from config.reasons import Reason, StationError, Verdict, error, reason
from config.recipe import Recipe, load_recipe
from config.settings import Settings
from station.acceptance import require_accepted
from station.active_model import ActiveModel, demonstration_for
from station.admin.live import changes_so_far, live_model, note_recipe_on_disk
from station.admin.shadow import Shadow
from station.feeding import SimulatedLine, feed_replay
from station.job import Job
from station.nests import NestLocks
from station.order import Order
from station.plant import asking_for_holds
from station.quality.admission import Admission
from station.quality.lockouts import Lockouts
from station.quality.upkeep import repeating
from station.records.database import Database
from station.records.entries import Purpose, Result, Source, Start
from station.records.journal import abort_unfinished, keep_model
from station.records.ownership import owning
from station.records.retention import remove_old_waveforms
from station.rig import Rig

if TYPE_CHECKING:
    from station.plant.holds import PlantHolds

log = logging.getLogger(__name__)

WATCH_S = 2
RETENTION_S = 6 * 3600


class Station:
    """Use it in a `with` block. `trial` judges instead of the released model."""

    recipe: Recipe
    active: ActiveModel | None

    def __init__(
        self,
        home: Path,
        settings: Settings,
        rig: Rig,
        trial: ActiveModel | None = None,
        motor_type: str | None = None,
    ) -> None:
        self.home, self.settings, self.rig = home, settings, rig
        self.database = Database(home)
        self.nest_locks = NestLocks(self.database, rig)
        self.lockouts = Lockouts(home, rig.source, settings.storage)
        self.start_up_trouble: tuple[Reason, ...] = ()
        self._shadow = Shadow(self.database)
        self.plant_holds: PlantHolds | None = None
        self._trial = trial
        self._first_type = motor_type or (trial.model.recipe.name if trial else settings.recipe)
        self._line = rig.simulator and SimulatedLine(rig.simulator, settings.simulator)
        self._software = version("motor-station")
        self._busy = threading.Lock()
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as resources:
            resources.enter_context(owning(self.home))
            resources.callback(self.rig.power.close)
            log.info("Started version %s on %s", self._software, self.rig.description)
            # Before anything else can go wrong: the last run may have left a motor on.
            self._note_trouble(self.rig.all_off)
            resources.callback(self.database.close)
            self.database.open()
            resources.callback(self.lockouts.close)
            resources.callback(self._shadow.close)
            self.plant_holds = resources.enter_context(asking_for_holds(self.home, self.settings))
            abort_unfinished(self.database)
            self.nest_locks.restore()
            self.select(self._first_type)
            self._note_trouble(partial(self.nest_locks.confirm_off, self.recipe))
            # A check falls due, the disk fills and stops are lifted with no test running.
            resources.enter_context(repeating(lambda _: self.lockouts.refresh(), WATCH_S, WATCH_S))
            if days := self.settings.storage.keep_waveforms_days:
                remove = partial(remove_old_waveforms, self.database, days)
                resources.enter_context(repeating(remove, WATCH_S, RETENTION_S))
            self._resources = resources.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def alarms(self) -> list[Reason]:
        """What stays on the screen until it is mended. Quick, and safe from any thread."""
        found = [reason("may_be_powered")] if self.rig.power.may_be_powered else []
        found += [reason("nest_locked", nest=nest) for nest in sorted(self.nest_locks.locked)]
        if found or "may_be_powered" not in {each.code for each in self.start_up_trouble}:
            found += [each for each in self.start_up_trouble if each.code != "may_be_powered"]
        return found + self.lockouts.reasons

    def select(self, motor_type: str) -> None:
        """Also takes up a changed recipe or a newly released model. Never during a test."""
        changes = changes_so_far(self.database)  # first, so that none can slip in unseen
        if self._trial and motor_type == self._trial.model.recipe.name:
            recipe = self._trial.recipe_in(self.home)
        else:
            recipe = load_recipe(motor_type, self.home)
        recipe.require_live()
        real_daq = self.rig.source is Source.MEASURED
        active = live_model(self.database, recipe.name) or demonstration_for(recipe, real_daq)
        if self._trial and not (active and active.checksum == self._trial.checksum):
            active = self._trial
        if active:
            active.require_fit_with(recipe, real_daq)
        with self.database.writing() as connection:
            note_recipe_on_disk(connection, recipe)
            if active:
                keep_model(connection, active.content)
        self._shadow.watch(recipe.name)
        self.recipe, self.active = recipe, active
        self._selected, self._changes = motor_type, changes
        log.info("Testing %s with the model %s", recipe.name, active and active.name)
        self.lockouts.watch(recipe, released=bool(active and active.released))

    def take_up_changes(self) -> bool:
        """A release, shadow or saved recipe, from any process, counts from the next test."""
        changed = changes_so_far(self.database) != self._changes
        if changed:
            self.select(self._selected)
        return changed

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Keeps tests off the rig meanwhile."""
        self._reserve()
        try:
            yield
        finally:
            self._busy.release()

    def prepare(self, order: Order) -> Job:
        """The job must then be run. A refused start raises, and powers and stores nothing."""
        self._reserve()
        try:
            self.take_up_changes()
            judged = self.active if order.purpose is not Purpose.COLLECTION else None
            name, locked = self.settings.name, self.nest_locks.locked
            admission = Admission(name, self._software, self.rig, locked, self.recipe, judged)
            with self.database.reading() as connection:
                starts = admission.starts(connection, order)
                self.lockouts.require_none_against(connection, starts)
            before = partial(self._before, order, starts, judged)
            model = judged.model if judged else None
            steps = (before, self._after, self.lockouts.follow)
            plant, case_matters = self.plant_holds, self.recipe.serials.case_matters
            elsewhere = plant.ask(starts, case_matters) if plant else None
            return Job(self.database, self.rig, self.recipe, model, starts, *steps, elsewhere)
        except BaseException:
            self._busy.release()
            raise

    def _reserve(self) -> None:
        if not self._busy.acquire(blocking=False):
            raise error("station_busy")

    def _before(self, order: Order, starts: Sequence[Start], judged: ActiveModel | None) -> None:
        checking = all(start.purpose is Purpose.REFERENCE for start in starts)
        if judged and self.rig.source is Source.MEASURED and not checking:
            require_accepted(self.database, judged, self.rig.description)
        if self.rig.replay and order.replay:
            signal = judged.model.signal if judged else self.recipe.signal
            feed_replay(self.rig.replay, order.replay, signal, self.recipe.power)
        if self._line and self.rig.simulator:
            self.rig.simulator.clear_station_faults()
            for start in starts:
                self._line.feed(start, order.simulate.get(start.nest))

    def _after(self, results: Sequence[Result]) -> None:
        try:
            self.start_up_trouble = ()
            for result in results:
                if (verdict := result.judgement.verdict) in (Verdict.ERROR, Verdict.ABORTED):
                    causes = " ".join(each.describe().what for each in result.judgement.reasons)
                    log.info("%s in nest %d: %s", verdict, result.start.nest, causes)
            self._shadow.follow(results, self.recipe)
            self.nest_locks.lock_welded(results, self.recipe)
            if not all(result.clears_motor for result in results):  # a pass leads to no stop
                self.lockouts.refresh()
        except StationError as failure:
            log.error("%s", failure)
        finally:
            self._busy.release()

    def _note_trouble(self, step: Callable[[], object]) -> None:
        """A rig that is unplugged now may be plugged in later, so the station opens anyway."""
        try:
            step()
        except StationError as failure:
            self.start_up_trouble = failure.reasons
            log.info("Trouble at start-up: %s", failure)

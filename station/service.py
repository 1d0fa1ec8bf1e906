"""The station: one rig, one database, and the rules for what may be started."""

import logging
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Self

from config.reasons import Reason, StationError, error, reason
from config.recipe import Recipe, load_recipe
from config.settings import Settings
from station.acceptance import require_accepted
from station.active_model import ActiveModel, demonstration_for
from station.admin.live import changes_so_far, live_model, note_recipe_on_disk
from station.admin.shadow import Shadow
from station.feeding import SimulatedLine, feed_replay
from station.job import Job
from station.nests import NestLocks
from station.order import Order, checked_serial, made_up_serial
from station.records.database import Database
from station.records.entries import Purpose, Result, Source, Start
from station.records.history import Search, count_tests
from station.records.journal import abort_unfinished, keep_model
from station.records.ownership import owning
from station.rig import Rig

log = logging.getLogger(__name__)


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
        self.start_up_trouble: tuple[Reason, ...] = ()
        self._shadow = Shadow(self.database)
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
            # Before anything else can go wrong: the last run may have left a motor on.
            self._note_trouble(self.rig.all_off)
            resources.callback(self.database.close)
            self.database.open()
            resources.callback(self._shadow.close)
            abort_unfinished(self.database)
            self.nest_locks.restore()
            self.select(self._first_type)
            self._note_trouble(partial(self.nest_locks.confirm_off, self.recipe))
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
        return found

    def select(self, motor_type: str) -> None:
        """Also takes up a changed recipe or a newly released model. Never during a test."""
        if self._trial and motor_type == self._trial.model.recipe.name:
            recipe = self._trial.recipe_in(self.home)
        else:
            recipe = load_recipe(motor_type, self.home)
        if recipe.signal.kind != "start-up":
            raise error("recipe_not_live", recipe=recipe.name)
        real_daq = self.rig.source is Source.MEASURED
        changes = changes_so_far(self.database)
        active = live_model(self.database, recipe.name) or demonstration_for(recipe, real_daq)
        if self._trial and not (active and active.checksum == self._trial.checksum):
            active = self._trial
        if active:
            active.require_fit_with(recipe, real_daq)
        with self.database.writing() as connection:
            note_recipe_on_disk(connection, recipe)
            if active:
                keep_model(connection, active.content)
        self.recipe, self.active = recipe, active
        self._selected, self._changes = motor_type, changes

    def take_up_changes(self) -> bool:
        """A release or a saved recipe, perhaps from another process, counts from the next test."""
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
            starts = self._starts(order)
            judged = self.active if starts[0].purpose is not Purpose.COLLECTION else None
            before = partial(self._before, order, starts, judged)
            model = judged.model if judged else None
            return Job(self.database, self.rig, self.recipe, model, starts, before, self._after)
        except BaseException:
            self._busy.release()
            raise

    def _reserve(self) -> None:
        if not self._busy.acquire(blocking=False):
            raise error("station_busy")

    def _starts(self, order: Order) -> list[Start]:
        if not order.scans:
            raise error("scan_empty")
        purpose, active = order.purpose, self.active
        if active is None:
            purpose = Purpose.COLLECTION
        elif purpose is Purpose.PRODUCTION and not active.released:
            purpose = Purpose.TRIAL
        if purpose is Purpose.COLLECTION:
            active = None
        starts: list[Start] = []
        for nest, scan in sorted(order.scans.items()):
            if nest not in self.rig.nests:
                raise error("nest_unknown", nest=nest, count=len(self.rig.nests))
            if nest in self.nest_locks.locked:
                raise error("nest_locked", nest=nest)
            given = bool(scan.strip())
            serial = (
                checked_serial(scan, self.recipe) if given else self._serial(order, len(starts))
            )
            if any(start.serial == serial for start in starts):
                raise error("serial_twice", serial=serial)
            starts.append(
                Start(
                    id=str(uuid.uuid4()),
                    station=self.settings.name,
                    nest=nest,
                    serial=serial,
                    serial_made_up=not given,
                    motor_type=self.recipe.name,
                    lot=order.lot,
                    operator=order.operator,
                    purpose=purpose,
                    known_label=order.known_label,
                    source=self.rig.source,
                    rig=self.rig.description,
                    recipe_digest=self.recipe.digest,
                    model_checksum=active.checksum if active else None,
                    demonstration=bool(active and active.model.demonstration),
                    software=self._software,
                    started_at=datetime.now(UTC),
                )
            )
        return starts

    def _serial(self, order: Order, earlier_in_cycle: int) -> str:
        if self.rig.source is not Source.MEASURED:
            return made_up_serial(self.rig.source)
        if self.recipe.serials.required:
            raise error("scan_empty")
        if not order.lot:
            raise error("lot_needed", recipe=self.recipe.name)
        count = count_tests(self.database, Search(lot=order.lot)) + earlier_in_cycle + 1
        return f"{order.lot}-{count:05d}"

    def _before(self, order: Order, starts: Sequence[Start], judged: ActiveModel | None) -> None:
        if judged and self.rig.source is Source.MEASURED and order.purpose is not Purpose.REFERENCE:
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
            self._shadow.follow(results, self.recipe)
            self.nest_locks.lock_welded(results)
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

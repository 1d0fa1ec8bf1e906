"""Nests whose contact may be welded stay locked until they are seen to carry no current."""

from collections.abc import Sequence

from config.reasons import Verdict
from config.recipe import Recipe
from models.screening import flowing
from station.records.database import Database
from station.records.entries import Result, Source
from station.records.rig_state import locked_nests, note_lock
from station.rig import Rig

WELDED = ("current_after_off", "current_before_on")
RELEASE_S = 0.08
LISTEN_S = 0.06
MOST_LISTENS = 4  # as patient with a slow relay as a test is


class NestLocks:
    """Only a real rig's locks outlive the program: a simulated one is new at each launch."""

    def __init__(self, database: Database, rig: Rig) -> None:
        self.locked: set[int] = set()
        self._database, self._rig = database, rig

    def restore(self) -> None:
        if self._rig.source is Source.MEASURED:
            self.locked = locked_nests(self._database)

    def confirm_off(self, recipe: Recipe) -> set[int]:
        """Command "off", lock each nest that still draws current, and return those."""
        rig = self._rig
        rig.all_off()
        try:
            rate_hz = rig.daq.arm(recipe.signal.rate_hz, 1.0).rate_hz
            rig.daq.read(round(RELEASE_S * rate_hz))
            for _ in range(MOST_LISTENS):
                idle_a = rig.daq.read(round(LISTEN_S * rate_hz)).current_a
                live = {nest for nest in rig.nests if flowing(idle_a[nest - 1], recipe.power)}
                if not live:
                    break
        finally:
            rig.daq.disarm()
        self._set(live, locked=True)
        return live

    def unlock_repaired(self, recipe: Recipe) -> None:
        if self._rig.simulator:
            self._rig.simulator.repair()
        self._set(self.locked - self.confirm_off(recipe), locked=False)

    def lock_welded(self, results: Sequence[Result], recipe: Recipe) -> None:
        if self._rig.source is not Source.REPLAYED:
            welded = {
                r.start.nest for r in results for each in r.judgement.reasons if each.code in WELDED
            }
            self._set(welded, locked=True)
            # A stopped test ends before it could see whether the current went.
            if any(r.powered and r.judgement.verdict is Verdict.ABORTED for r in results):
                self.confirm_off(recipe)

    def _set(self, nests: set[int], locked: bool) -> None:
        changed = nests - self.locked if locked else nests & self.locked
        self.locked = self.locked ^ changed
        if self._rig.source is Source.MEASURED:
            for nest in changed:
                note_lock(self._database, nest, locked)

"""All that keeps the station from starting, kept ready so that asking costs no query."""

import threading
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Connection

from config.reasons import Reason, StationError
from config.recipe import Recipe
from config.settings import StorageSettings
from station.quality.references import note_check, overdue
from station.quality.stops import active_stops, stop_after_failures
from station.records.database import Database
from station.records.disk import below_reserve
from station.records.entries import Purpose, Result, Source, Start


class Lockouts:
    """A full disk stops every test; the others only production, so that the rig can be checked."""

    def __init__(self, home: Path, source: Source, storage: StorageSettings) -> None:
        self._database = Database(home)  # its own, or a start during a reading would open another
        self._source, self._storage = source, storage
        self._released_for: Recipe | None = None
        self._of_all: list[Reason] = []
        self._of_production: list[Reason] = []
        self._refreshing = threading.Lock()  # or a slow reading could replace a newer one

    @property
    def reasons(self) -> list[Reason]:
        return [*self._of_all, *self._of_production]

    def watch(self, recipe: Recipe, released: bool) -> None:
        """Without a released model nothing is produced, and reference runs check nothing."""
        self._released_for = recipe if released else None
        self.refresh()

    def refresh(self) -> None:
        with self._refreshing, self._database.reading() as connection:
            self._read(connection)

    def require_none_against(self, connection: Connection, starts: Sequence[Start]) -> None:
        with self._refreshing:
            self._read(connection)
        producing = any(start.purpose is Purpose.PRODUCTION for start in starts)
        if reasons := self.reasons if producing else self._of_all:
            raise StationError(*reasons)

    def follow(self, connection: Connection, result: Result) -> None:
        if (recipe := self._released_for) is None:
            return
        if result.start.purpose is Purpose.REFERENCE:
            note_check(connection, result, locks=recipe.stops.reference_hours is not None)
        elif recipe.stops.failures_in_a_row:
            stop_after_failures(connection, result, recipe.stops.failures_in_a_row)

    def close(self) -> None:
        self._database.close()

    def _read(self, connection: Connection) -> None:
        self._of_all = below_reserve(self._database, self._storage)
        found = [stop.cause for stop in active_stops(connection, self._source)]
        if recipe := self._released_for:
            found += overdue(connection, recipe, self._source)
        self._of_production = found

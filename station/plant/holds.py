"""Asking the plant, while a motor runs, whether another station holds it."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from sqlalchemy import exists, select

from config.reasons import StationError
from station.plant.connection import Plant
from station.plant.layout import hold_changes
from station.records.entries import Purpose, Start
from station.records.motors import Motor, Origins

log = logging.getLogger(__name__)

PATIENCE_S = 0.5  # from the start, so it has passed before a motor's test is over

_clearances = hold_changes.alias()
_STANDING = select(hold_changes.c.placed_by_test_id, hold_changes.c.station).where(
    hold_changes.c.held,
    # One that was itself taken over would come back to the station that has cleared its own.
    hold_changes.c.reason.is_(None),
    ~exists().where(
        _clearances.c.placed_by_test_id == hold_changes.c.placed_by_test_id, ~_clearances.c.held
    ),
)


class PlantHolds:
    def __init__(self, plant: Plant) -> None:
        self._plant = plant

    def ask(self, starts: Sequence[Start]) -> Callable[[Start], Origins]:
        """Gives the way to each answer, which is empty where the plant gave none in time."""
        # Another station may have made up the same serial for another motor.
        known = [s for s in starts if s.purpose is Purpose.PRODUCTION and not s.serial_made_up]
        answers: dict[str, Origins] = {}
        until = time.monotonic() + PATIENCE_S
        # A daemon, so that a server which never answers cannot keep the program from ending.
        asking = threading.Thread(target=self._ask, args=(known, answers), daemon=True)
        asking.start()

        def answer(start: Start) -> Origins:
            asking.join(max(0.0, until - time.monotonic()))
            return answers.get(start.id, {})

        return answer

    def _ask(self, starts: Sequence[Start], answers: dict[str, Origins]) -> None:
        if not starts:
            return
        try:
            with self._plant.reading() as connection:
                for start in starts:
                    own = _STANDING.where(Motor.of(start).rows_in(hold_changes))
                    answers[start.id] = {row[0]: row.station for row in connection.execute(own)}
        except StationError as failure:
            serials = ", ".join(start.serial for start in starts)
            log.warning("Other stations' holds on %s are unknown. %s", serials, failure)

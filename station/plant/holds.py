"""Asking the plant, while a motor runs, whether another station holds it."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from sqlalchemy import exists, func, select

from station.plant.connection import Plant
from station.plant.layout import hold_changes
from station.records.entries import Purpose, Start
from station.records.motors import Origins

log = logging.getLogger(__name__)

PATIENCE_S = 0.5  # from the start, so it has passed before a motor's test is over
# Or each test would leave a thread and a connection waiting behind a locked table.
GIVING_UP = "SET LOCAL statement_timeout = '3s'"

_clearances = hold_changes.alias()
_STANDING = select(hold_changes.c.after_test_id, hold_changes.c.station).where(
    hold_changes.c.held,
    # One that was itself taken over would come back to the station that has cleared its own.
    hold_changes.c.reason.is_(None),
    ~exists().where(
        _clearances.c.placed_by_test_id == hold_changes.c.placed_by_test_id,
        ~_clearances.c.held,
        _clearances.c.number > hold_changes.c.number,  # a restored station knows no later one
    ),
)


class PlantHolds:
    def __init__(self, plant: Plant) -> None:
        self._plant = plant
        self.unanswered = False  # about the last motor

    def ask(self, starts: Sequence[Start], case_matters: bool) -> Callable[[Start], Origins]:
        """Gives the way to each answer, which is empty where the plant gave none in time."""
        # Another station may have made up the same serial for another motor.
        known = [s for s in starts if s.purpose is Purpose.PRODUCTION and not s.serial_made_up]
        answers: dict[str, Origins] = {start.id: {} for start in starts if start not in known}
        until = time.monotonic() + PATIENCE_S
        # A daemon, so that a server which never answers cannot keep the program from ending.
        asking = threading.Thread(
            target=self._ask, args=(known, case_matters, answers), daemon=True
        )
        asking.start()

        def answer(start: Start) -> Origins:
            asking.join(max(0.0, until - time.monotonic()))
            found = answers.get(start.id)
            self.unanswered = found is None
            if self.unanswered:
                log.warning("Other stations' holds on %s are unknown.", start.serial)
            return found or {}

        return answer

    def _ask(
        self, starts: Sequence[Start], case_matters: bool, answers: dict[str, Origins]
    ) -> None:
        if not starts:
            return
        try:
            with self._plant.reading() as connection:
                connection.exec_driver_sql(GIVING_UP)
                for start in starts:
                    own = _STANDING.filter_by(motor_type=start.motor_type, source=start.source)
                    own = own.where(func.lower(hold_changes.c.serial) == func.lower(start.serial))
                    if case_matters:
                        own = own.filter_by(serial=start.serial)
                    answers[start.id] = {row[0]: row.station for row in connection.execute(own)}
        except Exception as failure:  # whatever it is, it must not abort the running test
            log.warning("The plant could not be asked for holds: %s", failure)

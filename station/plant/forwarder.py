"""The thread that keeps a station and its plant in step. No test ever waits for it."""

import logging
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from config.reasons import Reason, StationError, reason
from config.settings import Settings
from station.plant.connection import Plant
from station.plant.delivery import deliver
from station.plant.outbox import running_test, waiting_tests
from station.plant.releases import Follower
from station.records.database import Database

log = logging.getLogger(__name__)

EVERY_S = 1.0
RETRY_S = 5.0
LAST_TRY_S = 2.0
GIVE_WAY_S = 5.0  # at most, since a test that could not be stored looks as if it still ran
LOOK_S = 0.05


@dataclass(frozen=True)
class LinkState:
    reached: bool | None = None  # None: not tried yet
    waiting: int = 0  # tests
    trouble: tuple[Reason, ...] = ()


class Forwarder:
    def __init__(self, home: Path, settings: Settings, database: Database) -> None:
        self.plant = Plant(home, settings)
        self.follower = Follower(home, settings, self.plant, database)
        self.state = LinkState()
        self._settings, self._database = settings, database
        self._closing = threading.Event()
        self._given_up = threading.Event()
        # A daemon, so that a server which never answers cannot keep the program from ending.
        self._thread = threading.Thread(target=self._run, name="forwarder", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(LAST_TRY_S)
        self._given_up.set()

    def _run(self) -> None:
        try:
            while not self._closing.is_set():
                if not self._step(follow=self._settings.plant.follow_releases):
                    self._closing.wait(EVERY_S if self.state.reached else RETRY_S)
            while not self._given_up.is_set() and self._step(follow=False):
                pass
        finally:
            self.plant.close()

    def _give_way(self) -> None:
        """A batch competes for the interpreter, so it begins after a test and not during one."""
        running, until = running_test(self._database), time.monotonic() + GIVE_WAY_S
        while running and running == running_test(self._database) and time.monotonic() < until:
            if self._closing.wait(LOOK_S):
                return

    def _step(self, follow: bool) -> bool:
        """Gives whether more is due at once."""
        waiting, more = self.state.waiting, False
        trouble: tuple[Reason, ...] = ()
        try:
            self._give_way()
            waiting = waiting_tests(self._database)
            more = deliver(self.plant, self._database, self._settings.name)
            waiting = waiting_tests(self._database)
            for fetched in self.follower.fetch() if follow else ():
                for each in fetched.refusal:
                    log.warning("%s", each)
        except StationError as failure:
            trouble = failure.reasons
        except Exception as failure:
            trouble = (reason("unexpected_error", detail=repr(failure)),)
        if trouble != self.state.trouble:
            log.log(
                logging.WARNING if trouble else logging.INFO,
                "%s",
                trouble[0] if trouble else "The plant database is in reach again.",
            )
        self.state = LinkState(not trouble, waiting, trouble)
        return more and not trouble

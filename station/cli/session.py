"""Opening the station from a terminal, where Ctrl-C and SIGTERM switch off before they quit."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from config.settings import load_settings, station_home
from station.active_model import model_in_file
from station.cli.output import tell
from station.logs import start_logging
from station.plant import forwarding
from station.rig import build_rig, replay_rig
from station.service import Station
from station.signals import on_quit

Outcome = TypeVar("Outcome")
POLL_S = 0.02


class Session:
    def __init__(
        self, station: Station, worker: ThreadPoolExecutor, quitting: threading.Event
    ) -> None:
        self.station, self.quitting, self._worker = station, quitting, worker

    def attend(self, work: Callable[[], Outcome], stop: Callable[[], None]) -> Outcome:
        """In another thread, so that this one can still switch off if a driver hangs."""
        running = self._worker.submit(work)
        stopped = False
        while not wait([running], POLL_S).done:
            if self.quitting.is_set() and not stopped:
                stopped = True
                stop()
        return running.result()


@contextmanager
def open_session(
    model_file: Path | None = None,
    recipe: str | None = None,
    *,
    replay: bool = False,
    real_time: bool = False,
) -> Iterator[Session]:
    home = station_home()
    settings = load_settings(home)
    start_logging(home)
    trial = model_in_file(model_file) if model_file else None
    rig = replay_rig() if replay else build_rig(settings, real_time)
    quitting = threading.Event()
    with (
        on_quit(quitting.set),
        Station(home, settings, rig, trial, recipe) as station,
        forwarding(home, settings, station.database),
        ThreadPoolExecutor(1) as worker,
    ):
        for trouble in station.start_up_trouble:
            tell(trouble)
        yield Session(station, worker, quitting)

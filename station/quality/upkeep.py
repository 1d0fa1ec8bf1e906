"""A thread that does the station's chores beside the tests."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from config.reasons import StationError

log = logging.getLogger(__name__)


@contextmanager
def repeating(
    chore: Callable[[threading.Event], object], first_after_s: float, every_s: float
) -> Iterator[None]:
    """A long chore ends early once the event that it is given is set."""
    ending = threading.Event()

    def repeat() -> None:
        wait_s = first_after_s
        while not ending.wait(wait_s):
            wait_s = every_s
            try:
                chore(ending)
            except StationError as failure:
                log.error("%s", failure)

    thread = threading.Thread(target=repeat, name="upkeep", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        thread.join()

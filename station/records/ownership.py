"""One running station to a folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from config.reasons import StationError, error
from station.records.database import Database
from station.records.journal import abort_unfinished

WAIT_S = 0.5  # for a reader that holds the lock only to tidy up


@contextmanager
def owning(home: Path, wait_s: float = WAIT_S) -> Iterator[None]:
    """The system frees the lock when its process ends, however that happens."""
    lock = FileLock(home / "station.lock", timeout=wait_s, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise error("station_running", folder=str(home)) from None
    except OSError as cause:
        raise error("records_failed", file=str(home), detail=cause.strerror) from cause
    try:
        yield
    finally:
        lock.release()


@contextmanager
def opened_records(home: Path) -> Iterator[Database]:
    """For use beside a station or without one. Tests that a dead one left are ABORTED first."""
    database = Database(home)
    try:
        database.open()
        with suppress(StationError), owning(home, wait_s=0):
            abort_unfinished(database)
        yield database
    finally:
        database.close()

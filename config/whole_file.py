"""Writing a file that is either whole or not there, even after a power cut."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from config.reasons import StationError, error
from config.settings import DATABASE_FILE


def unwritable(path: Path, detail: str) -> StationError:
    return error("output_unwritable", file=str(path), detail=detail)


def is_database(path: Path) -> bool:
    """A station's, or one of SQLite's files beside it."""
    name = Path(os.path.realpath(path)).name.lower()
    return name in (DATABASE_FILE, f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the system's refusal into one that names the file or folder."""
    try:
        yield
    except OSError as cause:
        raise unwritable(path, cause.strerror or str(cause)) from cause


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Not tempfile's: on Windows, a file moved out of that stays closed to every other user."""
    folder.mkdir(parents=True, exist_ok=True)
    (scratch := folder / f".partial-{uuid4().hex[:12]}").mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def writing_whole(path: Path) -> Iterator[Path]:
    """Gives the path to write to, in a scratch folder that is removed afterwards."""
    if is_database(path):
        raise error("database_chosen")
    with writing_to(path), scratch_in(path.parent) as scratch:
        if path.exists() and not path.is_file():  # renaming would replace a device or a pipe
            raise unwritable(path, "it is not a plain file")
        yield (partial := scratch / "content")
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)


def write_whole(path: Path, content: bytes) -> None:
    with writing_whole(path) as partial:
        partial.write_bytes(content)

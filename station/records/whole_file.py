"""Writing a file that is either whole or not there."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from config.reasons import error


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Not tempfile's: on Windows, a file moved out of that stays closed to every other user."""
    (scratch := folder / f".partial-{uuid4().hex[:12]}").mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def writing_whole(path: Path) -> Iterator[Path]:
    """Gives the path to write to, in a scratch folder that is removed afterwards."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch_in(path.parent) as scratch:
            yield (partial := scratch / "content")
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(path)
    except OSError as cause:
        raise error("export_failed", file=str(path), detail=cause.strerror or str(cause)) from cause

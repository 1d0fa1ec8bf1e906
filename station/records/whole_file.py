"""Writing a file that is either whole or not there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from config.reasons import error


@contextmanager
def writing_whole(path: Path) -> Iterator[Path]:
    """Gives the path to write to, in a scratch folder that is removed afterwards."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=path.parent) as scratch:
            yield (partial := Path(scratch) / "content")
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(path)
    except OSError as cause:
        raise error("export_failed", file=str(path), detail=cause.strerror or str(cause)) from cause

"""The limit on a file's size, checked before anything is unpacked."""

import stat
from pathlib import Path

from config.reasons import error

MAX_BYTES = 2**30


def check_size(path: Path, unpacked_bytes: int, limit: int = MAX_BYTES) -> None:
    if unpacked_bytes > limit:
        raise error(
            "file_too_large", file=str(path), size_mib=unpacked_bytes / 2**20, limit_mib=limit >> 20
        )


def check_file(path: Path, limit: int = MAX_BYTES) -> None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError) as cause:
        raise error("file_missing", file=str(path)) from cause
    except OSError as cause:
        raise error("file_unreadable", file=str(path), detail=cause.strerror) from cause
    if not stat.S_ISREG(status.st_mode):
        raise error("file_not_a_file", file=str(path))
    if not status.st_size:
        raise error("file_empty", file=str(path))
    check_size(path, status.st_size, limit)


def check_zip(path: Path, limit: int = MAX_BYTES) -> None:
    import zipfile

    with zipfile.ZipFile(path) as archive:
        check_size(path, sum(member.file_size for member in archive.infolist()), limit)

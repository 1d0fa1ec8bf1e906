"""One reader for each recording format, behind `read_channels`."""

from importlib import import_module
from pathlib import Path

from config.reasons import StationError, error
from drivers.formats.channel import Channel
from drivers.formats.size import check_file

# Modules by name, so that a format's library loads only when that format is read.
READERS = {
    ".lvm": "delimited",  # which knows an LVM header under any suffix; some files have none
    ".tdms": "tdms",
    ".mat": "mat",
    ".wav": "wav",
    ".npy": "npy",
    ".npz": "npy",
    **dict.fromkeys((".csv", ".tsv", ".txt", ".dat", ".asc", ".log", ".prn"), "delimited"),
}


def read_channels(path: Path) -> list[Channel]:
    """Everything that a file holds, in the file's own units. Raises only StationError."""
    check_file(path)
    suffix = path.suffix.lower()
    if suffix not in READERS:
        raise error("file_format_unknown", file=str(path), choices=", ".join(READERS))
    reader = import_module(f"{__name__}.{READERS[suffix]}")
    try:
        channels: list[Channel] = reader.read(path)
    except StationError:
        raise
    except MemoryError as cause:
        raise error("file_exceeds_memory", file=str(path)) from cause
    except PermissionError as cause:
        raise error("file_unreadable", file=str(path), detail=cause.strerror) from cause
    except Exception as cause:  # The libraries answer damaged bytes with every kind there is.
        detail = str(cause).rstrip(".")[:200] or type(cause).__name__
        kind = suffix[1:].upper()
        raise error("file_damaged", file=str(path), format=kind, detail=detail) from cause
    if not any(len(channel.samples) for channel in channels):
        raise error("file_no_samples", file=str(path))
    return channels

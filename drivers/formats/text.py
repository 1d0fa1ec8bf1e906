"""A text file's characters."""

from pathlib import Path

from charset_normalizer import from_bytes

from config.reasons import error

# What LabVIEW, instruments and spreadsheets write on Western and Chinese PCs.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb18030"]


def read_text(path: Path) -> str:
    match = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise error("file_not_text", file=str(path))
    return str(match)

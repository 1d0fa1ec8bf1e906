"""A text file's characters, and its lines near a position."""

from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from config.reasons import error

# What LabVIEW, instruments and spreadsheets write on Western and Chinese PCs. GB2312 stands
# for GBK, in which a Western `µs` or `µA` would also be a Chinese character.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb2312"]
MAX_LINE = 2**16


def decoded(content: bytes) -> str | None:
    # A table is no prose, so it is neither refused as untidy nor matched to a language.
    match = from_bytes(
        content, cp_isolation=ENCODINGS, threshold=1.0, language_threshold=1.0
    ).best()
    return None if match is None else str(match)


def read_text(path: Path) -> str:
    """Lines end in LF or CR LF."""
    if (text := decoded(path.read_bytes())) is None:
        raise error("file_not_text", file=str(path))
    return text if "\n" in text else text.replace("\r", "\n")


def line_end(text: str, position: int) -> int:
    """Where the next line starts."""
    return text.find("\n", position) + 1 or len(text)


def lines_from(text: str, position: int = 0) -> Iterator[tuple[int, str]]:
    """Each line with where it starts. One too long for a row is cut, to be looked at quickly."""
    while position < len(text):
        end = line_end(text, position)
        yield position, text[position : min(end, position + MAX_LINE)].rstrip("\r\n")
        position = end


def lines_before(text: str, end: int) -> Iterator[tuple[int, str]]:
    """As `lines_from`, upwards."""
    while end > 0:
        position = text.rfind("\n", 0, end - 1) + 1
        yield position, text[position : min(end, position + MAX_LINE)].rstrip("\r\n")
        end = position

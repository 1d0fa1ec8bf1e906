"""The headers of an LVM file's segments, and where each one's rows lie."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path

from config.reasons import StationError, error
from drivers.formats.dialect import Dialect, best_dialect, clock_seconds, is_comment
from drivers.formats.table import Grid, Span
from drivers.formats.text import line_end, lines_before, lines_from

SIGNATURE = "LabVIEW Measurement"
END_OF_HEADER = "***End_of_Header***"
_SPECIAL = re.compile(r"(?s)\*{3}Start_Special(?:(?!\*{3}Start_).)*?\*{3}End_Special[^\n]*")
_ROW = re.compile(r'[\t,;]?"?[-+]?\d|X_Value')
_OPENING_KEY = re.compile(rf'"?(?:{SIGNATURE}|Channels|Notes|Test_|UUT_)')

Header = dict[str, list[str]]  # a key's cells, by column


@dataclass(frozen=True)
class Signal:
    """What a segment's header says of one channel."""

    name: str
    unit: str | None
    interval_s: float | None
    index: int  # into the table
    x_index: int | None


@dataclass(frozen=True)
class SegmentHeader:
    signals: tuple[Signal, ...]
    grid: Grid
    rows: Span
    stated_rows: int  # 0: not stated
    x0_s: float | None
    stamp_s: float | None  # the date and time of its first sample
    opens_file: bool  # files get appended to one another, headers and all


def without_special_blocks(text: str) -> str:
    """They become comments, so that lines keep their numbers."""
    if _find(text, "***Start_Special***", 0) < 0:
        return text
    return _SPECIAL.sub(lambda block: "#\n" * block[0].count("\n") + "#", text)


def headers_in(path: Path, text: str) -> Iterator[SegmentHeader]:
    spans = list(_header_spans(text))
    if not spans:
        raise _bad_header(path, text, len(text))
    separator = (
        found[1] if (found := re.search(r'Separator"?([\t,;])', text[: spans[0][1]])) else "\t"
    )
    splitter = Dialect(separator)
    settings: Header = {}
    grids: dict[str, Grid] = {}  # those of the present file, by their row of names
    line, counted = 1, 0
    ends = [start for start, _ in spans[1:]] + [len(text)]
    for (start, body), end in zip(spans, ends, strict=True):
        rows = map(splitter.cells, text[start:body].split("\n"))
        header = {cells[0]: cells for cells in rows if cells}
        if SIGNATURE in header:
            settings, grids = header, {}
            if text[body:end].strip(f" \r\n#{separator}"):
                raise _bad_header(path, text, end)
            continue
        names_at, names = next(
            ((at, row) for at, row in lines_from(text, body) if _has_content(row)), (end, "")
        )
        first = line_end(text, names_at)
        cells = splitter.cells(names)
        # With commas for both marks, nothing tells 0,5 from a 0 with the comment 5.
        decimal = settings.get("Decimal_Separator", ["", "."])[1:2]
        if cells[0] != "X_Value" or (separator == "," and decimal != ["."]):
            raise _bad_header(path, text, names_at)
        line, counted = line + text.count("\n", counted, first), first
        signals, columns = _signals(header, cells, _cell(settings, "X_Columns", 1) or "One")
        if not signals:
            raise _bad_header(path, text, names_at)
        opens_file = not grids
        if names not in grids:
            grids[names] = _grid(text, first, end, separator, columns, len(cells), settings)
        lead = columns[signals[0].index]
        yield SegmentHeader(
            signals,
            grids[names],
            Span(first, _end_of_rows(text, end), line),
            int(_number(header, "Samples", lead) or 0),
            _number(header, "X0", lead),
            _stamp_s(header, lead),
            opens_file,
        )


def _bad_header(path: Path, text: str, position: int) -> StationError:
    line = text.count("\n", 0, min(position, len(text) - 1)) + 1
    return error("lvm_bad_header", file=str(path), line=line)


def _has_content(line: str) -> bool:
    return bool(line.strip(" \t,;")) and not is_comment(line)


def _end_of_rows(text: str, end: int) -> int:
    """Before the blank lines that lead to the next header, which would slow the parser."""
    last = next(position for position, line in lines_before(text, end) if _has_content(line))
    return line_end(text, last)


def _find(text: str, marker: str, position: int) -> int:
    """As str.find; looking for the one character first is fifty times quicker over samples."""
    while (position := text.find("*", position)) >= 0 and not text.startswith(marker, position):
        position += 1
    return position


def _header_spans(text: str) -> Iterator[tuple[int, int]]:
    """A header has an end mark but no start mark, so walk up to the row of samples above it."""
    previous = 0
    while (mark := _find(text, END_OF_HEADER, previous)) >= 0:
        start = text.rfind("\n", 0, mark) + 1
        for position, line in lines_before(text, start):
            if position < previous or _ROW.match(line):
                break
            if _OPENING_KEY.match(line):
                start = position
        previous = line_end(text, mark)
        yield start, previous


def _cell(header: Header, key: str, column: int) -> str:
    cells = header.get(key, [])
    return _unescaped(cells[column]) if column < len(cells) else ""


def _unescaped(cell: str) -> str:
    if "\\" not in cell:
        return cell
    return re.sub(r"\\(09|0A|0D|2C|5C)", lambda code: chr(int(code[1], 16)), cell)


def _number(header: Header, key: str, column: int) -> float | None:
    value = Dialect("\t").number(_cell(header, key, column).replace(",", "."))
    return value if value is not None and math.isfinite(value) else None


def _stamp_s(header: Header, column: int) -> float | None:
    seconds = clock_seconds(_cell(header, "Time", column))
    try:
        day = date(*map(int, re.split(r"[/-]", _cell(header, "Date", column))))
    except (ValueError, TypeError, OverflowError):
        return seconds
    return None if seconds is None else (day - date(2000, 1, 1)).days * 86_400 + seconds


def _signals(
    header: Header, names: list[str], x_columns: str
) -> tuple[tuple[Signal, ...], tuple[int, ...]]:
    """The channels, and the columns to read for them."""
    while names and not names[-1]:
        names = names[:-1]
    count = len(names) - (names[-1] == "Comment")
    signals, x_column = [], 0
    for column, name in enumerate(names[:count]):
        if name == "X_Value":
            x_column = column
            continue
        is_time = _cell(header, "X_Dimension", column).lower() in ("", "time")
        signals.append(
            Signal(
                name=_unescaped(name) or f"column {column + 1}",
                unit=_cell(header, "Y_Unit_Label", column) or None,
                interval_s=_number(header, "Delta_X", column) if is_time else None,
                index=column,
                x_index=x_column if is_time and x_columns.lower() != "no" else None,
            )
        )
    return tuple(signals), tuple(range(count))


def _grid(
    text: str,
    first: int,
    end: int,
    separator: str,
    columns: tuple[int, ...],
    width: int,
    settings: Header,
) -> Grid:
    last = [line for at, line in islice(lines_before(text, end), 6) if at >= first]
    top = [line for at, line in islice(lines_from(text, first), 3) if at < end]
    rows = [line for line in top + last if _has_content(line)]
    # Old files declare no decimal mark, and a spreadsheet changes it without saying so.
    dialect = best_dialect(rows, separator)
    if not any("." in row or "," in row for row in rows):
        dialect = Dialect(separator, "," if _cell(settings, "Decimal_Separator", 1) == "," else ".")
    # Editors strip the tabs after a channel that has ended; one short row alone is damage.
    widths = sorted(len(dialect.cells(line)) for line in last if _has_content(line))
    return Grid(dialect, columns, min([len(columns), *widths[1:2]]), max(width, len(columns) + 1))

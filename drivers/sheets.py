"""The rows of a label sheet, CSV or xlsx, under whichever line is its header."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path

from config.reasons import StationError, error
from config.wording import as_text_cell
from drivers.formats import READERS
from drivers.formats.size import check_file, check_zip

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
MAX_BYTES = 64 * 2**20
MAX_TITLE_LINES = 50
HEAD_BYTES = 8192
SEPARATORS = ",;\t|"
COLUMNS = {"file", "label", "motor", "rate_hz", "channel", "scale", "lot", "simulated"}
SYNONYMS = {
    **dict.fromkeys(("files", "filename", "file_name", "filepath", "file_path"), "file"),
    **dict.fromkeys(("rate", "ratehz", "sample_rate", "sample_rate_hz"), "rate_hz"),
    **dict.fromkeys(("文件", "文件名"), "file"),
    **dict.fromkeys(("labels", "标签"), "label"),
    **dict.fromkeys(("motor_id", "电机"), "motor"),
    "采样率": "rate_hz",
    "通道": "channel",
}
_SHEET_WORD = re.compile("|".join(["file", *map(re.escape, READERS)]).encode(), re.IGNORECASE)

Cell = str | float  # a workbook's numbers stay numbers, and so are never ambiguous
Lines = Iterator[tuple[int, list[Cell]]]


@dataclass(frozen=True, slots=True)
class Row:
    sheet: Path
    line: int
    cells: dict[str, Cell]  # by column, without the empty ones
    decimal: str  # the mark that goes with the sheet's separator
    overflows: bool  # it has cells beyond the header's


def is_sheet(path: Path) -> bool:
    """Whether a file is a label sheet rather than a recording, from its first lines."""
    suffix = path.suffix.lower()
    if suffix not in TEXT_SUFFIXES or path.stem.lower() == "manifest":
        return suffix in WORKBOOK_SUFFIXES + TEXT_SUFFIXES
    try:
        check_file(path)
        with path.open("rb") as file:
            start = file.read(HEAD_BYTES)
    except (StationError, OSError):
        return False  # reading it as a recording names the cause
    if not _SHEET_WORD.search(start.replace(b"\0", b"")):
        return False  # as for nearly every recording, and quickly
    from drivers.formats.text import decoded

    if len(start) == HEAD_BYTES:  # end at a line, so as not to end within a character
        start = start[: (start.rfind(b"\n") + 1 or HEAD_BYTES) + start.startswith(b"\xff\xfe")]
    text = (decoded(start) or "").lower()
    lines = [line for line in text.splitlines() if line.strip(f' "{SEPARATORS}')]
    for line, below in pairwise([*lines[:MAX_TITLE_LINES], ""]):
        columns = _named_in(line)
        # An instrument's preamble may say `File` or `Label` too, but over no file's name.
        if columns & {"file", "label"} and not _names_a_file(line) and _names_a_file(below):
            return True
        if "file" in columns and len(columns) > 1:
            return True
    return False


def _named_in(line: str) -> set[str]:
    return COLUMNS.intersection(map(_column, re.split(f"[{SEPARATORS}]", line)))


def _names_a_file(line: str) -> bool:
    return any(suffix in READERS for suffix in re.findall(r"\.\w+", line))


def read_sheet(path: Path) -> Iterator[Row]:
    check_file(path, MAX_BYTES)
    is_workbook = path.suffix.lower() in WORKBOOK_SUFFIXES
    try:
        for separator, lines in _worksheets(path) if is_workbook else _splittings(path):
            top = list(islice(lines, MAX_TITLE_LINES))
            # A title may say `File` too; the header is the line that names the most columns.
            known = [COLUMNS.intersection(map(_column, cells)) for _, cells in top]
            if headers := [index for index, columns in enumerate(known) if "file" in columns]:
                header = max(headers, key=lambda index: len(known[index]))
                yield from _rows(path, top[header][1], chain(top[header + 1 :], lines), separator)
                return
    except StationError:
        raise
    except Exception as cause:  # openpyxl has no one kind for a damaged workbook
        raise error("sheet_damaged", file=str(path), detail=str(cause)[:200]) from cause
    raise error("sheet_no_header", file=str(path))


def _column(heading: Cell) -> str:
    name = "_".join(re.findall(r"[^\W_]+", str(heading).casefold()))
    return SYNONYMS.get(name, name)


def _rows(
    path: Path, header: list[Cell], lines: Iterable[tuple[int, list[Cell]]], separator: str
) -> Iterator[Row]:
    columns = list(map(_column, header))
    decimal = "," if separator == ";" else "."
    for line, written in lines:
        cells = list(map(_cleaned, written))
        # The header comes again where two sheets were pasted together.
        if written == header or str(cells[0] if cells else "").startswith("# "):
            continue
        filled: dict[str, Cell] = {}
        for column, cell in zip(columns, cells, strict=False):
            differs = column and cell != "" and filled.setdefault(column, cell) != cell
            if differs and column in COLUMNS:
                raise error("sheet_column_twice", file=str(path), line=line, column=column)
        if filled:
            yield Row(path, line, filled, decimal, bool(separator) and any(cells[len(columns) :]))


def _cleaned(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    if cell.startswith("'") and as_text_cell(cell[1:]) == cell:
        return cell[1:]
    return cell.replace("\u200b", "").replace("\ufeff", "").strip()


def _splittings(path: Path) -> Iterator[tuple[str, Lines]]:
    """The text split by each separator in turn, the likeliest first."""
    from drivers.formats.text import read_text

    text = read_text(path)
    header = max(text[:HEAD_BYTES].splitlines() or [""], key=lambda line: len(_named_in(line)))
    for separator in sorted(SEPARATORS, key=header.count, reverse=True):
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        yield separator, ((rows.line_num, list(cells)) for cells in rows)


def _worksheets(path: Path) -> Iterator[tuple[str, Lines]]:
    from openpyxl import load_workbook

    check_zip(path, MAX_BYTES)
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs state too small a size
            rows = enumerate(sheet.iter_rows(values_only=True), start=1)
            yield "", ((line, list(map(_workbook_cell, values))) for line, values in rows)


def _workbook_cell(value: object) -> Cell:
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    return "" if value is None else str(value)

"""The rows of a label sheet, CSV or xlsx, under whichever line is its header."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from config.reasons import StationError, error
from drivers.formats.size import check_file, check_zip

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
MAX_BYTES = 64 * 2**20
MAX_TITLE_LINES = 50
SYNONYMS = {
    **dict.fromkeys(("files", "filename", "file_name", "filepath", "file_path"), "file"),
    **dict.fromkeys(("rate", "sample_rate", "sample_rate_hz", "ratehz"), "rate_hz"),
    "labels": "label",
    "motor_id": "motor",
}
# A spreadsheet runs a cell that starts like this as a formula, unless an apostrophe leads.
FORMULA_START = re.compile(r"'*[=+\-@\s]")

Cells = list[str | float]  # a workbook's numbers stay numbers, and so are never ambiguous


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str | float]  # by column, without the empty ones


def is_sheet(path: Path) -> bool:
    """Whether a file is a label sheet rather than a recording, from its first lines."""
    suffix = path.suffix.lower()
    if suffix not in TEXT_SUFFIXES or path.stem.lower() == "manifest":
        return suffix in WORKBOOK_SUFFIXES + TEXT_SUFFIXES
    try:
        check_file(path, MAX_BYTES)
        with path.open("rb") as file:
            start = file.read(8192).replace(b"\0", b"").lower()
    except (StationError, OSError):
        return False  # reading it as a recording names the cause
    # An instrument's preamble may name a file too, but rows of numbers follow it.
    names_files = re.search(rb"""(?:^|[\n\r,;\t|\xbb\xbf\xfe\xff])[ "'\xa0\xc2]*file""", start)
    numeric_rows = re.search(rb"""[\n\r](?:[-+\d.,;\t "e]*\d[-+.,;\t "e]*[\n\r]+){5}""", start)
    return bool(names_files and not numeric_rows)


def read_sheet(path: Path) -> Iterator[Row]:
    check_file(path, MAX_BYTES)
    is_workbook = path.suffix.lower() in WORKBOOK_SUFFIXES
    try:
        for lines in _worksheets(path) if is_workbook else _splittings(path):
            for _, cells in islice(lines, MAX_TITLE_LINES):
                columns = [_column(cell) for cell in cells]
                if "file" in columns:
                    yield from _rows(path, columns, lines)
                    return
    except StationError:
        raise
    except Exception as cause:  # openpyxl has no one kind for a damaged workbook
        raise error("sheet_damaged", file=str(path), detail=str(cause)[:200]) from cause
    raise error("sheet_no_header", file=str(path))


def _column(heading: str | float) -> str:
    name = "_".join(re.findall(r"[^\W_]+", str(heading).casefold()))
    return SYNONYMS.get(name, name)


def _rows(path: Path, columns: list[str], lines: Iterable[tuple[int, Cells]]) -> Iterator[Row]:
    for line, cells in lines:
        if [_column(cell) for cell in cells] == columns:
            continue  # the header again, where two sheets were pasted together
        filled: dict[str, str | float] = {}
        for column, cell in zip(columns, map(_cleaned, cells), strict=False):
            if column and cell != "" and filled.setdefault(column, cell) != cell:
                raise error("sheet_column_twice", file=str(path), line=line, column=column)
        if path.suffix.lower() in TEXT_SUFFIXES and any(map(_cleaned, cells[len(columns) :])):
            raise error("row_extra_cells", file=str(path), line=line)
        if filled:
            yield Row(line, filled)


def _cleaned(cell: str | float) -> str | float:
    if not isinstance(cell, str):
        return cell
    text = cell.strip().strip("\u200b\ufeff")
    return text[1:] if text.startswith("'") and FORMULA_START.match(text) else text


def _splittings(path: Path) -> Iterator[Iterator[tuple[int, Cells]]]:
    """The text split by each separator in turn; only the right one finds a `file` cell."""
    from drivers.formats.text import read_text

    text = read_text(path)
    for separator in sorted(",;\t|", key=text[:8192].count, reverse=True):
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        yield ((reader.line_num, list(cells)) for cells in reader)


def _worksheets(path: Path) -> Iterator[Iterator[tuple[int, Cells]]]:
    from openpyxl import load_workbook

    check_zip(path, MAX_BYTES)
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs state too small a size
            yield (
                (line, [_workbook_cell(value) for value in values])
                for line, values in enumerate(sheet.iter_rows(values_only=True), start=1)
            )


def _workbook_cell(value: object) -> str | float:
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    return "" if value is None else str(value)

"""Tests as a table in CSV, xlsx or JSON, written row by row. A user's text stays text."""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import select

from config.reasons import Value, error
from config.whole_file import writing_whole
from config.wording import as_text_cell
from station.quality.measured import NAMES
from station.records.database import Database
from station.records.history import FINISHED, Search
from station.records.motors import HELD_NOW
from station.records.schema import outcomes, tests

Rows = Iterator[Sequence[Value]]

USERS_TEXT = ("serial", "motor_type", "lot", "operator", "station")
OF_TESTS = (*USERS_TEXT, "nest", "attempt", "purpose", "source")
VERSIONS = ("id", "software", "recipe_digest", "model_checksum")
STORED = (*OF_TESTS, "verdict", "fault", "held", "first_pass", *VERSIONS)
COLUMNS = (*STORED, "time_utc", "reasons", *NAMES)
SHEET_ROWS = 1_048_576

# What a spreadsheet would make another number, a date or a truth value of: 007, 1E5, 3-4, MAR1.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_REWRITTEN = re.compile(
    rf"(?![1-9]\d{{0,10}}$)(?:\(?[$€.]?\d[\d.,:/%) -]*(?:e[+-]?\d+|[ap]m?)?"
    rf"|[\d/ -]*{_MONTH}[a-z]{{0,6}}[\d/ -]*(?<![a-z])|\d+[/ -]?{_MONTH}|true|false)",
    re.IGNORECASE,
)


def export_table(database: Database, search: Search, path: Path) -> int:
    """In the format that the file's ending names. Gives the number of tests."""
    if (write := WRITERS.get(path.suffix.lower().lstrip("."))) is None:
        raise error("export_format_unknown", format=path.suffix, choices=", ".join(WRITERS))
    count = 0

    def counted() -> Rows:
        nonlocal count
        for row in _rows(database, search):
            count += 1
            yield row

    with writing_whole(path) as partial:
        write(partial, counted())
    return count


def _rows(database: Database, search: Search) -> Rows:
    columns = {**dict(tests.c.items()), **dict(outcomes.c.items()), "held": HELD_NOW}
    names = (*STORED, "started_at", "reasons", "measurements")
    query = select(*(columns[name] for name in names)).select_from(FINISHED)
    query = query.where(*search.conditions()).order_by(tests.c.number)
    with database.reading() as connection:
        for *stored, at, reasons, measurements in connection.execute(query):
            codes = " ".join(each["code"] for each in reasons)
            yield (*stored, at.isoformat(), codes, *map(measurements.get, NAMES))


def _csv_text(text: str) -> str:
    return f"'{text}" if _REWRITTEN.fullmatch(text) else as_text_cell(text)


def _write_csv(path: Path, rows: Rows) -> None:
    places = [COLUMNS.index(name) for name in (*USERS_TEXT, "fault")]
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for cells in map(list, rows):
            for place in places:
                if isinstance(text := cells[place], str):
                    cells[place] = _csv_text(text)
            writer.writerow(cells)


def _write_json(path: Path, rows: Rows) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        for number, row in enumerate(rows):
            content = json.dumps(dict(zip(COLUMNS, row, strict=True)), ensure_ascii=False)
            file.write(f"{',' * bool(number)}\n{content}")
        file.write("\n]\n")


def _write_xlsx(path: Path, rows: Rows) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory() as scratch:
        book = Workbook(path, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})

        def new_sheet() -> Any:
            sheet = book.add_worksheet()
            sheet.set_column(0, len(COLUMNS) - 1, 16)
            sheet.freeze_panes(1, 1)
            sheet.write_row(0, 0, COLUMNS, bold)
            return sheet

        sheet, line = new_sheet(), 0
        try:
            for row in rows:
                if (line := line + 1) == SHEET_ROWS:
                    sheet, line = new_sheet(), 1
                for place, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(line, place, _not_markup(cell), as_text)
                    elif isinstance(cell, bool):
                        sheet.write_boolean(line, place, cell)
                    elif cell is not None:
                        sheet.write_number(line, place, cell)
        finally:
            try:
                book.close()
            except FileCreateError as cause:
                raise cause.args[0] from None


def _not_markup(text: str) -> str:
    """XlsxWriter would put a text of this form into the file as XML."""
    return f"'{text}" if text.startswith("<r>") and text.endswith("</r>") else text


WRITERS: dict[str, Callable[[Path, Rows], None]] = {
    "csv": _write_csv,
    "xlsx": _write_xlsx,
    "json": _write_json,
}

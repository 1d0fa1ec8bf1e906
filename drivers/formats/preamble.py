"""What the lines above and beside a table say: its headings, units and facts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from drivers.formats.dialect import SPACES, Dialect
from drivers.formats.facts import kind_of
from drivers.formats.layout import Layout, is_blank, names_a_quantity
from drivers.formats.table import Grid
from drivers.formats.timing import is_counter, seconds_per_unit
from drivers.formats.units import known_unit, name_and_unit

MAX_HEADING_ROWS = 3
_SETTING = re.compile(r"[:=]$|[:=,;]\s*[-+.\d]")

Entry = tuple[str, list[str]]


@dataclass(frozen=True)
class Heading:
    name: str = ""
    unit: str | None = None


def headings(layout: Layout) -> list[Heading]:
    """One for each of the grid's columns, from a row of names and perhaps one of units."""
    rows = _heading_rows(layout)
    # Further rows may describe the columns, below the units.
    for names, units in reversed(list(pairwise(rows))):
        if _is_unit_row(units):
            return [
                Heading(bare, unit.strip("()[] ") or own_unit)
                for (bare, own_unit), unit in zip(map(name_and_unit, names), units, strict=True)
            ]
    nearest = rows[-1] if rows else [""] * len(layout.grid.columns)
    return [Heading(*name_and_unit(name)) for name in nearest]


def _is_unit_row(cells: list[str]) -> bool:
    if cells[0].lower() == "sequence":
        return True
    if cells[0].lower() in ("t", "time") and len(cells) > 1:
        return False  # `Time,A` names its columns
    bracketed = all(re.fullmatch(r"[(\[].*[)\]]|", cell) for cell in cells)
    return bracketed or any(map(known_unit, cells))


def _heading_rows(layout: Layout) -> list[list[str]]:
    """The last lines above the table that have a cell over each channel."""
    grid = layout.grid
    rows: list[list[str]] = []
    for line in reversed(layout.preamble):
        cells = _heading_cells(line.lstrip("#% ") if line.startswith(("#", "%")) else line, grid)
        over = [cells[column] if column < len(cells) else "" for column in grid.columns]
        if is_blank(line) and rows and not _is_unit_row(rows[0]):
            break
        if is_blank(line) or not any(over):
            continue
        entry = next(entries_in(line, grid.dialect), None)
        if entry and entry[0].strip("#% ") in cells[0] and not _heads(over):
            continue
        names_axis = names_a_quantity(over[0]) and len(over) > 1
        is_value = re.match(r"[-+.\d]", over[-1]) and not name_and_unit(over[-1])[1]
        if _SETTING.search(over[0]) or (not names_axis and (is_value or not over[-1])):
            break
        rows.insert(0, over)
        # Above the row that names time, all is preamble; but `Second,Volt` may be units.
        if len(rows) == MAX_HEADING_ROWS or (names_axis and not _is_unit_row(over)):
            break
    return rows


def _heads(cells: list[str]) -> bool:
    """`Sample time,I` and `points,I` head columns, though a preamble has such keys too."""
    is_axis = seconds_per_unit(cells[0]) or is_counter(cells[0])
    return bool(is_axis) and len(cells) > 1 and not re.match(r"[+.]?\d", cells[1])


def _heading_cells(line: str, grid: Grid) -> list[str]:
    cells = grid.dialect.cells(line)
    if grid.most_cells == 1 and any(cells[1:]):
        return [line.strip()]
    if grid.dialect.separator == SPACES and len(cells) != grid.most_cells:
        # Names with spaces in them are set apart by more, or by another separator.
        wide = re.split(r"\s{2,}|\s*[\t,;]\s*", line.strip())
        return wide if len(wide) == grid.most_cells else cells
    return cells or [""]


def entries_in(line: str, dialect: Dialect) -> Iterator[Entry]:
    """`key,value,value`, `key: value` and `key value`, one or several to a line."""
    marks = (dialect.separator.strip(" "), ";", "\t", "," if dialect.decimal == "." else "")
    separator = next((mark for mark in marks if mark and mark in line), "\n")
    yield from entries_among(
        Dialect(separator).cells(line) if separator != "\n" else [line.strip('" ')]
    )


def entries_among(cells: Sequence[str]) -> Iterator[Entry]:
    entries: dict[str, Entry] = {}
    values: list[str] = []
    for cell in filter(None, cells):
        key, *rest = re.split(r"\s*[:=]\s*|(?<=[^\d\s])[\s,]+(?=[\d.])", cell, maxsplit=1)
        # In `Record Length,2500,Points` the last word is a unit, and gets no values.
        if kind := kind_of(key):
            values = entries.setdefault(kind, (key, []))[1]
            values.extend(value.strip() for value in rest if value.strip())
        elif "=" in cell or ": " in cell:
            values = []  # another key's
        else:
            values.append(cell)
    return (entry for entry in entries.values() if entry[1])


def preamble_entries(layout: Layout, first_row: str) -> Iterator[Entry]:
    """Keys over their values, as `Increment` over 5e-10; then keys before theirs."""
    dialect = layout.grid.dialect
    beside = [
        "" if column in layout.grid.columns else cell
        for column, cell in enumerate(dialect.cells(first_row))
    ]
    for keys, values in pairwise([*map(dialect.cells, layout.preamble), beside]):
        if not any(dialect.is_value(key) for key in keys):
            for key, value in zip(keys, values, strict=False):
                if value[:1].isdigit() or dialect.number(value) is not None:
                    yield key, [value]
    for line in layout.preamble:
        yield from entries_in(line, dialect)

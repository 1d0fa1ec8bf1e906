"""Where a text file's table lies. Its last quarter shows what a row is, whoever wrote it."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from pathlib import Path

from config.reasons import error
from drivers.formats.dialect import SPACES, Dialect, best_dialect, clock_seconds, is_comment
from drivers.formats.facts import kind_of
from drivers.formats.table import Grid
from drivers.formats.text import line_end, lines_before, lines_from
from drivers.formats.timing import is_counter, seconds_per_unit
from drivers.formats.units import known_unit, name_and_unit

MAX_PREAMBLE_LINES = 2000
MAX_FOOTER_LINES = 50
SAMPLED_ROWS = 24
MAX_NUMERIC_PREAMBLE = 4  # rows of numbers that may yet be followed by the table's heading

_NUMBER_LIKE = re.compile(
    r"(?i)[+-]?(?:\d*[.,]?\d+(?:e[+-]?\d+)?|\d{1,3}(?:[.,'\s]\d{3})+(?:[.,]\d+)?)"
)
_SUMMARY = re.compile(r"(?i)\W*(?:total|sum|mean|average|avg|min|max|rms|std|count|end|stop|eof)")


@dataclass(frozen=True)
class Layout:
    grid: Grid
    start: int  # positions in the text
    end: int
    preamble: list[str]  # every line above the table


def find_layout(path: Path, text: str) -> Layout:
    sample = _sample(text)
    dialect = _dialect(text, sample)
    rows = [cells for cells in map(dialect.cells, sample) if any(map(dialect.is_value, cells))]
    grid = _grid(dialect, rows)
    head = list(islice(lines_from(text), MAX_PREAMBLE_LINES))
    lines = [line for _, line in head]
    # An empty first column holds only the preamble's keys; further left lie notes beside rows.
    indented = grid is not None and grid.columns[0] == 1 and not any(cells[0] for cells in rows)
    first = _first_row(lines, grid, indented) if grid else None
    if grid is None or first is None:
        raise error("text_no_table", file=str(path))
    first = _with_damaged_rows(lines, first, grid)
    grid = _widened(grid, lines, first)
    return Layout(grid, head[first][0], _table_end(text, head[first][0], grid), lines[:first])


def is_blank(line: str) -> bool:
    """Nothing but separators, or a rule under a heading."""
    is_rule = not line.strip(" \t,;|-=") and ("---" in line or "===" in line)
    return is_rule or not line.strip(' \t,;|"\x1a')


def names_a_quantity(cell: str) -> bool:
    return bool(name_and_unit(cell)[1] or seconds_per_unit(cell) or is_counter(cell))


def _sample(text: str) -> list[str]:
    """Lines with digits, spread over the last quarter; of a tiny file, its last few."""
    end = len(text.rstrip(" \t\r\n,;")) if len(text) < 2**20 else len(text)
    ends = range(end, end * 3 // 4, -max(1, end // (4 * SAMPLED_ROWS)))
    lines = dict(next(lines_before(text, line_end(text, position - 1))) for position in ends)
    if len(lines) < 3:
        lines.update(islice(lines_before(text, line_end(text, end)), 3))
    return [
        line for line in lines.values() if re.search(r"(?i)\d|nan", line) and not is_comment(line)
    ]


def _dialect(text: str, sample: list[str]) -> Dialect:
    dialect = best_dialect(sample)
    if dialect.decimal == "." and dialect.separator != ",":
        # Whole numbers at the end say nothing of the decimals further up.
        whole = not any("." in line or "," in line for line in sample)
        if whole and len(re.findall(r"\d,\d", text[: 2**20])) > text.count(".", 0, 2**20):
            return replace(dialect, decimal=",")
    if sample and all(re.fullmatch(r"\s*[+-]?\d+,\d+\s*", line) for line in sample):
        return Dialect("\t", ",") if _is_one_column(text) else Dialect(",")
    return dialect


def _is_one_column(text: str) -> bool:
    """`12,5` is one number or two. The heading tells, or a zero that no whole number has."""
    above = ""
    for _, line in islice(lines_from(text), MAX_PREAMBLE_LINES):
        if re.fullmatch(r"\s*[+-]?\d+(?:,-?\d+)?\s*", line):
            break
        above = line.strip() or above
    if above and "," not in above:
        return True
    return bool(re.search(r"(?m)^\s*(?:-0,\d|[+-]?\d+,0\d)", text[: 2**20]))


def _mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    return bool(cells) and 2 * sum(1 for cell in cells if test(cell)) >= len(cells)


def _is_clock(cell: str) -> bool:
    return clock_seconds(cell) is not None


def _are_values(dialect: Dialect, cells: list[str]) -> bool:
    """In any spelling. The column is then read, so a wrong spelling is an error, not a loss."""
    if _mostly(cells, lambda cell: dialect.is_value(cell) or _NUMBER_LIKE.fullmatch(cell)):
        return True
    # `0.5 A` is a sample if it varies; `10 V` all the way down is a range setting.
    return len(set(cells)) > 3 and _mostly(
        cells, lambda cell: known_unit(_NUMBER_LIKE.sub("", cell, 1))
    )


def _grid(dialect: Dialect, rows: list[list[str]]) -> Grid | None:
    filled = [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]
    columns = tuple(column for column, cells in enumerate(filled) if _are_values(dialect, cells))
    clocks = tuple(column for column in columns if _mostly(filled[column], _is_clock))
    if columns == clocks:
        return None
    widths = Counter(map(len, rows))
    # One odd row among many is damage; it does not set the table's width.
    usual = [width for width, count in widths.items() if count > 1] or [max(widths)]
    columns = tuple(column for column in columns if column < max(usual))
    return (
        Grid(dialect, columns, min(*usual, columns[-1] + 1), max(usual), clocks)
        if columns
        else None
    )


def _read_cells(line: str, grid: Grid) -> list[str]:
    cells = grid.dialect.cells(line.lstrip("#% ") if line.startswith(("#", "%")) else line)
    return [cells[column] if column < len(cells) else "" for column in grid.columns]


def _fits(line: str, grid: Grid) -> bool:
    if line.startswith(("#", "%")) or len(grid.dialect.cells(line)) < grid.least_cells:
        return False
    cells = _read_cells(line, grid)
    return bool(cells[0]) and all(
        (clock_seconds(cell) if column in grid.clocks else grid.dialect.number(cell)) is not None
        for column, cell in zip(grid.columns, cells, strict=True)
        if cell
    )


def _is_heading(line: str, grid: Grid) -> bool:
    cells = _read_cells(line, grid)
    return any(map(names_a_quantity, cells)) and not grid.dialect.is_value(cells[0])


def _is_fact(line: str) -> bool:
    return bool(kind_of(re.split(r"[,;\t|:=]|\s[\d.]", line.replace('"', ""), maxsplit=1)[0]))


def _first_row(lines: list[str], grid: Grid, indented: bool) -> int | None:
    fitting: list[int] = []
    for index, line in enumerate(lines):
        if _fits(line, grid) and not (indented and grid.dialect.cells(line)[0]):
            fitting.append(index)
            if len(fitting) > MAX_NUMERIC_PREAMBLE:
                break
        elif _is_heading(line, grid):
            fitting.clear()
    if not fitting:  # numbers in two spellings: start at the first, so that the cell is named
        leads = (_read_cells(line, grid)[0] for line in lines)
        return next((n for n, lead in enumerate(leads) if _NUMBER_LIKE.match(lead)), None)
    # pandas heads unnamed columns 0, 1, 2; a first row of samples does not look like that.
    numbered = [str(number) for number in range(len(grid.columns))]
    is_numbering = len(numbered) > 1 and _read_cells(lines[fitting[0]], grid) == numbered
    follows_heading = any(not is_blank(line) for line in lines[: fitting[0]])
    if is_numbering and not follows_heading and len(fitting) > 1 and "." in lines[fitting[1]]:
        return fitting[1]
    return fitting[0]


def _with_damaged_rows(lines: list[str], first: int, grid: Grid) -> int:
    """A first row with a bad cell looks like a heading. Take it in, so that it is named."""
    above = [index for index in range(first) if not is_blank(lines[index])]
    while above:
        line = lines[index := above.pop()]
        if is_comment(line) or _is_fact(line) or _is_heading(line, grid) or _fits(line, grid):
            break
        cells = _read_cells(line, grid)
        if any(map(known_unit, cells)):
            break
        starts_with_number = grid.dialect.number(cells[0]) is not None and any(cells[1:])
        heading = lines[above[-1]] if above else ""
        under_heading = _is_heading(heading, grid) and not _is_fact(heading)
        fills_heading = all(_read_cells(heading, grid)) and (any(cells[1:]) or len(cells) == 1)
        is_wording = len(set(cells)) > 1 and not any(map(grid.dialect.is_value, cells))
        has_own_key = grid.columns[0] > 0 and grid.dialect.cells(line)[0]
        if (
            has_own_key
            or is_wording
            or not (starts_with_number or (under_heading and fills_heading))
        ):
            break
        first = index
    return first


def _widened(grid: Grid, lines: list[str], first: int) -> Grid:
    """With the headed columns that end before the last quarter: shorter channels."""
    cells = grid.dialect.cells(lines[first])
    above = [grid.dialect.cells(line) for line in lines[:first] if not is_blank(line)]
    heading = above[-1] if above else []
    shorter = {
        column
        for column, (name, cell) in enumerate(zip(heading, cells, strict=False))
        if column > grid.columns[0] and name and grid.dialect.number(cell) is not None
        if not kind_of(name) and name.lower() not in ("start", "t0", "x0")
    }
    # Split at spaces, a heading has more words than the table has columns.
    headed = 0 if grid.dialect.separator == SPACES else len(heading)
    has_notes = any(map(kind_of, cells[grid.most_cells :]))
    return replace(
        grid,
        columns=tuple(sorted({*grid.columns, *shorter})),
        most_cells=max(grid.most_cells, headed, len(cells) if has_notes else 0),
    )


def _table_end(text: str, start: int, grid: Grid) -> int:
    """Before any footer. A last row that is merely damaged stays, to be named."""
    end = len(text)
    for position, line in islice(lines_before(text, end), MAX_FOOTER_LINES):
        cells = [cell for cell in grid.dialect.cells(line) if cell]
        if position <= start or (
            cells and re.fullmatch(r"[-+.,]?\d\S*", _read_cells(line, grid)[0])
        ):
            break
        if _fits(line, grid) or "\0" in line:
            break
        is_remark = len(cells) == 1 < len(grid.columns) and " " in cells[0]
        if is_blank(line) or is_comment(line) or is_remark or _SUMMARY.match(line):
            end = position
    return end

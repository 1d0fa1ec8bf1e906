"""Rows of text as numbers, strictly: a cell is a number, is empty, or is named in an error."""

import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from pathlib import Path

import numpy as np
import pyarrow
import pyarrow.csv
from numpy.typing import NDArray

from config.reasons import error
from config.recording import Floats
from drivers.formats.dialect import SPACES, Dialect, clock_seconds, is_comment
from drivers.formats.text import MAX_LINE, line_end, lines_before, lines_from

# Arrow parses regular rows at once, and lets other threads run meanwhile. A stretch that it
# refuses is split until the odd row lies in one short enough to read cell by cell.
STRETCH = 2**21
SHORT_STRETCH = 2**12
SPLIT = 8
BATCH = 16
ROWS_COMPARED = 500
CORES = os.cpu_count()

# Arrow would swap the process's Ctrl-C handler for its own in every call, at a millisecond each.
pyarrow.enable_signal_handlers(False)


@dataclass(frozen=True)
class Grid:
    """What the rows of a table look like."""

    dialect: Dialect
    columns: tuple[int, ...]  # the cells that are read
    least_cells: int
    most_cells: int  # beyond these a row may have only empty cells
    clocks: tuple[int, ...] = ()  # those of the columns that hold a time of day


@dataclass(frozen=True)
class Span:
    """Whole lines of a text."""

    start: int
    end: int
    line: int  # the first one's number


@dataclass(frozen=True, eq=False)
class Table:
    values: Floats  # shaped (columns, rows); NaN where a cell is empty
    filled: NDArray[np.bool_]
    lines: NDArray[np.int32]  # each row's line in the file

    def rows(self, kept: NDArray[np.bool_]) -> "Table":
        return Table(self.values[:, kept], self.filled[:, kept], self.lines[kept])


def read_tables(path: Path, text: str, spans: Sequence[Span], grid: Grid) -> Iterator[Table]:
    """Short spans are parsed together, to share the cost of starting Arrow."""
    for _, group in groupby(spans, key=lambda span: span.end // STRETCH):
        near = list(group)
        pieces = [text[span.start : span.end] for span in near] if len(near) > 1 else []
        are_whole = pieces and all(piece.endswith("\n") for piece in pieces)
        if not (are_whole and (together := _at_once("".join(pieces), grid))):
            yield from (read_table(path, text, span, grid) for span in near)
            continue
        stop = 0
        for span, piece in zip(near, pieces, strict=True):
            rows = slice(stop, stop := stop + piece.count("\n"))
            lines = together.lines[rows] + (span.line - rows.start)
            yield Table(together.values[:, rows], together.filled[:, rows], lines)


def read_table(path: Path, text: str, span: Span, grid: Grid) -> Table:
    start, end, line = span.start, span.end, span.line
    if end == len(text) and _ends_mid_row(text, start, grid):
        raise error("text_cut_off", file=str(path), line=line + text.count("\n", start))
    parts = list(_parts(path, text, start, end, line, grid, STRETCH))
    return joined(parts or [_cell_by_cell(path, "", line, grid)])


def joined(tables: list[Table]) -> Table:
    if len(tables) == 1:
        return tables[0]
    return Table(
        np.concatenate([table.values for table in tables], axis=1),
        np.concatenate([table.filled for table in tables], axis=1),
        np.concatenate([table.lines for table in tables]),
    )


def _ends_mid_row(text: str, start: int, grid: Grid) -> bool:
    """Editors drop the last line break too, so the row must also fall short of those above."""
    if text.endswith(("\n", "\r")) or start >= len(text):
        return False
    lines = islice(lines_before(text, len(text)), ROWS_COMPARED)
    last, *above = [grid.dialect.cells(line) for position, line in lines if position >= start]
    if not any(last) or len(last) > grid.columns[-1] + 1:
        return False
    above = [cells for cells in above if any(cells)]
    if not above or len(last) < min(map(len, above)):
        return len(last) <= grid.columns[-1]
    endings = [cells[len(last) - 1] for cells in (last, *above) if len(cells) >= len(last)]
    decimals, *usual = (len(cell.partition(grid.dialect.decimal)[2]) for cell in endings)
    # Where the decimals vary, only many rows show how few is too few.
    enough = 4 if len(set(usual)) == 1 else ROWS_COMPARED // 2
    return len(usual) >= enough and decimals < min(usual)


def _parts(
    path: Path, text: str, start: int, end: int, line: int, grid: Grid, size: int
) -> Iterator[Table]:
    bounds = [start]
    while bounds[-1] < end:
        bounds.append(min(end, line_end(text, bounds[-1] + size)))
    spans = list(pairwise(bounds))

    def attempt(span: tuple[int, int]) -> Table | None:
        return _at_once(text[span[0] : span[1]], grid)

    with ThreadPoolExecutor(CORES) as pool:
        # In batches, so that a bad cell near the top of a huge file is named at once.
        apply = pool.map if size == STRETCH and len(spans) > 1 else map
        batches = (spans[first : first + BATCH] for first in range(0, len(spans), BATCH))
        tables = (table for batch in batches for table in apply(attempt, batch))
        for (start, stop), table in zip(spans, tables, strict=True):
            if table:
                table.lines[:] += line
                yield table
            elif size <= SHORT_STRETCH or grid.clocks:
                yield _cell_by_cell(path, text[start:stop], line, grid)
            else:
                yield from _parts(path, text, start, stop, line, grid, size // SPLIT)
            line += len(table.lines) if table else text.count("\n", start, stop)


def _at_once(rows: str, grid: Grid) -> Table | None:
    """With lines counted from 0; None unless every row is regular."""
    data, first_row = rows.encode(), next(lines_from(rows))[1]
    count = np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")) + (rows[-1] != "\n")
    separator = grid.dialect.separator
    if separator == SPACES:
        data = b"\n".join(b" ".join(row.split()) for row in data.split(b"\n"))
    names = [str(column) for column in range(len(grid.dialect.cells(first_row)))]
    if grid.clocks or len(names) < grid.least_cells or re.match(r"\s*#", first_row):
        return None
    numeric = [str(column) for column in grid.columns if column < len(names)]
    types = dict.fromkeys(numeric, pyarrow.float64())
    types |= dict.fromkeys(names[grid.most_cells :], pyarrow.null())
    with suppress(pyarrow.ArrowInvalid):
        parsed = pyarrow.csv.read_csv(
            pyarrow.BufferReader(data),
            pyarrow.csv.ReadOptions(
                column_names=names, use_threads=False, block_size=len(data) + 1
            ),
            pyarrow.csv.ParseOptions(delimiter=separator),
            pyarrow.csv.ConvertOptions(
                column_types=types,
                include_columns=list(types),
                null_values=[""],
                decimal_point=grid.dialect.decimal,
            ),
        )
        if parsed.num_rows == count:  # else blank lines were skipped
            values = np.empty((len(grid.columns), count))
            values[len(numeric) :] = np.nan
            filled = np.zeros(values.shape, bool)
            for index, column in enumerate(map(parsed.column, numeric)):
                values[index] = column.to_numpy()
                filled[index] = column.is_valid().to_numpy() if column.null_count else True
            return Table(values, filled, np.arange(count, dtype=np.int32))
    return None


def _cell_by_cell(path: Path, rows: str, first_line: int, grid: Grid) -> Table:
    values: list[float | None] = []
    lines = []
    for line, (_, row) in enumerate(lines_from(rows), start=first_line):
        cells = grid.dialect.cells(row)
        # Only in a table of one column can a bare line be an empty cell.
        if is_comment(row) or (cells in ([], [""]) and grid.least_cells > 1):
            continue
        for column in grid.columns:
            cell = cells[column] if column < len(cells) else ""
            value = clock_seconds(cell) if column in grid.clocks else grid.dialect.number(cell)
            if cell and value is None:
                shown = repr(cell[:40])[1:-1]
                raise error(
                    "text_bad_cell", file=str(path), line=line, column=column + 1, value=shown
                )
            values.append(value)
        too_few = any(cells) and len(cells) < grid.least_cells
        if too_few or any(cells[grid.most_cells :]) or len(row) >= MAX_LINE:
            expected = grid.least_cells if too_few else grid.most_cells
            raise error(
                "text_bad_row", file=str(path), line=line, found=len(cells), expected=expected
            )
        lines.append(line)
    shape = (len(lines), len(grid.columns))
    return Table(
        np.array(values, dtype=np.float64).reshape(shape).T,
        np.array([value is not None for value in values], dtype=bool).reshape(shape).T,
        np.array(lines, dtype=np.int32),
    )

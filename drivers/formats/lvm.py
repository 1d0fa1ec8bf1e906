"""LabVIEW measurement files: the blocks of one run are joined, and separate runs are not."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from config.recording import Floats
from drivers.formats.channel import Channel
from drivers.formats.columns import Axis, column_channel, shortfall
from drivers.formats.lvm_headers import SIGNATURE, SegmentHeader, headers_in, without_special_blocks
from drivers.formats.table import Table, joined, read_tables
from drivers.formats.timing import timing_of_interval, timing_of_unitless_times

DELTA_X_ROUNDING_S = 5e-7  # LabVIEW writes it with six decimals
STAMP_ROUNDING_S = 1.1e-3  # and some time stamps with three


@dataclass(frozen=True, eq=False)
class Segment:
    header: SegmentHeader
    table: Table


def has_header(text: str) -> bool:
    return text[:200].lstrip(' \t\r\n"').startswith(SIGNATURE)


def channels_in(path: Path, text: str) -> list[Channel]:
    runs: list[list[Segment]] = []
    for segment in _segments(path, without_special_blocks(text)):
        if runs and _continues(runs[-1][-1], segment):
            runs[-1].append(segment)
        else:
            runs.append([segment])
    return [
        replace(channel, group=f"run {number}" if len(runs) > 1 else None)
        for number, run in enumerate(runs, start=1)
        for channel in _run_channels(path, run)
    ]


def _segments(path: Path, text: str) -> Iterator[Segment]:
    for grid, group in groupby(headers_in(path, text), key=lambda header: header.grid):
        headers = list(group)
        tables = read_tables(path, text, [header.rows for header in headers], grid)
        for header, table in zip(headers, tables, strict=True):
            block = header.stated_rows
            table = _without_blank_lines(table, block)
            if block and header.rows.end == len(text) and not text.endswith(("\n", "\r")):
                # A last block may be short; but with no line break after it, it was cut.
                blocks = max(1, math.ceil(len(table.lines) / block))
                header = replace(header, stated_rows=blocks * block)
            yield Segment(header, table)


def _without_blank_lines(table: Table, block_rows: int) -> Table:
    """Blank lines between blocks are no lost samples."""
    if table.filled[-1].all():
        return table
    blank = ~table.filled.any(axis=0)
    rows_above = np.cumsum(~blank)
    between = rows_above % block_rows == 0 if block_rows > 1 else rows_above == 0
    return table.rows(~(blank & between))


def _start_s(segment: Segment) -> float | None:
    x_index = segment.header.signals[0].x_index
    if x_index is not None and segment.table.filled[x_index, :1].any():
        return float(segment.table.values[x_index, 0])
    return segment.header.x0_s


def _continues(earlier: Segment, later: Segment) -> bool:
    """Whether `later` begins where `earlier` ended, by its x values or else by the clock."""
    lead = earlier.header.signals[0]
    if (
        later.header.opens_file
        or later.header.signals != earlier.header.signals
        or not lead.interval_s
    ):
        return False
    step_s, rows = lead.interval_s, int(np.count_nonzero(earlier.table.filled[lead.index]))
    if not len(later.table.lines):
        return True  # a header with nothing after it: the run is cut off
    is_rounded = round(step_s, 6) == step_s and round(1 / step_s, 3) % 1 != 0
    slack_s = abs(step_s) / 2 + (rows * DELTA_X_ROUNDING_S if is_rounded else 0)
    start, next_start = _start_s(earlier) or 0.0, _start_s(later) or 0.0
    if next_start != start:
        return abs(next_start - start - rows * step_s) <= slack_s
    if earlier.header.stamp_s is None or later.header.stamp_s is None:
        return False
    slack_s += min(STAMP_ROUNDING_S, rows * step_s / 4)
    return abs(later.header.stamp_s - earlier.header.stamp_s - rows * step_s) <= slack_s


def _times(run: list[Segment], x_index: int, step_s: float) -> Floats:
    """The run's x column, carried on where a block starts its own again."""
    blocks = [run[0].table.values[x_index]]
    for segment in run[1:]:
        block = segment.table.values[x_index]
        if len(block) and len(blocks[-1]) and block[0] <= (last := np.fmax.reduce(blocks[-1])):
            block = block + (last + step_s - block[0])
        blocks.append(block)
    return blocks[0] if len(blocks) == 1 else np.concatenate(blocks)


def _run_channels(path: Path, run: list[Segment]) -> Iterator[Channel]:
    table = joined([segment.table for segment in run])
    flaws = shortfall(run[-1].header.stated_rows, len(run[-1].table.lines))
    axes: dict[int | None, Axis] = {}
    for signal in run[0].header.signals:
        stated = timing_of_interval(signal.interval_s)
        x_index = signal.x_index
        if x_index is not None and x_index not in axes and table.filled[x_index].any():
            times = _times(run, x_index, signal.interval_s or 0.0)
            axes[x_index] = Axis(times, partial(timing_of_unitless_times, stated=stated))
        clock = axes.get(x_index, stated)
        channel = column_channel(path, table, signal.index, signal.name, signal.unit, clock)
        yield replace(channel, flaws=channel.flaws + flaws)

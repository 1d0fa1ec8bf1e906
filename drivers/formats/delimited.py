"""Delimited text from any oscilloscope, logger or spreadsheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from config.reasons import StationError
from config.recording import Floats
from drivers.formats import lvm
from drivers.formats.channel import Channel, Timing
from drivers.formats.columns import Axis, column_channel, shortfall
from drivers.formats.facts import Facts, facts_from
from drivers.formats.layout import Layout, find_layout
from drivers.formats.preamble import Heading, entries_among, headings, preamble_entries
from drivers.formats.table import Span, Table, read_table
from drivers.formats.text import lines_from, read_text
from drivers.formats.timing import (
    is_counter,
    is_time_name,
    rises,
    seconds_per_unit,
    timing_of_counter,
    timing_of_times,
    timing_of_unitless_times,
)
from drivers.formats.transposed import in_place_as_saved, turned_upright
from drivers.formats.units import known_unit, symbol

ROWS_WITH_NOTES = 40  # how far down a scope writes its settings beside the samples
HALF_DAY_S = 43_200


def read(path: Path) -> list[Channel]:
    text = read_text(path)
    if lvm.has_header(text):
        return lvm.channels_in(path, text)
    if upright := turned_upright(text):
        try:
            return _channels_in(path, upright)
        except StationError as failure:
            raise StationError(*map(in_place_as_saved, failure.reasons)) from None
    return _channels_in(path, text)


def _channels_in(path: Path, text: str) -> list[Channel]:
    layout = find_layout(path, text)
    grid = layout.grid
    table = read_table(path, text, Span(layout.start, layout.end, len(layout.preamble) + 1), grid)
    top = [line for _, line in islice(lines_from(text, layout.start), ROWS_WITH_NOTES)]
    entries = list(preamble_entries(layout, top[0]))
    titles = headings(layout)
    top_cells = [grid.dialect.cells(line) for line in top]
    channels: list[Channel] = []
    for block, notes in _blocks(layout, titles):
        beside = [
            entry for cells in top_cells for part in notes for entry in entries_among(cells[part])
        ]
        facts = facts_from(entries + beside)
        channels += _block_channels(path, table, layout, block, titles, facts)
    return _told_apart(channels)


def _blocks(layout: Layout, titles: list[Heading]) -> Iterator[tuple[range, list[slice]]]:
    """Tables that stand side by side, each with the cells that hold its notes."""
    columns = layout.grid.columns
    starts = [0]
    if not any(title.name for title in titles):
        starts += [n for n in range(1, len(columns)) if columns[n] - columns[n - 1] > 2]
    for first, stop in pairwise([*starts, len(columns)]):
        left = slice(columns[first - 1] + 1 if first else 0, columns[first])
        yield range(first, stop), [left, slice(columns[-1] + 1, None)]


def _block_channels(
    path: Path, table: Table, layout: Layout, block: range, titles: list[Heading], facts: Facts
) -> Iterator[Channel]:
    times: dict[int, Axis] = {}
    others: dict[int, Axis] = {}  # sample numbers and times of day count only without times
    for index in block:
        values = table.values[index]
        leads = len(others) == index - block.start and not times and index < block[-1]
        if layout.grid.columns[index] in layout.grid.clocks:
            others[index] = Axis(values, _timing_of_clock)
        elif _counts(titles[index], values, leads):
            others[index] = Axis(values, partial(timing_of_counter, stated=facts.timing))
        elif axis := _time_axis(titles[index], values, leads, facts):
            times[index] = axis
        elif times and not titles[index].name and np.array_equal(values, times[min(times)].values):
            times[index] = times[min(times)]  # written again beside each channel
    signals = [index for index in block if index not in times and index not in others]
    names = [titles[index].name for index in signals]
    if len(facts.names) == len(signals) and not _are_distinct_names(names):
        names = list(facts.names)
    units = _stated_units(facts.units, len(signals), len(block))
    flaws = shortfall(facts.length, len(table.lines))
    for index, name, unit in zip(signals, names, units, strict=True):
        own = [axis for place, axis in times.items() if place < index][-1:] or [*times.values()]
        axes = own or sorted(others.values(), key=_doubts)
        name = name or f"column {layout.grid.columns[index] + 1}"
        unit = titles[index].unit or unit
        clock = axes[0] if axes else facts.timing
        channel = column_channel(path, table, index, name, unit and symbol(unit), clock)
        yield replace(channel, flaws=channel.flaws + flaws)


def _doubts(axis: Axis) -> tuple[bool, bool]:
    """A wall clock's jitter says nothing against samples that are numbered, at a stated rate."""
    return not axis.timing.rate_hz, axis.timing_of is _timing_of_clock


def _timing_of_clock(seconds: Floats) -> Timing:
    return timing_of_times(np.unwrap(seconds, period=HALF_DAY_S))  # over noon and midnight


def _counts(title: Heading, values: Floats, leads: bool) -> bool:
    """Sample numbers, or time in a unit that says nothing of seconds."""
    in_ticks = is_time_name(title.name) and title.unit and not known_unit(title.unit)
    if in_ticks or is_counter(title.name) or is_counter(title.unit or ""):
        return rises(values)
    return leads and not title.unit and rises(values) and np.nanmedian(np.diff(values[:99])) == 1


def _time_axis(title: Heading, values: Floats, leads: bool, facts: Facts) -> Axis | None:
    unit = known_unit(title.unit)
    if leads and unit and unit.base == "s" and rises(values):
        return Axis(values, partial(timing_of_times, unit_s=unit.size))
    unit_s = seconds_per_unit(title.name, title.unit)
    if unit_s and len(title.name) == 1 and not rises(values):
        return None  # T is also temperature and torque
    if not unit_s:
        # Under a name in any language, or none, a first column that climbs evenly is time.
        if not leads or title.unit or not rises(values):
            return None
        if title.name and (len(values) < 8 or timing_of_times(values[~np.isnan(values)]).flaw):
            return None
    if unit or (unit_s and unit_s != 1):
        return Axis(values, partial(timing_of_times, unit_s=unit_s or 1.0))
    if (stated := known_unit(facts.time_unit)) and stated.base == "s":
        return Axis(values, partial(timing_of_times, unit_s=stated.size))
    return Axis(values, partial(timing_of_unitless_times, stated=facts.timing))


def _are_distinct_names(names: list[str]) -> bool:
    generic = any(not name or known_unit(name) or name.lower() == "value" for name in names)
    return not generic and len(set(names)) == len(names)


def _stated_units(units: tuple[str, ...], channels: int, columns: int) -> list[str | None]:
    # `CH1:V CH2:A` is two units in one cell.
    parts = (part for unit in units for part in (unit.split() if ":" in unit else [unit]))
    spelled = [bare for part in parts if (bare := part.rpartition(":")[2].strip("()[]"))]
    if channels and len(spelled) in (channels, columns):
        return list(spelled[-channels:])
    known = list(dict.fromkeys(filter(known_unit, spelled))) or spelled[:1]
    # Units that cannot be matched to channels make one that no recipe takes without a scale.
    return [" or ".join(known) or None] * channels


def _told_apart(channels: list[Channel]) -> list[Channel]:
    counts = Counter(channel.name for channel in channels)
    return [
        replace(channel, name=f"{channel.name} {number}") if counts[channel.name] > 1 else channel
        for number, channel in enumerate(channels, start=1)
    ]

"""A table's column as a channel: its empty ends trimmed, and its timing checked."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np

from config.reasons import Reason, reason
from config.recording import Floats
from drivers.formats.channel import Channel, Timing
from drivers.formats.table import Table


class Axis:
    """A column of times or sample numbers. Channels that fill every row share one check."""

    def __init__(self, values: Floats, timing_of: Callable[[Floats], Timing]) -> None:
        self.values = values
        self.timing_of = timing_of

    @cached_property
    def timing(self) -> Timing:
        return self.timing_of(self.values)


def column_channel(
    path: Path, table: Table, index: int, name: str, unit: str | None, clock: Axis | Timing
) -> Channel:
    samples, filled = table.values[index], table.filled[index]
    if filled.all():
        return Channel(name, samples, unit, clock.timing if isinstance(clock, Axis) else clock)
    rows = np.flatnonzero(filled)
    timing = clock.timing_of(clock.values[rows]) if isinstance(clock, Axis) else clock
    flaws: tuple[Reason, ...] = ()
    gaps = np.flatnonzero(np.diff(rows) > 1)
    # Even times show that empty cells are a slower channel's, or just blank lines.
    if len(gaps) and (timing.flaw or not isinstance(clock, Axis)):
        line = int(table.lines[rows[gaps[0]] + 1])
        flaws = (reason("samples_missing", file=str(path), line=line, channel=name),)
    return Channel(name, samples[rows], unit, timing, flaws=flaws)


def shortfall(stated: int | None, found: int) -> tuple[Reason, ...]:
    if stated and found < stated:
        return (reason("fewer_than_stated", stated=stated, found=found),)
    return ()

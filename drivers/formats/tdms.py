"""NI TDMS files, through npTDMS."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from nptdms import TdmsFile
from nptdms.log import log_manager

from config.reasons import error
from drivers.formats.channel import Channel, Timing
from drivers.formats.facts import facts_from
from drivers.formats.size import check_size
from drivers.formats.timing import rises, seconds_per_unit, timing_of_interval, timing_of_times
from drivers.formats.units import known_unit

LEAD_IN_BYTES = 28

# It would print its own warning for the damage that is raised here as an error.
log_manager.set_level(logging.ERROR)


def read(path: Path) -> list[Channel]:
    _check_segments(path)
    # Given a name, npTDMS would trust an index file beside it, however stale.
    with path.open("rb") as file:
        tdms = TdmsFile.read(file)
    if tdms.file_status.incomplete_final_segment:
        raise error("file_cut_off", file=str(path), byte=path.stat().st_size)
    return [channel for group in tdms.groups() for channel in _channels(tdms, group)]


def _check_segments(path: Path) -> None:
    """npTDMS passes in silence over a file that ends within a segment's lead-in or metadata."""
    end = path.stat().st_size
    with path.open("rb") as file:
        while (position := file.tell()) < end:
            lead_in = file.read(LEAD_IN_BYTES)
            if not b"TDSm".startswith(lead_in[:4]):
                raise ValueError(f"no segment starts at byte {position}")
            is_big_endian = len(lead_in) > 4 and lead_in[4] & 0x40
            size = int.from_bytes(lead_in[12:20], "big" if is_big_endian else "little")
            if position + LEAD_IN_BYTES + size > end:
                raise error("file_cut_off", file=str(path), byte=end)
            file.seek(size, 1)
        file.seek(0)
        stated = TdmsFile.read_metadata(file)
    check_size(path, sum(len(channel) for group in stated.groups() for channel in group.channels()))


def _unit(channel: Any) -> str | None:
    stated = (channel.properties.get(key) for key in ("unit_string", "NI_UnitDescription", "unit"))
    return next((str(unit).strip() for unit in stated if unit), None)


def _channels(tdms: Any, group: Any) -> Iterator[Channel]:
    clocks: dict[int, Timing] = {}
    signals = []
    for channel in group.channels():
        values = channel[:]  # scaled, where DAQmx stored raw counts
        unit_s = seconds_per_unit(channel.name, _unit(channel))
        if values.dtype.kind == "M" and len(values):
            clocks[len(values)] = timing_of_times((values - values[0]) / np.timedelta64(1, "s"))
        elif values.dtype.kind in "fiu" and unit_s and rises(values):
            clocks[len(values)] = timing_of_times(values, unit_s)
        elif values.dtype.kind in "fiu":
            signals.append((channel, values))
    for channel, values in signals:
        timing = clocks.get(len(values)) or _stated_timing(tdms, group, channel)
        yield Channel(channel.name, values, _unit(channel), timing, group.name)


def _stated_timing(tdms: Any, group: Any, channel: Any) -> Timing:
    properties = {**tdms.properties, **group.properties, **channel.properties}
    increment = properties.pop("wf_increment", None)
    spelled = str(properties.get("wf_xunit_string") or "s")
    if (unit := known_unit(spelled)) and unit.base == "s" and isinstance(increment, int | float):
        timing = timing_of_interval(increment * unit.size)
        if timing.rate_hz:
            return timing
    return facts_from((key, [value]) for key, value in properties.items()).timing

"""Channels from named variables, as MAT and NumPy files hold them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drivers.formats.channel import Channel, Numbers, Timing
from drivers.formats.facts import Facts, facts_from
from drivers.formats.timing import (
    rises,
    seconds_per_unit,
    timing_of_times,
    timing_of_unitless_times,
)
from drivers.formats.units import known_unit, name_and_unit

MAX_COLUMNS = 64  # a wider matrix is a picture or a data set, not a recording

Variables = Mapping[str, NDArray[Any]]  # a struct's fields are named `struct/field`


def channels_from(variables: Variables) -> list[Channel]:
    scalars: dict[str, list[tuple[str, list[object]]]] = {}
    vectors: dict[str, Numbers] = {}
    for name, value in variables.items():
        if value.size == 1 and value.dtype.kind in "fiuU":
            scalars.setdefault(_parent(name), []).append((_leaf(name), [value.item()]))
        elif value.dtype.kind in "fiu":
            vectors.update(_columns(name, value))

    @cache
    def facts_within(struct: str) -> Facts:
        """Its own scalars count before those further out."""
        own = facts_from(scalars.get(struct, []))
        if not struct:
            return own
        outer = facts_within(_parent(struct))
        timing = own.timing if own.timing.rate_hz else outer.timing
        time_unit = own.time_unit or outer.time_unit
        return replace(own, timing=timing, units=own.units or outer.units, time_unit=time_unit)

    lengths = Counter(map(len, vectors.values()))
    clocks = {
        name: timing
        for name, values in vectors.items()
        # A vector is time only beside another of its length.
        if lengths[len(values)] > 1
        and (timing := _timing_of(name, values, facts_within(_parent(name))))
    }
    channels = []
    for name, values in vectors.items():
        if name not in clocks:
            facts = facts_within(_parent(name))
            timing = _clock_for(name, vectors, clocks) or facts.timing
            unit = name_and_unit(_leaf(name))[1] or next(iter(facts.units), None)
            channels.append(Channel(name, values, unit, timing))
    return channels


def _parent(name: str) -> str:
    return name.rpartition("/")[0]


def _leaf(name: str) -> str:
    return name.rpartition("/")[2]


def _scopes(name: str) -> list[str]:
    """The structs around a variable, from the nearest to the file itself."""
    return [_parent(name), *_scopes(_parent(name))] if name else []


def _columns(name: str, value: NDArray[Any]) -> Iterator[tuple[str, Numbers]]:
    matrix = value.squeeze()
    if matrix.ndim == 1 and len(matrix):
        yield name, matrix
    elif matrix.ndim == 2 and 0 < min(matrix.shape) <= MAX_COLUMNS:
        columns = matrix.T if len(matrix) >= matrix.shape[1] else matrix
        for number, column in enumerate(columns, start=1):
            yield f"{name}/column {number}", column


def _timing_of(name: str, values: Numbers, facts: Facts) -> Timing | None:
    """None for a vector that is not time."""
    leaf = "t" if name == "tout" else _leaf(name)  # Simulink's
    if leaf == "column 1":
        if len(values) < 8 or not rises(values) or np.mean(values[1:] > values[:-1]) < 0.9:
            return None
        return timing_of_unitless_times(values, facts.timing)
    unit_s = seconds_per_unit(leaf)
    if not unit_s or (len(leaf) == 1 and not rises(values)):
        return None
    if name_and_unit(leaf)[1] or unit_s != 1:
        return timing_of_times(values, unit_s)
    if (stated := known_unit(facts.time_unit)) and stated.base == "s":
        return timing_of_times(values, stated.size)
    return timing_of_unitless_times(values, facts.timing)


def _clock_for(
    name: str, vectors: Mapping[str, Numbers], clocks: Mapping[str, Timing]
) -> Timing | None:
    for scope in _scopes(name):
        timings = {
            timing.rate_hz: timing
            for clock, timing in clocks.items()
            if _parent(clock) == scope and len(vectors[clock]) == len(vectors[name])
        }
        if timings:
            return timings.popitem()[1] if len(timings) == 1 else Timing()
    return None

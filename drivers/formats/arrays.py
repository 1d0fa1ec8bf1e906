"""Channels from named variables, as MAT and NumPy files hold them."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drivers.formats.channel import Channel, Numbers, Timing
from drivers.formats.facts import Facts, facts_from
from drivers.formats.timing import JITTER, rises, seconds_per_unit, timing_of_times
from drivers.formats.units import known_unit, name_and_unit

MAX_COLUMNS = 64  # a wider matrix is a picture or a data set, not a recording

Variables = Mapping[str, NDArray[Any] | str]  # a struct's fields are named `struct/field`


def channels_from(variables: Variables) -> list[Channel]:
    scalars: dict[str, list[tuple[str, list[str]]]] = {}
    vectors: dict[str, Numbers] = {}
    for name, value in variables.items():
        if isinstance(value, str) or (value.size == 1 and value.dtype.kind in "fiuU"):
            text = value if isinstance(value, str) else str(value.item())
            # A number is no typed text, so it must not look like one with grouped digits.
            text = (
                text
                if isinstance(value, str) or value.dtype.kind == "U"
                else f"{value.item():.17e}"
            )
            scalars.setdefault(_parent(name), []).append((_leaf(name), [text] if text else []))
        elif value.dtype.kind in "fiu":
            vectors.update(_columns(name, value))

    def facts_about(name: str) -> Facts:
        """The scalars of its own struct count before those further out."""
        return facts_from(
            entry for scope in reversed(_scopes(name)) for entry in scalars.get(scope, [])
        )

    clocks = {
        name: timing_of_times(values, unit_s)
        for name, values in vectors.items()
        if (unit_s := _seconds_per_unit(name, values, vectors, facts_about(name)))
    }
    channels = []
    for name, values in vectors.items():
        if name not in clocks:
            facts = facts_about(name)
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


def _seconds_per_unit(
    name: str, values: Numbers, vectors: Mapping[str, Numbers], facts: Facts
) -> float | None:
    """As for a table's column; but a vector is time only beside another of its length."""
    if sum(len(other) == len(values) for other in vectors.values()) < 2:
        return None
    if _leaf(name) == "column 1" and len(values) > 8 and rises(values):
        steps = np.diff(values.astype(np.float64))
        # Whole numbers count samples, or time in a unit that nothing states.
        return 1.0 if np.median(steps) < 1 - JITTER else None
    stated = known_unit(facts.time_unit)
    unit = name_and_unit(_leaf(name))[1] or (facts.time_unit if stated else None)
    return seconds_per_unit("t" if name == "tout" else _leaf(name), unit)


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

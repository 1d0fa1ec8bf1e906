"""Stored measurements as arrays: a row for each motor and a column for each quantity."""

from collections.abc import Mapping, Sequence

import numpy as np

from config.recording import Floats
from models.measurements.quantities import START_UP

NAMES = tuple(quantity.name for quantity in START_UP)
UNITS = {quantity.name: quantity.unit for quantity in START_UP}


def as_array(rows: Sequence[Mapping[str, float]]) -> Floats:
    """NaN where a quantity could not be measured."""
    cells = [[row.get(name, np.nan) for name in NAMES] for row in rows]
    return np.array(cells, dtype=float).reshape(len(rows), len(NAMES))

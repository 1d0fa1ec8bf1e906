"""MATLAB files. Version 7.3 is HDF5, and has a reader of its own."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drivers.formats.arrays import channels_from
from drivers.formats.channel import Channel
from drivers.formats.mat_elements import BYTE_ORDERS, HEADER_BYTES, unpacked


def read(path: Path) -> list[Channel]:
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if header.endswith(b"\x00\x02IM") or header.startswith((b"MATLAB 7.3", b"\x89HDF")):
        from drivers.formats.mat_hdf5 import variables_in

        return channels_from(variables_in(path))

    from scipy.io import loadmat

    order = BYTE_ORDERS.get(header[-4:])
    if not order and 0 not in header[:4]:  # version 4 has no header, and starts with a zero
        raise ValueError("it has no MATLAB header")
    stored = loadmat(io.BytesIO(unpacked(path, order) if order else path.read_bytes()))
    names = [name for name in stored if not name.startswith("__")]
    return channels_from(dict(pair for name in names for pair in _flatten(name, stored[name])))


def _flatten(name: str, value: object) -> Iterator[tuple[str, NDArray[Any]]]:
    if not isinstance(value, np.ndarray):
        return  # a sparse matrix
    if not (value.dtype.names or value.dtype.hasobject):
        yield name, value
        return
    for number, element in enumerate(value.ravel(order="F"), start=1):
        place = name if value.size == 1 else f"{name}/{number}"
        if value.dtype.names:
            for field in value.dtype.names:
                yield from _flatten(f"{place}/{field}", element[field])
        else:
            yield from _flatten(place, element)

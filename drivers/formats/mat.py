"""MATLAB files. Version 7.3 is HDF5, and has a reader of its own."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from config.reasons import error
from drivers.formats.arrays import channels_from
from drivers.formats.channel import Channel
from drivers.formats.size import check_size

HEADER_BYTES = 128
COMPRESSED = 15
BYTE_ORDERS = {b"\x00\x01IM": "<", b"\x01\x00MI": ">"}  # version 5, as its header ends


def read(path: Path) -> list[Channel]:
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if header.startswith((b"MATLAB 7.3", b"\x89HDF")):
        from drivers.formats.mat_hdf5 import variables_in

        return channels_from(variables_in(path))

    from scipy.io import loadmat

    if order := BYTE_ORDERS.get(header[-4:]):
        check_size(path, sum(_unpacked_sizes(path, order)))
    stored = loadmat(path, appendmat=False)
    names = [name for name in stored if not name.startswith("__")]
    return channels_from(dict(pair for name in names for pair in _flatten(name, stored[name])))


def _unpacked_sizes(path: Path, order: str) -> Iterator[int]:
    """Each variable starts with its size, so a few bytes of each tell the whole."""
    end = path.stat().st_size
    with path.open("rb") as file:
        position = HEADER_BYTES
        while position < end:
            file.seek(position)
            kind, size = struct.unpack(f"{order}II", file.read(8).ljust(8, b"\0"))
            position += 8 + size
            if position > end:
                raise error("file_cut_off", file=str(path), byte=end)
            if kind == COMPRESSED:
                tag = zlib.decompressobj().decompress(file.read(1024), 8)
                size = struct.unpack(f"{order}II", tag)[1]
            elif not size:
                return  # not a variable; scipy names the damage
            yield size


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

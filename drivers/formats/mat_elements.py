"""A version 5 MAT file, unpacked and checked.

SciPy trusts the type and size in each element's tag, and one wrong byte there can crash
the whole process. So it is given only bytes whose tags fit together.
"""

import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from config.reasons import error
from drivers.formats.size import check_size

HEADER_BYTES = 128
BYTE_ORDERS = {b"\x00\x01IM": "<", b"\x01\x00MI": ">"}  # by the header's last bytes
MATRIX, COMPRESSED = 14, 15
PLAIN_TYPES = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}
CELL, STRUCT, OBJECT, SPARSE, FUNCTION, OPAQUE = 1, 2, 3, 5, 16, 17
COMPLEX_FLAG = 0x800
MAX_BLANK_TEXT = 1024


def unpacked(path: Path, order: str) -> bytes:
    places = list(_variables(path, order))
    check_size(path, sum(size for _, _, size in places))
    stored = memoryview(path.read_bytes())
    pieces: list[bytes | memoryview] = [stored[:HEADER_BYTES]]
    for kind, place, size in places:
        piece = stored[place]
        if kind == COMPRESSED:
            inflater = zlib.decompressobj()
            piece = memoryview(inflater.decompress(piece[8:], size + 1))
            if not inflater.eof:  # only there is the checksum read
                raise ValueError(f"the variable at byte {place.start} does not unpack")
        _check_matrix(piece[8:], order)
        pieces += [struct.pack(f"{order}II", MATRIX, len(piece) - 8), piece[8:]]
    return b"".join(pieces)


def _variables(path: Path, order: str) -> Iterator[tuple[int, slice, int]]:
    """Each one's type, place and unpacked size, from only its first bytes."""
    position, end = HEADER_BYTES, path.stat().st_size
    with path.open("rb") as file:
        while position < end:
            file.seek(position)
            kind, size = struct.unpack(f"{order}II", file.read(8).ljust(8, b"\0"))
            place = slice(position, position := position + 8 + size)
            if position > end:
                raise error("file_cut_off", file=str(path), byte=end)
            if kind == COMPRESSED:
                tag = zlib.decompressobj().decompress(file.read(1024), 8)
                size = struct.unpack(f"{order}II", tag)[1]
            elif kind != MATRIX:
                raise ValueError(f"no variable starts at byte {place.start}")
            yield kind, place, 8 + size


def _elements(content: memoryview, order: str) -> Iterator[tuple[int, memoryview]]:
    position = 0
    while position + 8 <= len(content):
        kind, size = struct.unpack_from(f"{order}II", content, position)
        if kind >> 16:  # a small element, with its bytes inside its tag
            kind, size, start, step = kind & 0xFFFF, kind >> 16, position + 4, 8
        else:
            start, step = position + 8, 8 + size + -size % 8
        if start + size > min(len(content), position + step):
            raise ValueError("an element is larger than its variable")
        yield kind, content[start : start + size]
        position += step


def _check_matrix(content: memoryview, order: str) -> None:
    if not content:
        return
    elements = list(_elements(content, order))
    plain = [data for kind, data in elements if kind in PLAIN_TYPES]
    inner = [data for kind, data in elements[len(plain) :] if kind == MATRIX]
    flags = struct.unpack_from(f"{order}II", plain[0])[0]
    expected = _expected_counts(flags, plain, order)
    if len(plain[0]) != 8 or len(plain) + len(inner) != len(elements):
        raise ValueError("an element has no known type")
    if (len(plain), len(inner)) != expected:
        raise ValueError("a variable's parts do not fit its class and size")
    for matrix in inner:
        _check_matrix(matrix, order)


def _expected_counts(flags: int, plain: list[memoryview], order: str) -> tuple[int, int]:
    """The plain elements and inner matrices of a class: flags, shape and name, then its own."""
    kind, is_complex = flags & 0xFF, bool(flags & COMPLEX_FLAG)
    if kind in (FUNCTION, OPAQUE):
        return (3 if kind == FUNCTION else 4), 1
    count = math.prod(struct.unpack(f"{order}{len(plain[1]) // 4}I", plain[1]))
    # Blank text may be stored as no bytes at all; anything else has a byte for each value.
    is_unbacked = kind > OBJECT and kind != SPARSE and count > max(len(plain[-1]), MAX_BLANK_TEXT)
    if not plain[1] or is_unbacked:
        raise ValueError("a variable's shape does not fit its values")
    if kind == CELL:
        return 3, count
    if kind in (STRUCT, OBJECT):
        fields = len(plain[-1]) // max(1, struct.unpack(f"{order}I", plain[-2])[0])
        if not fields and count > 1:
            raise ValueError("an array of structs has no fields")
        return (5 if kind == STRUCT else 6), count * fields
    return (6 if kind == SPARSE else 4) + is_complex, 0

"""NumPy's .npy and .npz files, never unpickled."""

import math
import zipfile
from pathlib import Path
from typing import IO, Any

from numpy.lib import format as npy_format
from numpy.typing import NDArray

from config.reasons import error
from drivers.formats.arrays import channels_from
from drivers.formats.channel import Channel
from drivers.formats.size import check_size, check_zip


def read(path: Path) -> list[Channel]:
    if path.suffix.lower() == ".npy":
        with path.open("rb") as file:
            return channels_from(_fields("samples", _array(path, file, path.stat().st_size)))
    check_zip(path)
    variables: dict[str, NDArray[Any]] = {}
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            with archive.open(member) as packed:
                array = _array(path, packed, member.file_size)
            variables |= _fields(member.filename.removesuffix(".npy"), array)
    return channels_from(variables)


def _array(path: Path, file: IO[bytes], size: int) -> NDArray[Any]:
    """The header is checked first, since NumPy allocates whatever it claims."""
    is_first_version = npy_format.read_magic(file) == (1, 0)
    read_header = (
        npy_format.read_array_header_1_0 if is_first_version else npy_format.read_array_header_2_0
    )
    shape, _, dtype = read_header(file)
    if dtype.hasobject:
        raise error("file_pickled", file=str(path))
    needed = math.prod(shape) * dtype.itemsize
    check_size(path, needed)
    if file.tell() + needed > size:
        raise error("file_cut_off", file=str(path), byte=path.stat().st_size)
    file.seek(0)
    return npy_format.read_array(file, allow_pickle=False)


def _fields(name: str, array: NDArray[Any]) -> dict[str, NDArray[Any]]:
    if array.dtype.names:
        return {f"{name}/{field}": array[field] for field in array.dtype.names}
    return {name: array}

"""The variables of a MATLAB 7.3 file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from numpy.typing import NDArray

from drivers.formats.size import check_size

# Logicals, strings and objects are stored as integers too, and are no signals.
NUMERIC_CLASSES = (b"double", b"single", b"int", b"uint")
MAX_TEXT = 200


def variables_in(path: Path) -> dict[str, NDArray[Any]]:
    with h5py.File(path, "r", locking=False) as file:
        datasets = dict(_datasets(file, "", file, set()))
        check_size(path, sum(dataset.nbytes for dataset in datasets.values()))
        return {name: _value(dataset) for name, dataset in datasets.items()}


def _class_of(node: Any) -> bytes:
    stated = node.attrs.get("MATLAB_class", b"double")
    return stated.encode() if isinstance(stated, str) else bytes(stated)


def _datasets(file: Any, name: str, node: Any, seen: set[Any]) -> Iterator[tuple[str, Any]]:
    """Through structs and cells, and never through a link or storage outside the file."""
    if node.id in seen or "MATLAB_sparse" in node.attrs or node.attrs.get("MATLAB_empty"):
        return
    seen.add(node.id)
    if isinstance(node, h5py.Group):
        for key in node:
            if not key.startswith("#") and isinstance(node.get(key, getlink=True), h5py.HardLink):
                yield from _datasets(file, f"{name}/{key}".lstrip("/"), node[key], seen)
    elif not isinstance(node, h5py.Dataset) or node.external or node.is_virtual:
        return
    elif h5py.check_ref_dtype(node.dtype):
        check_size(Path(file.filename), node.nbytes)
        is_field = "MATLAB_class" not in node.attrs  # of an array of structs
        struct, _, field = name.rpartition("/")
        for number, reference in enumerate(np.ravel(node[()]), start=1):
            place = f"{struct}/{number}/{field}" if is_field else f"{name}/{number}"
            if reference:
                yield from _datasets(file, place if node.size > 1 else name, file[reference], seen)
    elif _class_of(node).startswith(NUMERIC_CLASSES) or (
        _class_of(node) == b"char" and node.size <= MAX_TEXT
    ):
        yield name, node


def _value(dataset: Any) -> NDArray[Any]:
    stored = np.asarray(dataset[()]).T  # MATLAB's order
    if _class_of(dataset) == b"char":
        return np.array("".join(map(chr, stored.ravel())))
    return stored

"""The model file: a zip of JSON and plain arrays that ends in a checksum of all its bytes."""

import hashlib
import io
import json
import zipfile
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from config.reasons import error
from config.recipe import Recipe
from config.whole_file import write_whole
from models import stages
from models.excerpt import Evidence, feature_names
from models.guard import Guard, Signatures
from models.judging import weigh
from models.measurements.profile import MotorProfile
from models.measurements.quantities import QUANTITIES
from models.model import Model

FORMAT = 1
LARGEST_BYTES = 500_000_000
CHECKSUM_LENGTH = 64  # SHA-256 in hexadecimal, kept as the zip's comment
LIBRARIES = ("motor-station", "numpy", "scipy", "scikit-learn", "PyWavelets")

STAGES: dict[str, Any] = {
    "profile": MotorProfile,
    "scaling": stages.Scaling,
    "selection": stages.Selection,
    "projection": stages.Projection,
    "blend": stages.Blend,
    "svm": stages.Svm,
    "knn": stages.Neighbours,
    "naive_bayes": stages.NaiveBayes,
    "guard": Guard,
    "signatures": Signatures,
    "band": stages.Band,
    "grid": stages.Grid,
    "histograms": stages.Histograms,
}
_KIND_OF = {stage: kind for kind, stage in STAGES.items()}


def model_bytes(model: Model) -> bytes:
    """Equal models give equal bytes."""
    members: dict[str, bytes] = {}
    listed, plain = [], {}
    for role, value in _fields(model).items():
        if type(value) in _KIND_OF:
            values = _fields(value)
            for name in [name for name in values if isinstance(values[name], np.ndarray)]:
                np.save(array := io.BytesIO(), values.pop(name), allow_pickle=False)
                members[f"{role}/{name}.npy"] = array.getvalue()
            listed.append({"role": role, "kind": _KIND_OF[type(value)], "values": values})
        elif value is not None:
            plain[role] = value.model_dump(mode="json") if isinstance(value, Recipe) else value
    versions = {library: version(library) for library in LIBRARIES}
    index = {"format": FORMAT, "versions": versions, "model": plain, "stages": listed}

    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in {
            "model.json": json.dumps(index, indent=1).encode(),
            **members,
        }.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        archive.comment = bytes(CHECKSUM_LENGTH)
    body = packed.getvalue()[:-CHECKSUM_LENGTH]
    return body + hashlib.sha256(body).hexdigest().encode()


def checksum(content: bytes) -> str:
    return content[-CHECKSUM_LENGTH:].decode("latin-1")


def save_model(model: Model, path: Path) -> None:
    write_whole(path, model_bytes(model))


def read_model_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_BYTES:
            raise error("model_damaged", file=str(path))
        return path.read_bytes()
    except OSError as cause:
        raise error("model_unreadable", file=str(path), detail=cause.strerror) from cause


def model_from_bytes(content: bytes, file: str) -> Model:
    if hashlib.sha256(content[:-CHECKSUM_LENGTH]).hexdigest() != checksum(content):
        raise error("model_damaged", file=file)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_BYTES:
                raise error("model_damaged", file=file)
            index = json.loads(archive.read("model.json"))
            if index["format"] > FORMAT:
                raise error("model_too_new", file=file, found=index["format"], known=FORMAT)
            model = _assemble(index, archive)
        _try_out(model)
    except (zipfile.BadZipFile, LookupError, TypeError, ValueError, AttributeError) as cause:
        raise error("model_damaged", file=file) from cause
    return model


def _fields(instance: Any) -> dict[str, Any]:
    return {field.name: getattr(instance, field.name) for field in fields(instance)}


def _with_tuples(values: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in values.items()}


def _assemble(index: dict[str, Any], archive: zipfile.ZipFile) -> Model:
    parts = _with_tuples(index["model"])
    parts["recipe"] = Recipe.model_validate(parts["recipe"])
    for stage in index["stages"]:
        arrays = {
            Path(name).stem: np.load(io.BytesIO(archive.read(name)), allow_pickle=False)
            for name in archive.namelist()
            if name.startswith(f"{stage['role']}/")
        }
        parts[stage["role"]] = STAGES[stage["kind"]](**_with_tuples(stage["values"]), **arrays)
    return Model(**parts)


def _try_out(model: Model) -> None:
    """Stages that do not fit together fail here, not on the line."""
    if not (model.guard or model.classifier):
        raise ValueError("a model that cannot object would pass every motor")
    features, measurements = len(feature_names(model.signal)), len(QUANTITIES[model.signal.kind])
    weigh(Evidence(np.ones((1, features)), np.ones((1, measurements))), model, {})

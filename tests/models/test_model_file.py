import hashlib
import io
import json
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.reasons import StationError
from models.model_file import model_from_bytes, read_model_bytes
from station.active_model import DEMONSTRATION_FILE
from tests.fakes.failures import fails_with

CONTENT = DEMONSTRATION_FILE.read_bytes()


def resealed(change):
    """A file with a right checksum around changed members."""
    with zipfile.ZipFile(io.BytesIO(CONTENT)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["model.json"])
    change(index, members)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in (members | {"model.json": json.dumps(index)}).items():
            archive.writestr(name, content)
        archive.comment = bytes(64)
    body = packed.getvalue()[:-64]
    return body + hashlib.sha256(body).hexdigest().encode()


def array_bytes(array):
    np.save(saved := io.BytesIO(), array)
    return saved.getvalue()


@given(st.integers(0, len(CONTENT) - 1), st.booleans())
def test_any_changed_byte_or_cut_is_refused_by_name(at, cut):
    damaged = CONTENT[:at] + (b"" if cut else bytes([CONTENT[at] ^ 1]) + CONTENT[at + 1 :])
    with pytest.raises(StationError, match=r"fan\.model is damaged"):
        model_from_bytes(damaged, "fan.model")


def test_it_names_its_recipe_and_versions():
    def look(index, members):
        assert index["model"]["recipe"]["name"] == "dc-motor"
        assert {"motor-station", "scikit-learn"} <= set(index["versions"])

    assert model_from_bytes(resealed(look), "file").demonstration


def test_a_pickle_inside_is_never_run(tmp_path):
    class Planted:
        def __reduce__(self):
            return ((tmp_path / "ran").touch, ())

    planted = array_bytes(np.array([Planted()], dtype=object))
    with fails_with("model_damaged"):
        model_from_bytes(resealed(lambda _, m: m.update({"scaling/low.npy": planted})), "file")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("model_too_new", lambda index, _: index.update(format=99)),
        ("model_damaged", lambda _, m: m.update({"scaling/low.npy": array_bytes(np.ones(5))})),
        ("model_damaged", lambda index, _: index.update(stages=index["stages"][:1])),
        ("model_damaged", lambda i, _: i["model"]["recipe"]["signal"].update(test_seconds=1)),
    ],
)
def test_stages_that_do_not_fit_are_refused(code, change):
    with fails_with(code):
        model_from_bytes(resealed(change), "file")


def test_a_missing_file_is_named(tmp_path):
    with fails_with("model_unreadable"):
        read_model_bytes(tmp_path / "none.model")

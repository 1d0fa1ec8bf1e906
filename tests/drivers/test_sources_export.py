"""An exported source reads back as what was written."""

import csv

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.reasons import StationError, reason
from config.recipe import Files, Recipe
from config.recording import Capture, Recording
from drivers.export import FORMATS, ExportItem, write_source
from drivers.sources import list_source
from tests.drivers.formats.made_files import wave

# Its assumptions about other people's files must not touch an export.
RECIPE = Recipe(name="r", files=Files(channel="ai3", rate_hz=5000, scale=5))
SERIALS = [
    "=1+1",
    "007",
    "../x",
    "CON",
    "a\\b:c*",
    "'=x",
    " x ",
    'a,"b";\nc',
    "电机",
    "x" * 300,
    "007",
]


def item(serial="1", **fields):
    return ExportItem(Recording(wave(), 10_000.0), "A", serial, **fields)


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=25)
@given(
    samples=st.lists(st.floats(), min_size=1, max_size=50),
    rate_hz=st.sampled_from([10_000.0, 12_345.678, 1e6 / 97]),
    capture=st.none() | st.builds(Capture, *[st.none() | st.floats(-20, 20)] * 5),
    flaws=st.sampled_from([(), (reason("rows_lost", sample=7), reason("no_current"))]),
)
def test_recordings_come_back_exactly(tmp_path_factory, format, samples, rate_hz, capture, flaws):
    folder = tmp_path_factory.mktemp("export")
    recording = Recording(np.array(samples), rate_hz, capture, flaws)
    write_source(folder, [ExportItem(recording, "A", "1")], format)
    back = list_source([folder], RECIPE)[0].load()
    np.testing.assert_array_equal(back.samples, samples)
    assert (back.rate_hz, back.capture, back.flaws) == (rate_hz, capture, flaws)


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_stands_without_its_manifest(tmp_path, format):
    write_source(tmp_path, [item()], format.upper())
    back = list_source([tmp_path / f"00001_1.{format}"], Recipe(name="r"))[0].load()
    assert (back.samples.tolist(), back.rate_hz, back.flaws) == (wave().tolist(), 10_000, ())


def test_serials_stay_text(tmp_path):
    items = (
        item(each, motor=each, label="loud", simulated=True, extra={"lot": "-4", "trim": -1})
        for each in SERIALS
    )
    manifest = write_source(tmp_path / "out", items, "wav")
    examples = list_source([manifest], RECIPE)
    assert [each.motor for each in examples] == SERIALS
    assert {(each.label, each.lot, each.simulated) for each in examples} == {("loud", "-4", True)}
    assert all(len(each.load().samples) == 300 for each in examples)
    assert len(list(tmp_path.rglob("*.wav"))) == len(list(tmp_path.glob("out/0*"))) == len(SERIALS)
    with manifest.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["serial"] for row in rows[:4]] == ["'=1+1", "007", "../x", "CON"]
    assert (rows[2]["file"], rows[2]["trim"]) == ("00003_%2E%2E%2Fx.wav", "-1")


def test_an_interrupted_export_still_has_its_manifest(tmp_path):
    def items():
        yield item(simulated=True)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_source(tmp_path, items(), "csv")
    assert [each.simulated for each in list_source([tmp_path], RECIPE)] == [True]


def test_refusals(tmp_path):
    manifest = write_source(tmp_path, [item()], "csv")
    for folder, format, code in (
        (tmp_path, "wav", "export_folder_used"),
        (tmp_path / "new", "xls", "export_format_unknown"),
        (manifest / "below", "wav", "output_unwritable"),
    ):
        with pytest.raises(StationError) as raised:
            write_source(folder, [item()], format)
        assert [each.code for each in raised.value.reasons if str(each)] == [code]

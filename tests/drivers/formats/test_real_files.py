import json

import numpy as np
import pytest

from config.reasons import StationError
from config.recipe import load_recipe
from drivers.formats import read_channels
from drivers.sources import list_source

pytestmark = pytest.mark.realdata


def differences(path, expected):
    """Each way in which the file's channels are not as expected."""
    channels = read_channels(path)
    if path.name == "v73_struct.mat":  # only some of its vectors are listed
        named = {channel.name: channel for channel in channels}
        channels = [named[wanted["name"]] for wanted in expected["channels"]]
    for channel, wanted in zip(channels, expected["channels"], strict=True):
        ends = [*wanted["first"], *([wanted["last"]] if wanted["length"] else [])]
        rate_hz = wanted.get("sample_rate_hz", expected.get("sample_rate_hz"))
        found = {
            "identity": (channel.name, channel.unit, channel.group, len(channel.samples)),
            "ends": [*channel.samples[:3], *channel.samples[-1:]],
            "rate": None if channel.timing.flaw else channel.timing.rate_hz,
        }
        right = {
            "identity": (wanted["name"], wanted["unit"], wanted.get("group"), wanted["length"]),
            "ends": pytest.approx(list(np.array(ends, float)), rel=1e-12, nan_ok=True),
            "rate": rate_hz and pytest.approx(rate_hz, rel=1e-6),
        }
        yield from (
            (path.name, found[key], right[key]) for key in found if found[key] != right[key]
        )


def test_every_sample_file_reads_as_expected(shared):
    folder = shared / "data/formats"
    wrong = []
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        if expected["channels"]:
            wrong += differences(folder / name, expected)
        else:
            with pytest.raises(StationError, match="empty"):
                read_channels(folder / name)
    assert wrong == []


@pytest.mark.parametrize(
    ("name", "samples", "rate_hz", "first", "flaws"),
    [
        ("clipped-arduino.csv", 84_996, 4545.45, 0.581712, ["uneven_sampling"]),
        ("locked-rotor-step.csv", 2000, 400_000, 0.003125, ["volts_not_amperes"]),
        ("large-start-tektronix.csv", 2500, 5000, 0.0, []),
        ("universal-10V.wav", 120_000, 40_000, 0.00732421875, []),
    ],
)
def test_real_start_ups(shared, name, samples, rate_hz, first, flaws):
    [example] = list_source([shared / "data/dc-motors" / name], load_recipe())
    recording = example.load()
    assert (len(recording.samples), recording.rate_hz) == (samples, rate_hz)
    assert recording.samples[0] == first
    assert [flaw.code for flaw in recording.flaws] == flaws


def test_bearing_data_sets(shared):
    recipe = load_recipe("bearing")
    healthy, *faulty = list_source([shared / "data/cwru"], recipe)
    assert (healthy.label, healthy.motor, healthy.load().rate_hz) == ("healthy", "normal", 48_000)
    assert len(faulty) == 9
    # One array of signal size and a SampleFrequency beside it: nothing need be given.
    [bare] = list_source([shared / "data/uestc/N_800_1.mat"], recipe)
    assert (len(bare.load().samples), bare.load().rate_hz) == (262_144, 20_000)

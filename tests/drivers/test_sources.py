"""Folders, and the channel, rate and scale of what they hold."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy.io import savemat, wavfile

from config.reasons import StationError
from config.recipe import Files, Recipe, load_recipe
from drivers.labels import require_labels
from drivers.sources import list_source
from tests.drivers.formats.made_files import lvm_header, lvm_segment, saved, wave

RECIPE = load_recipe()


def make_wavs(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        wavfile.write(folder / name, 10_000, wave())


def table(folder, heading, step=1e-4):
    count = heading.count(",")
    rows = [f"{i * step:.6f}" + "".join(f",{2 * n + 2}" for n in range(count)) for i in range(20)]
    return saved(folder, "\n".join([heading, *rows, ""]))


def load(path, recipe=RECIPE, **given):
    [example] = list_source([path], recipe, **given)
    return example.load()


def failure(call, *arguments, **keywords):
    with pytest.raises(StationError) as raised:
        call(*arguments, **keywords)
    assert str(raised.value)
    return raised.value.reasons[0]


def test_subfolders_are_labels(tmp_path):
    make_wavs(tmp_path, "Healthy /1.wav", "OK/day 2/2.wav", "Loud/3.wav", "loose.wav")
    for name in ("Loud/._3.wav", "Loud/Thumbs.db", "Loud/3.png", "README.txt", "Loud/4.wfm"):
        saved(tmp_path, "x", name)
    saved(tmp_path, "file,label\nloose.wav,loud\n", "labels.csv")
    examples = list_source([tmp_path], Recipe(name="r", files=Files(good_labels=("ok",))))
    assert [(each.name.removeprefix(str(tmp_path))[-5:], each.label) for each in examples] == [
        ("1.wav", "healthy"),
        ("3.wav", "loud"),
        ("4.wfm", "loud"),
        ("2.wav", "healthy"),
        ("e.wav", None),
    ]
    assert {each.motor for each in examples} == {None}
    assert failure(examples[2].load).code == "file_format_unknown"
    assert failure(require_labels, examples).values["count"] == 1


def test_a_manifest_speaks_for_its_folder(tmp_path):
    make_wavs(tmp_path, "lot 1/a.wav", "lot 1/b.wav")
    saved(tmp_path, "file,label\nb.wav,healthy\n", "lot 1/Manifest.csv")
    [example] = list_source([tmp_path], RECIPE)
    assert (example.name, example.label) == (str(tmp_path / "lot 1/b.wav"), "healthy")
    require_labels([example])


def test_no_good_label_lists_those_found(tmp_path):
    make_wavs(tmp_path, "pass/1.wav", "NG/2.wav")
    reason = failure(require_labels, list_source([tmp_path], RECIPE))
    assert (reason.code, reason.values["labels"]) == ("no_good_label", "ng, pass")


def test_a_missing_file_does_not_stop_the_listing(tmp_path):
    make_wavs(tmp_path, "a.wav")
    gone, there = list_source([tmp_path / "gone.csv", tmp_path / "a.wav"], RECIPE)
    assert failure(gone.load).code == "file_missing"
    assert there.load().samples.tolist() == wave().tolist()


def test_an_empty_folder_is_refused(tmp_path):
    assert failure(list_source, [tmp_path], RECIPE).code == "source_empty"


@pytest.mark.parametrize(
    "given", [{"rate_hz": 0}, {"rate_hz": np.nan}, {"scale": 0}, {"scale": np.inf}]
)
def test_absurd_options_are_refused(tmp_path, given):
    assert failure(list_source, [tmp_path], RECIPE, **given).code.startswith("option_bad")


def test_loading_survives_pickling_and_threads(tmp_path):
    for seed in range(8):
        saved(tmp_path, lvm_header() + lvm_segment([wave(seed=seed)]), f"{seed}.lvm")
    examples = pickle.loads(pickle.dumps(list_source([tmp_path], RECIPE)))
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda example: example.load().samples.tolist(), examples))
    assert found == [wave(seed=seed).tolist() for seed in range(8)]


def test_a_wav_file_loads_no_other_format_library(tmp_path):
    make_wavs(tmp_path, "a.wav")
    script = (
        "import sys, pathlib, config.recipe as r, drivers.sources as s;"
        "s.list_source([pathlib.Path(sys.argv[1])], r.Recipe(name='r'))[0].load();"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert {"scipy", "h5py", "nptdms", "openpyxl", "pyarrow"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("heading", "scale", "value", "flaws"),
    [
        ("I", None, 2, []),
        ("I", -5, -10, []),
        ("I (mA)", None, 0.002, []),
        ("I (Amps)", 5, 2, []),
        ("CH1 (V)", None, 2, ["volts_not_amperes"]),
        ("Shunt voltage", None, 2, ["volts_not_amperes"]),
        ("CH1 (V)", 5, 10, []),
        ("CH1 (mV)", 5, 0.01, []),
        ("ADC (counts)", None, 2, ["unit_mismatch"]),
        ("ADC (counts)", 0.25, 0.5, []),
    ],
)
def test_units_and_scales(tmp_path, heading, scale, value, flaws):
    recording = load(table(tmp_path, f"t,{heading}"), scale=scale)
    assert recording.samples.dtype == np.float64
    assert recording.samples[0] == pytest.approx(value)
    assert [flaw.code for flaw in recording.flaws if str(flaw)] == flaws


@pytest.mark.parametrize(("unit", "value"), [("g", 2), ("mg", 0.002), ("m/s²", 2 / 9.80665)])
def test_accelerations(tmp_path, unit, value):
    recording = load(table(tmp_path, f"t,x ({unit})"), load_recipe("bearing"))
    assert (recording.samples[0], recording.flaws) == (pytest.approx(value), ())


def test_integer_wav_needs_a_scale(tmp_path):
    wavfile.write(tmp_path / "a.wav", 10_000, np.array([16384, -32768], np.int16))
    assert [flaw.code for flaw in load(tmp_path / "a.wav").flaws] == ["wav_needs_scale"]
    scaled = load(tmp_path / "a.wav", scale=10)
    assert (scaled.samples.tolist(), scaled.flaws) == ([5, -10], ())


@pytest.mark.parametrize(
    ("name", "value"), [(None, 4), ("U", 2), ("u (V)", 2), ("motor  CURRENT", 4), ("3", 6)]
)
def test_choosing_a_channel(tmp_path, name, value):
    assert load(table(tmp_path, "t,U (V),Motor current (A),CH3"), channel=name).samples[0] == value


def test_a_channel_in_doubt_is_asked_for(tmp_path):
    path = table(tmp_path, "t,I1 (A),I2 (A)")
    for name, code in ((None, "channel_ambiguous"), ("I3", "channel_unknown")):
        reason = failure(load, path, channel=name)
        assert (reason.code, reason.values["choices"]) == (code, "I1, I2")


def test_a_lone_nameless_channel_answers_to_any_name_but_not_any_number(tmp_path):
    make_wavs(tmp_path, "a.wav")
    assert len(load(tmp_path / "a.wav", channel="Current").samples) == 300
    assert failure(load, tmp_path / "a.wav", channel="2").code == "channel_unknown"


def test_a_run_is_chosen_by_name(tmp_path):
    text = lvm_header() + lvm_segment([wave(2000)]) + lvm_segment([wave(10)])
    path = saved(tmp_path, text, "a.lvm")
    assert failure(load, path, channel="ai0").code == "channel_ambiguous"
    assert [len(load(path, channel=name).samples) for name in ("run 1", "run 2/ai0")] == [2000, 10]


def test_one_signal_sized_array_needs_no_channel_but_needs_a_rate(tmp_path):
    savemat(tmp_path / "a.mat", {"rig": {"y": wave(5000)}, "gains": [1, 2, 3], "rpm": 1797})
    assert failure(load, tmp_path / "a.mat").code == "rate_missing"
    assert len(load(tmp_path / "a.mat", rate_hz=5000).samples) == 5000
    assert len(load(tmp_path / "a.mat", rate_hz=5000, channel="rig.y").samples) == 5000


def test_the_file_comes_first_then_manifest_option_and_recipe(tmp_path):
    make_wavs(tmp_path, "a.wav")
    for name in ("b.npy", "c.npy"):
        np.save(tmp_path / name, wave())
    saved(tmp_path, "file,rate_hz\na.wav,2000\nb.npy,2000\nc.npy,\n", "manifest.csv")
    recipe = Recipe(name="r", files=Files(rate_hz=4000))
    for option, last in ((3000, 3000), (None, 4000)):
        rates = [each.load().rate_hz for each in list_source([tmp_path], recipe, rate_hz=option)]
        assert rates == [10_000, 2000, last]


def test_a_given_rate_settles_the_unit_of_bare_times(tmp_path):
    path = table(tmp_path, "time,I", step=0.1)
    assert [load(path, rate_hz=given).rate_hz for given in (None, 5000, 10_000)] == [10, 10, 10_000]

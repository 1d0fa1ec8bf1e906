"""WAV, TDMS, MAT and NumPy files."""

import struct
import zipfile
import zlib

import h5py
import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from nptdms import ChannelObject, TdmsWriter
from scipy.io import savemat, wavfile

from config.reasons import StationError
from drivers.formats import READERS, read_channels
from drivers.formats.size import MAX_BYTES
from tests.drivers.formats.made_files import (
    flaw_codes,
    lvm_header,
    lvm_segment,
    refusal,
    saved,
    wave,
)

SAMPLES = wave()
TIMES = np.arange(300) / 10_000


def write_tdms(path, *channels, segments=1):
    with TdmsWriter(path) as writer:
        for _ in range(segments):
            writer.write_segment([ChannelObject("Rig", *channel) for channel in channels])
    return path


def write_mat73(path, fill):
    with h5py.File(path, "w", userblock_size=512) as file:
        fill(file)
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")
    return path


def matlab(group, name, value, kind="double"):
    group[name] = np.atleast_2d(value)
    group[name].attrs["MATLAB_class"] = np.bytes_(kind)
    return group[name]


def summary(path):
    return [(each.name, each.unit, each.timing.rate_hz) for each in read_channels(path)]


@pytest.fixture(scope="module")
def sound_files(tmp_path_factory):
    """A sound file of each format, by name."""
    folder = tmp_path_factory.mktemp("sound")
    wavfile.write(folder / "a.wav", 10_000, SAMPLES.astype(np.float32))
    write_tdms(folder / "a.tdms", ("I", SAMPLES, {"wf_increment": 1e-4}))
    savemat(folder / "a.mat", {"I": SAMPLES})
    savemat(folder / "packed.mat", {"I": SAMPLES}, do_compression=True)
    write_mat73(folder / "new.mat", lambda file: matlab(file, "I", SAMPLES))
    np.save(folder / "a.npy", SAMPLES)
    np.savez_compressed(folder / "a.npz", I=SAMPLES)
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


@pytest.mark.parametrize(
    ("subtype", "step"),
    [("PCM_U8", 2**-7), ("PCM_16", 2**-15), ("PCM_24", 2**-23), ("PCM_32", 2**-31), ("ULAW", 0.04)],
)
@pytest.mark.parametrize("container", ["WAV", "WAVEX", "RF64"])
def test_integer_wav_is_shares_of_full_scale(tmp_path, subtype, step, container):
    soundfile.write(
        tmp_path / "a.wav", np.c_[SAMPLES, -SAMPLES] / 10, 8000, subtype, format=container
    )
    _, right = read_channels(tmp_path / "a.wav")
    assert (right.name, right.unit, right.timing.rate_hz) == ("channel 2", "full scale", 8000)
    np.testing.assert_allclose(right.samples, -SAMPLES / 10, atol=step)


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_float_wav_is_as_written(tmp_path, kind):
    samples = np.array([np.nan, 108.5, -np.inf, 0.1], kind)
    wavfile.write(tmp_path / "电机.WAV", 10_000, samples)
    [channel] = read_channels(tmp_path / "电机.WAV")
    assert channel.unit is None
    np.testing.assert_array_equal(channel.samples, samples)


def test_64_bit_integer_wav(tmp_path):
    wavfile.write(tmp_path / "a.wav", 8000, np.array([2**62, -(2**63), 0], np.int64))
    [channel] = read_channels(tmp_path / "a.wav")
    assert (channel.samples.tolist(), channel.unit) == ([0.5, -1, 0], "full scale")
    cut = (tmp_path / "a.wav").read_bytes()[:-8]
    assert refusal(saved(tmp_path, cut, "a.wav")).code == "file_cut_off"


@pytest.mark.parametrize("container", ["WAVEX", "RF64"])
def test_other_wav_containers_show_a_cut(tmp_path, container):
    soundfile.write(tmp_path / "a.wav", SAMPLES / 10, 8000, "PCM_16", format=container)
    cut = (tmp_path / "a.wav").read_bytes()[:-100]
    assert refusal(saved(tmp_path, cut, "a.wav")).code == "file_cut_off"


def test_tdms_segments_properties_and_text(tmp_path):
    path = write_tdms(
        tmp_path / "a.tdms",
        ("I", SAMPLES, {"wf_increment": 0.1, "wf_xunit_string": "ms", "unit_string": "mA"}),
        ("Array", SAMPLES, {"wf_increment": 1.0}),
        ("Logged", SAMPLES, {"Sample Rate": 5000}),
        ("Notes", ["a", "b"]),
        segments=2,
    )
    assert summary(path) == [("I", "mA", 10_000), ("Array", None, None), ("Logged", None, 5000)]
    assert read_channels(path)[0].samples.tolist() == SAMPLES.tolist() * 2


@pytest.mark.parametrize(
    "times", [TIMES, np.datetime64("2024-03-01") + np.arange(300) * np.timedelta64(100, "us")]
)
def test_a_tdms_time_channel_gives_the_rate(tmp_path, times):
    path = write_tdms(tmp_path / "a.tdms", ("Time", times), ("I", SAMPLES))
    assert summary(path) == [("I", None, 10_000)]


def test_tdms_cut_just_after_a_segment(tmp_path):
    whole = write_tdms(tmp_path / "a.tdms", ("I", SAMPLES), segments=2).read_bytes()
    for extra in (2, 20, 40):
        cut = whole[: whole.index(b"TDSm", 4) + extra]
        assert refusal(saved(tmp_path, cut, "a.tdms")).code == "file_cut_off"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"I": SAMPLES, "Fs": 10_000, "note": "x"}, [("I", None, 1e4)]),
        ({"t": TIMES, "current_mA": SAMPLES}, [("current_mA", "mA", 1e4)]),
        ({"time_ms": TIMES * 1e3, "I": SAMPLES, "units": "V"}, [("I", "V", 1e4)]),
        ({"A": SAMPLES, "Tinterval": 1e-4, "Length": 300}, [("A", None, 1e4)]),
        ({"data": np.c_[TIMES, SAMPLES]}, [("data/column 2", None, 1e4)]),
        (
            {"out": {"time": TIMES, "signals": {"values": SAMPLES}}},
            [("out/signals/values", None, 1e4)],
        ),
        (
            {"fs": 1e3, "a": {"y": SAMPLES, "dt": 1e-4, "unit": "A"}, "b": {"y": SAMPLES}},
            [("a/y", "A", 1e4), ("b/y", None, 1e3)],
        ),
        (
            {"runs": np.array([SAMPLES, SAMPLES[1:]], object)},
            [("runs/1", None, None), ("runs/2", None, None)],
        ),
        (
            {"I": SAMPLES, "spectrum": SAMPLES * 1j, "picture": np.ones((99, 99))},
            [("I", None, None)],
        ),
    ],
)
def test_mat_variables(tmp_path, variables, expected):
    savemat(tmp_path / "a.mat", variables)
    assert summary(tmp_path / "a.mat") == expected


def test_mat_version_4_and_uneven_times(tmp_path):
    savemat(tmp_path / "a.mat", {"t": TIMES**1.1, "I": SAMPLES}, format="4")
    assert flaw_codes(read_channels(tmp_path / "a.mat")[0]) == ["uneven_sampling"]


def test_mat_73_structs_cells_and_links(tmp_path):
    def fill(file):
        rig = file.create_group("rig")
        matlab(rig, "current", SAMPLES)
        matlab(rig, "fs", 10_000.0)
        matlab(rig, "unit", np.array([109, 65], np.uint16), "char")
        matlab(rig, "valid", np.ones(300, np.uint8), "logical")
        rig["again"] = rig
        rig["elsewhere"] = h5py.ExternalLink("other.mat", "/")
        inner = matlab(file.create_group("#refs#"), "a", SAMPLES)
        matlab(file, "cell", np.array([inner.ref], h5py.ref_dtype), "cell")

    path = write_mat73(tmp_path / "a.mat", fill)
    assert summary(path) == [("cell", None, None), ("rig/current", "mA", 10_000)]


def test_numpy_arrays_archives_and_records(tmp_path):
    np.save(tmp_path / "rows.npy", np.array([TIMES, SAMPLES], ">f4"))
    np.savez(tmp_path / "a.npz", current=SAMPLES, rate_hz=10_000, unit="mA")
    np.save(tmp_path / "records.npy", np.rec.fromarrays([TIMES, SAMPLES], names="time,I_A"))
    assert summary(tmp_path / "rows.npy") == [("samples/column 2", None, 10_000)]
    assert summary(tmp_path / "a.npz") == [("current", "mA", 10_000)]
    assert summary(tmp_path / "records.npy") == [("samples/I_A", "A", 10_000)]


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_nothing_is_unpickled(tmp_path):
    objects = np.array([Planted(tmp_path / "ran")], object)
    np.save(tmp_path / "a.npy", objects)
    np.savez(tmp_path / "a.npz", I=SAMPLES, more=objects)
    assert {refusal(tmp_path / name).code for name in ("a.npy", "a.npz")} == {"file_pickled"}
    assert not (tmp_path / "ran").exists()


@given(data=st.data())
def test_a_cut_off_file_is_refused(tmp_path_factory, sound_files, data):
    folder = tmp_path_factory.mktemp("cut")
    for name, whole in sound_files.items():
        refusal(saved(folder, whole[: data.draw(st.integers(0, len(whole) - 1))], name))


def test_no_wrong_byte_in_a_mat_file_crashes_the_process(tmp_path):
    savemat(tmp_path / "a.mat", {"rig": {"I": SAMPLES[:2], "unit": "A"}, "fs": 1e4})
    whole, codes = (tmp_path / "a.mat").read_bytes(), set()
    for place in range(128, len(whole)):
        for byte in (b"\x00", b"\x08", b"\x0e", b"\xff"):
            try:
                read_channels(saved(tmp_path, whole[:place] + byte + whole[place + 1 :], "b.mat"))
            except StationError as failure:
                codes.add(failure.reasons[0].code)
    assert "file_damaged" in codes


@given(data=st.data())
def test_damaged_text_raises_only_station_errors(tmp_path_factory, data):
    text = (lvm_header() + lvm_segment([wave(20)])).encode()
    start = data.draw(st.sampled_from([0, text.index(b"X_Value")]))
    place = data.draw(st.integers(start, len(text)))
    damaged = text[start:place] + data.draw(st.binary(max_size=6)) + text[place + 3 :]
    try:
        channels = read_channels(saved(tmp_path_factory.mktemp("damaged"), damaged, "a.lvm"))
    except StationError as failure:
        codes = [reason.code for reason in failure.reasons]
    else:
        codes = []
        assert max(len(channel.samples) for channel in channels) <= 21
    assert "file_damaged" not in codes  # that would be an exception with no place to it


@pytest.mark.parametrize("suffix", READERS)
def test_foreign_empty_and_oversized_files(tmp_path, suffix):
    refusal(saved(tmp_path, np.random.default_rng(0).bytes(5000), f"junk{suffix}"))
    refusal(saved(tmp_path, "<html>Error 404</html>\n", f"page{suffix}"))
    path = saved(tmp_path, b"", f"a{suffix}")
    assert refusal(path).code == "file_empty"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert refusal(path).code == "file_too_large"
    path.unlink()
    assert refusal(path).code == "file_missing"


def test_the_limit_is_on_the_unpacked_size(tmp_path, sound_files):
    packed = zlib.compress(struct.pack("<II", 14, 2 * MAX_BYTES) + bytes(1000))
    old = sound_files["a.mat"][:128] + struct.pack("<II", 15, len(packed)) + packed
    saved(tmp_path, old, "old.mat")
    write_mat73(tmp_path / "new.mat", lambda file: file.create_dataset("I", (MAX_BYTES,), "f8"))
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive, archive.open("I.npy", "w") as member:
        header = {"descr": "<f8", "fortran_order": False, "shape": (MAX_BYTES,)}
        np.lib.format.write_array_header_1_0(member, header)
    assert [refusal(path).code for path in tmp_path.iterdir()] == ["file_too_large"] * 3


def test_unknown_formats_and_folders(tmp_path):
    assert refusal(saved(tmp_path, "1\n2\n", "a.wfm")).code == "file_format_unknown"
    assert refusal(tmp_path).code == "file_not_a_file"

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.io import wavfile

from config.reasons import StationError
from config.recipe import Signal
from models import motor_features
from models.features.frames import FRAME_FEATURES, frame_features
from models.features.packets import packet_energies
from models.features.windows import feature_names, window_sizes
from tests.models.plain_features import plain_features, plain_window

REFERENCE = Path(__file__).parent / "reference"
seeds = st.integers(0, 2**32 - 1)


def test_the_reference_start_up_matches():
    expected = json.loads((REFERENCE / "motor-features.json").read_text())
    rate_hz, samples = wavfile.read(REFERENCE / expected["file"])
    samples.flags.writeable = False
    found = motor_features(samples, rate_hz, expected["origin_s"])
    np.testing.assert_allclose(found, np.ravel(expected["features"]), rtol=1e-6)
    assert len(set(feature_names(Signal()))) == len(found) == 272


@given(seeds, st.integers(25, 900), st.sampled_from(["haar", "db2", "db4", "sym8", "bior3.5"]))
def test_packet_energies_equal_pywavelets_at_any_length(seed, size, wavelet):
    windows = np.random.default_rng(seed).normal(3, 1, (2, size))
    expected = [plain_window(window, wavelet)[9:] for window in windows]
    np.testing.assert_allclose(packet_energies(windows, wavelet), expected, rtol=1e-9)


@given(seeds, st.floats(0.3, 2.3))
def test_a_shorter_test_keeps_the_windows_that_fit(seed, seconds):
    samples = np.random.default_rng(seed).normal(1, 0.1, 24_000)
    sizes = window_sizes(10_000, seconds)
    assert sizes[:12] == [250] * 12
    assert 0 <= round(seconds * 10_000) - sum(sizes) < 250
    found = motor_features(samples, 10_000, 0.05, test_seconds=seconds)
    np.testing.assert_allclose(found, plain_features(samples, 500, sizes), rtol=1e-7)


@pytest.mark.parametrize("level", [0.0, 0.1, -3.87, 1e-200])
def test_a_flat_window_is_finite(level):
    found = motor_features(np.full(23_000, level), 10_000, 0).reshape(16, 17)
    assert np.isfinite(found).all()
    assert not found[:, 3:7].any()


def test_a_faster_recording_is_filtered_before_it_is_thinned():
    seconds = np.arange(100_000) / 40_000
    wanted, beyond = np.sin(2 * np.pi * 700 * seconds), np.sin(2 * np.pi * 9_000 * seconds)
    found = motor_features(2 + wanted + beyond, 40_000, 0.1).reshape(16, 17)
    np.testing.assert_allclose(found[12:, 0], 2, atol=1e-3)
    np.testing.assert_allclose(found[12:, 4], np.sqrt(0.5), atol=1e-3)


def test_too_few_samples_are_refused():
    with pytest.raises(StationError, match="too short"):
        motor_features(np.ones(22_000), 10_000, 0)


def test_frame_features_of_a_sine():
    frame = 2 * np.sin(2 * np.pi * 64 * np.arange(1024) / 1024)
    found = dict(zip(FRAME_FEATURES, frame_features(frame[None], 12_000)[0], strict=True))
    assert found["rms"] == pytest.approx(np.sqrt(2))
    assert found["crest"] == pytest.approx(np.sqrt(2))
    assert found["kurtosis"] == pytest.approx(1.5, rel=2e-3)
    assert found["energy"] == pytest.approx(2048)
    for name in ("centre_hz", "rms_hz", "peak_rate_hz"):
        assert found[name] == pytest.approx(750, rel=1e-4)
    assert found["regularity"] == pytest.approx(1, rel=1e-4)


@given(seeds, st.floats(0.01, 100))
def test_frame_shapes_do_not_depend_on_the_gain(seed, gain):
    frames = np.random.default_rng(seed).gamma(2, 1, (1, 1024))
    plain, louder = (frame_features(g * frames, 12_000)[0] for g in (1, gain))
    np.testing.assert_allclose(louder[5:11], plain[5:11], rtol=1e-9)
    np.testing.assert_allclose(louder[:5], gain * plain[:5], rtol=1e-9)
    assert plain[5] == pytest.approx(stats.skew(frames[0]), rel=2e-3)
    assert np.isfinite(frame_features(0 * frames, 12_000)).all()

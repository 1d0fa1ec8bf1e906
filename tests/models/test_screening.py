from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.signal import resample_poly

from config.reasons import Verdict
from config.recording import Capture, Recording
from drivers.sources import list_source
from models.excerpt import features_of
from models.judging import judge, judge_example
from models.onset import find_onset
from tests.support import codes, start_of

GOOD = start_of()
ONSET = find_onset(GOOD.samples, 10_000).index
NOISE = np.random.default_rng(0).normal(0, 0.002, len(GOOD.samples))
INDEX = np.arange(len(GOOD.samples))


def between(first, last, values):
    return np.where((first <= INDEX) & (last > INDEX), values, GOOD.samples)


SPOILED = {
    "noise alone": ("no_current", NOISE),
    "zeros": ("no_current", 0 * NOISE),
    "hum alone": ("no_current", NOISE + 0.02 * np.sin(INDEX * 0.0314)),
    "one code of flicker": ("no_current", 0.024 * (NOISE > 0.004)),
    "reversed": ("reversed_leads", -GOOD.samples),
    "clipped": ("clipped", GOOD.samples.clip(max=3.0)),
    "barely clipped": ("clipped", GOOD.samples.clip(max=0.93 * GOOD.samples.max())),
    "one NaN": ("not_a_number", between(9000, 9001, np.nan)),
    "infinite": ("not_a_number", between(9000, 9001, np.inf)),
    "short": ("too_short", GOOD.samples[:20_000]),
    "empty": ("too_short", GOOD.samples[:0]),
    "running throughout": ("current_before_on", NOISE + 0.25),
    "running before": ("current_before_on", between(0, ONSET, NOISE + 0.25)),
    "begins at the inrush": ("current_before_on", GOOD.samples[ONSET + 10 :]),
    "filled with zeros": ("samples_frozen", between(9000, 9200, 0)),
    "held": ("samples_frozen", between(9000, 9200, GOOD.samples[9000])),
    "3 ms of zeros": ("samples_frozen", between(9000, 9033, 0)),
    "a straight line": ("samples_frozen", between(9000, 11_000, 0.2 + INDEX * 1e-6)),
    "each sample five times": ("rate_too_slow", np.repeat(GOOD.samples[::5], 5)),
    "a false start": ("current_before_on", between(100, 400, NOISE + 1)),
    "switched off early": ("current_stopped", between(15_000, 99_000, NOISE)),
}


@pytest.mark.parametrize(("code", "samples"), SPOILED.values(), ids=SPOILED)
def test_a_spoiled_recording_is_an_error_that_says_what_to_do(demonstration, recipe, code, samples):
    judgement = judge(Recording(samples, 10_000), demonstration, recipe)
    assert (judgement.verdict, judgement.fault) == (Verdict.ERROR, None)
    assert codes(judgement.reasons) == [code]
    assert judgement.reasons[0].describe().advice


def test_a_slow_rate_is_an_error_and_a_fast_one_is_judged(demonstration, recipe):
    slow = judge(Recording(GOOD.samples[::2], 5_000), demonstration, recipe)
    assert codes(slow.reasons) == ["rate_too_slow"]
    for up, down in ((4, 1), (128, 125)):
        fast = Recording(
            resample_poly(GOOD.samples, up, down, window=("kaiser", 10)), 10_000 * up / down
        )
        assert judge(fast, demonstration, recipe).verdict is Verdict.PASS


def test_a_recording_may_end_with_the_test_or_run_on_after_power_off(demonstration, recipe):
    for samples in (GOOD.samples[: ONSET + 22_980], np.concatenate((GOOD.samples, NOISE))):
        assert judge(Recording(samples, 10_000), demonstration, recipe).verdict is Verdict.PASS


@pytest.mark.parametrize("hz", [49.95, 60])
def test_hum_that_training_never_met_fails_no_good_motor(demonstration, recipe, hz):
    turns = 2 * np.pi * hz * INDEX / 10_000
    hum = 0.04 * np.sin(turns) + 0.008 * np.sin(3 * turns) + 0.004 * np.sin(5 * turns)
    assert judge(Recording(GOOD.samples + hum, 10_000), demonstration, recipe).reasons == ()


def test_a_brush_that_lifts_is_the_motors_fault_and_no_gap(demonstration, recipe):
    lifted = Recording(between(9000, 9100, NOISE), 10_000)
    assert judge(lifted, demonstration, recipe).verdict is Verdict.FAIL


def test_a_stall_fails_even_when_cut_short(demonstration, recipe):
    stalled = start_of("locked_rotor")
    for samples in (stalled.samples, stalled.samples[:7000]):
        judgement = judge(Recording(samples, 10_000), demonstration, recipe)
        assert (judgement.verdict, judgement.fault) == (Verdict.FAIL, "locked_rotor")


def test_a_stall_on_a_coarse_daq_is_not_taken_for_clipping(demonstration, recipe):
    coarse = np.round(start_of("locked_rotor").samples / 0.024) * 0.024
    recording = Recording(coarse, 10_000, Capture(0.1, None, full_scale=50))
    assert judge(recording, demonstration, recipe).fault == "locked_rotor"


def test_a_small_motor_that_stays_on_is_noticed(demonstration, recipe):
    small = Recording(GOOD.samples / 8, 10_000, Capture(0.1, 2.42))
    assert codes(judge(small, demonstration, recipe).reasons) == ["current_after_off"]


@given(
    st.integers(0, 900),
    st.floats(0.01, 100),
    st.integers(1, 30),
    st.floats(-8, 8),
    st.floats(-0.05, 0.05),
)
def test_the_onset_ignores_gain_offset_and_a_spike(spike_at, gain, width, height_a, offset_a):
    samples = between(spike_at + 60, spike_at + 60 + width, height_a) + offset_a
    assert abs(find_onset(gain * samples, 10_000).index - ONSET) <= 2


@given(st.integers(0, 2**32 - 1), st.integers(0, 30_000), st.sampled_from([1e-9, 1, 1e20]))
def test_arbitrary_samples_never_pass_or_crash(demonstration, recipe, seed, size, gain):
    rng = np.random.default_rng(seed)
    steps = np.repeat(rng.normal(size=8) * (rng.random(8) < 0.6), size // 8)
    samples = gain * (steps + rng.normal(0, rng.choice([0, 0.01, 1]), len(steps)))
    judgement = judge(Recording(samples, 10_000), demonstration, recipe)
    assert judgement.verdict in (Verdict.ERROR, Verdict.FAIL)
    assert all(str(each) for each in judgement.reasons)


def test_features_are_given_for_a_recording_that_cannot_be_judged(recipe):
    origin_s, rows = features_of(replace(GOOD, samples=GOOD.samples.clip(max=3)), recipe)
    assert origin_s == pytest.approx(ONSET / 10_000, abs=1e-3)
    assert rows[0, 2] == 3


@pytest.mark.realdata
@pytest.mark.parametrize(("volts", "onset_s"), [(10, 0.307), (30, 0.279), (50, 0.354)])
def test_real_onsets_lie_past_the_spike(shared, recipe, volts, onset_s):
    (example,) = list_source([shared / f"data/dc-motors/universal-{volts}V.wav"], recipe)
    assert features_of(example.load(), recipe)[0] == pytest.approx(onset_s, abs=0.015)


@pytest.mark.realdata
@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("large-start-tektronix", {"too_short", "rate_too_slow"}),
        ("clipped-arduino", {"clipped", "rate_too_slow"}),
        ("locked-rotor-step", {"too_short"}),
    ],
)
def test_real_recordings_that_cannot_be_judged(shared, demonstration, recipe, name, causes):
    (example,) = list_source([shared / f"data/dc-motors/{name}.csv"], recipe)
    judgement = judge_example(example, demonstration, recipe)
    assert judgement.verdict is Verdict.ERROR
    assert causes <= set(codes(judgement.reasons))


@pytest.mark.parametrize(
    ("rate_hz", "capture"), [(1, None), (0.1, None), (5_000, Capture(0.1, -10, None, None, None))]
)
def test_an_absurd_rate_or_time_is_an_error_and_no_crash(demonstration, recipe, rate_hz, capture):
    judgement = judge(Recording(GOOD.samples, rate_hz, capture), demonstration, recipe)
    assert judgement.verdict is Verdict.ERROR
    assert "rate_too_slow" in codes(judgement.reasons)

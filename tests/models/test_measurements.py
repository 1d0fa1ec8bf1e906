"""Against a start-up written from formulas, so that every right answer is known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.measurements.profile import MotorProfile, learn_profile
from models.measurements.quantities import START_UP
from models.measurements.start_up import measure_start_up

RATE_HZ = 10_000
SECONDS = np.arange(-1000, 23_000) / RATE_HZ


def start(seed=0, shaft_hz=90.0, pulses=6, run_up_s=0.05, once_a=0.004, ripple_a=0.03, hum=(50, 0)):
    rng, t = np.random.default_rng(seed), SECONDS.clip(0)
    turns = shaft_hz * (t - run_up_s * (1 - np.exp(-t / run_up_s))) + rng.random()
    current = 0.3 + 3.7 * np.exp(-t / run_up_s) + rng.normal(0, 0.01, len(t))
    current += ripple_a * np.sin(2 * np.pi * pulses * turns) + once_a * np.sin(2 * np.pi * turns)
    current += 0.25 * ripple_a * np.sin(4 * np.pi * pulses * turns)
    current = current * (SECONDS >= 0) + hum[1] * np.sin(
        2 * np.pi * hum[0] * SECONDS + rng.random() * 6
    )
    return current[1000:], current[:1000]


def measured(profile, **motor):
    values = measure_start_up(*start(**motor), RATE_HZ, profile)
    return dict(zip((quantity.name for quantity in START_UP), values, strict=True))


@given(st.floats(65, 130), st.floats(0.02, 0.12), st.floats(0.004, 0.03))
def test_each_measurement_has_its_true_value(shaft_hz, run_up_s, once_a):
    found = measured(MotorProfile(0.4, 540, 6), shaft_hz=shaft_hz, run_up_s=run_up_s, once_a=once_a)
    assert found["inrush_a"] == pytest.approx(4, rel=0.08)
    # The inrush is a 3 ms mean, so the decay is timed from 1.5 ms down its slope.
    assert found["run_up_ms"] == pytest.approx(1000 * run_up_s + 1.5, rel=0.05)
    assert found["running_a"] == pytest.approx(0.3, abs=0.002)
    assert found["speed_rpm"] == pytest.approx(60 * shaft_hz, rel=0.002)
    assert found["ripple_ma"] == pytest.approx(30, rel=0.04)
    assert found["ripple_shape_pct"] == pytest.approx(25, abs=2)
    assert found["shaft_order_1_ma"] == pytest.approx(1000 * once_a, abs=0.8)
    assert found["roughness_ma"] == pytest.approx(10, rel=0.06)
    bands = [found[f"roughness_{band}_ma"] for band in ("low", "middle", "high")]
    assert np.linalg.norm(bands) == pytest.approx(10, rel=0.06)


def test_a_motor_still_speeding_up_is_tracked():
    found = measured(MotorProfile(1.0, 500, 6), run_up_s=0.5)
    assert found["ripple_ma"] == pytest.approx(30, rel=0.1)
    assert found["roughness_ma"] == pytest.approx(10, rel=0.1)


@settings(max_examples=12)
@given(st.sampled_from([4, 6, 10, 14]), st.sampled_from([50, 60, 400]), st.floats(35, 140))
def test_the_profile_finds_the_pulses_through_strong_hum(pulses, hum_hz, shaft_hz):
    speeds = shaft_hz * np.linspace(0.94, 1.06, 16)
    currents = [start(n, hz, pulses, hum=(hum_hz, 0.05))[0] for n, hz in enumerate(speeds)]
    profile = learn_profile(currents, RATE_HZ)
    assert profile.pulses_per_turn == pulses
    assert profile.ripple_hz == pytest.approx(pulses * shaft_hz, rel=0.12)


def test_hum_at_the_shafts_rate_is_not_unbalance():
    found = measured(MotorProfile(0.25, 360, 6), shaft_hz=60.02, once_a=0.001, hum=(60, 0.015))
    assert found["shaft_order_1_ma"] < 4


@pytest.mark.parametrize("hum_hz", [49.9, 60.1])
def test_hum_is_not_roughness(hum_hz):
    found = measured(MotorProfile(0.25, 540, 6), hum=(hum_hz, 0.03))
    assert found["roughness_ma"] == pytest.approx(10, rel=0.06)


def test_unbalance_at_the_mains_rate_is_not_hum():
    found = measured(MotorProfile(0.25, 360, 6), shaft_hz=60.02, once_a=0.02, hum=(60, 0.004))
    assert found["shaft_order_1_ma"] > 10


def test_no_ripple_leaves_its_measurements_missing():
    currents = [start(seed, ripple_a=0, once_a=0)[0] for seed in range(10)]
    assert learn_profile(currents, RATE_HZ).ripple_hz is None
    found = measured(MotorProfile(0.25, 540, 6), ripple_a=0)
    assert np.isnan([found["speed_rpm"], found["ripple_ma"]]).all()
    assert found["roughness_ma"] == pytest.approx(10, rel=0.1)

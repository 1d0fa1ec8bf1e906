import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.formats.timing import timing_of_interval, timing_of_times

RATES = st.sampled_from([1024, 3000, 5000, 10_000, 12_000, 20_000, 25_600, 44_100, 48_000, 51_200])


def written(times, spelling):
    return np.array([float(format(time, spelling)) for time in times])


@given(
    rate_hz=RATES,
    spelling=st.sampled_from([".3f", ".4f", ".5f", ".6f", ".5g", ".6g", ".4e"]),
    start_s=st.sampled_from([0, -0.25, 0.0123456]),
)
def test_rounded_times_are_even_and_give_the_round_rate(rate_hz, spelling, start_s):
    timing = timing_of_times(written(start_s + np.arange(int(1.2 * rate_hz)) / rate_hz, spelling))
    assert (timing.rate_hz, timing.flaw) == (rate_hz, None)


def test_single_precision_times_are_even():
    timing = timing_of_times((np.arange(1_200_000) / 40_000).astype(np.float32))
    assert (timing.rate_hz, timing.flaw) == (40_000, None)


@given(lost=st.integers(1, 4998), spelling=st.sampled_from([".4f", ".6f", ".17g"]))
def test_one_lost_sample_is_found(lost, spelling):
    timing = timing_of_times(written(np.delete(np.arange(5000), lost) / 10_000, spelling))
    assert (timing.flaw.code, timing.flaw.values["sample"]) == ("uneven_sampling", lost + 1)
    assert timing.rate_hz == 10_000


def test_a_software_clock_is_uneven():
    steps = np.random.default_rng(0).uniform(0.9e-4, 1.1e-4, 5000)
    timing = timing_of_times(np.cumsum(steps).round(6))
    assert (timing.flaw.code, timing.rate_hz) == ("uneven_sampling", 10_000)


def test_an_odd_rate_is_not_rounded():
    assert timing_of_times(np.arange(5000) / 10_000.37).rate_hz == 10_000.37


@pytest.mark.parametrize(
    "times", [[0, 0, 0], [3, 2, 1], [0, np.nan, 2, 3], [0, 1, np.inf], [-1e308, 0, 1e308, 0]]
)
def test_absurd_times_are_flawed(times):
    assert timing_of_times(np.array(times, float)).flaw.code == "time_not_rising"


@pytest.mark.parametrize(
    ("interval_s", "rate_hz"),
    [
        (0.000167, 6000),
        (8.333333e-5, 12_000),
        (1.6e-5, 62_500),
        (0.003, 333.3333),
        (0, None),
        (-1, None),
    ],
)
def test_stated_intervals(interval_s, rate_hz):
    assert timing_of_interval(interval_s).rate_hz == rate_hz

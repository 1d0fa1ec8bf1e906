import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from station.quality.anova import gauge_anova
from station.quality.gauge import begin_study, find_study
from station.records.entries import Source
from tests.fakes.failures import fails_with
from tests.station.quality.line import run_one
from tests.support import cli

# The worked example in the README of GaugeRnR (github.com/owodunni/GaugeRnR), which follows SPC
# for Excel's series on ANOVA gauge R&R: for each operator, five parts with three trials each.
READINGS = """
    3.29 3.41 3.64  2.44 2.32 2.42  4.34 4.17 4.27  3.47 3.50 3.64  2.20 2.08 2.16
    3.08 3.25 3.07  2.53 1.78 2.32  4.19 3.94 4.34  3.01 4.03 3.20  2.44 1.80 1.72
    3.04 2.89 2.85  1.62 1.87 2.04  3.88 4.09 3.67  3.14 3.20 3.11  1.54 1.93 1.55
"""
EXAMPLE = np.array(READINGS.split(), dtype=float).reshape(3, 5, 3).swapaxes(0, 1)


def test_the_published_example():
    found = gauge_anova(EXAMPLE, pool_above_p=1)
    table = {
        name: (each.freedom, round(each.squares, 3), each.f and round(each.f, 3))
        for name, each in found.effects.items()
    }
    assert table == {
        "operator": (2, 1.630, 100.322),
        "part": (4, 28.909, 889.458),
        "interaction": (8, 0.065, 0.142),
        "repeatability": (30, 1.712, None),
    }
    assert round(found.effects["interaction"].p, 3) == 0.996
    published = {"reproducibility": 0.054, "part": 0.802, "repeatability": 0.057, "total": 0.913}
    assert {name: round(found.variances[name], 3) for name in published} == published


def test_pooling_as_published():
    """Six Sigma Demystified, pages 362 and 363: readings are built to have its sums of squares."""
    part, sign = np.array([-1.0, 0, 1])[:, None, None], np.array([-1.0, 1])
    terms = (part, sign[:, None], part * sign[:, None], part.ravel())
    readings = np.zeros((3, 2, 3))
    for term, squares in zip(terms, (0.0061, 0.0002722, 0.0000778, 0.0012), strict=True):
        spread = np.broadcast_to(term, readings.shape)
        readings += spread * np.sqrt(squares / np.sum(spread**2))
    found = gauge_anova(readings)
    assert found.pooled
    shares = {name: 100 * found.study_share(name) for name in found.variances}
    published = {"gauge": 42.92, "repeatability": 38.86, "reproducibility": 18.24, "part": 90.32}
    assert shares == pytest.approx(published | {"total": 100}, abs=0.01)
    assert (found.distinct_categories, found.rating) == (2, "unacceptable")


@given(st.integers(0, 2**32 - 1), st.tuples(*[st.integers(2, 6)] * 3), st.floats(1e-3, 1e3))
def test_the_squares_add_up_and_the_unit_does_not_matter(seed, shape, scale):
    readings = np.random.default_rng(seed).normal(size=shape)
    found, scaled = gauge_anova(readings), gauge_anova(scale * (readings + 1000))
    assert sum(each.squares for each in found.effects.values()) == pytest.approx(
        readings.var() * readings.size
    )
    assert sum(each.freedom for each in found.effects.values()) == readings.size - 1
    assert min(found.variances.values()) >= 0
    assert scaled.study_share("gauge") == pytest.approx(found.study_share("gauge"))


def test_known_variances_are_recovered_with_their_interaction():
    normal = np.random.default_rng(0).normal
    sigmas = {(300, 1, 1): 3, (1, 300, 1): 1, (300, 300, 1): 1, (300, 300, 2): 0.5}
    found = gauge_anova(sum(normal(0, sigma, shape) for shape, sigma in sigmas.items()))
    true = {"repeatability": 0.25, "reproducibility": 2, "part": 9, "gauge": 2.25, "total": 11.25}
    assert not found.pooled
    assert found.variances == pytest.approx(true, rel=0.15)


def test_a_perfect_gauge_and_a_useless_study():
    perfect = gauge_anova(np.arange(3.0)[:, None, None] + np.zeros((3, 2, 2)))
    assert (perfect.rating, perfect.distinct_categories) == ("acceptable", None)
    with fails_with("gauge_unusable"):
        gauge_anova(np.ones((3, 2, 2)))


def test_a_spoiled_run_is_asked_for_again(station):
    plan = (station.database, station.recipe, Source.SIMULATED)
    with fails_with("gauge_plan"):
        begin_study(*plan, ["A", " "], ["Ana", "Bo"], 2)
    with fails_with("gauge_listed_twice"):
        begin_study(*plan, ["A", "A "], ["Ana", "Bo"], 2)
    study = begin_study(*plan, ["A", "B"], ["Ana", "Bo"], 2)
    order = study.next_order()
    details = {"purpose": order.purpose, "lot": order.lot, "operator": order.operator}
    for load, done in (("lost_samples", 0), ("healthy", 1)):
        run_one(station, order.scans[1], load, **details)
        taken_up = find_study(station.database, "dc-motor", Source.SIMULATED)
        assert taken_up.remaining == study.remaining[done:]


def test_a_study_on_the_command_line(home):
    (home / "station.toml").write_text("[simulator]\nseed = 1\nbad_share = 0")
    who = ("--operator", "Ana", "--operator", "Bo")
    begun = cli("gauge", "begin", "--serial", "A", "--serial", "B", *who, "--trials", 2)
    assert "Run 1 of 8: Ana loads" in begun.err
    assert "needs 8 more" in cli("gauge", "report").err
    assert [cli("gauge", "next").status for _ in range(9)] == [0] * 8 + [2]
    found = {each["measurement"]: each for each in cli("gauge", "report", "--json").objects}
    assert found["running_a"]["anova"]["repeatability"]["freedom"] == 4
    assert "running_a" in cli("gauge", "report").out
    assert cli("quality", "yield", "--json").objects == []

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.recipe import Limit
from station.quality.capability import Capability
from station.quality.drift import BASELINE_MOTORS, drift_of
from station.quality.measured import NAMES
from station.quality.scope import Scope
from station.quality.yields import Yield, first_pass_yields, shift_counts
from station.records.entries import Source
from tests.station.quality.line import run_one, store, write_recipe
from tests.support import cli, nests

seeds = st.integers(0, 2**32 - 1)


def yields(station, /, **scope):
    asked = Scope(Source.SIMULATED, **scope)
    return first_pass_yields(station.database, asked, station.settings.shift_starts)


def test_yield_and_pareto_count_each_motor_once(open_station):
    station = open_station(nests(2))
    for serial, load, nest, lot in [
        ("A", "healthy", 1, "L1"),
        ("B", "short_circuit", 2, "L1"),
        ("C", "short_circuit", 2, "L2"),
        ("D", "empty_nest", 1, "L2"),
        ("E", "lost_samples", 1, "L2"),
        ("E", "healthy", 1, "L2"),
    ]:
        run_one(station, serial, load, nest, lot=lot)
    before = yields(station)
    for serial, load in (("A", "short_circuit"), ("B", "healthy"), ("D", "healthy")):
        run_one(station, serial, load, lot="rework")
    store(station, [{"source": Source.MEASURED}])
    found = yields(station)
    assert found == before
    assert found.by("lot") == {"L1": Yield(1, 2), "L2": Yield(1, 3)}
    assert found.by("nest") == {1: Yield(2, 3), 2: Yield(0, 2)}
    pareto = [(each.fault, each.motors, each.cumulative_share) for each in found.pareto()]
    assert pareto == [("short_circuit", 2, 2 / 3), ("no_current", 1, 1)]
    assert yields(station, station="another").total.share is None
    counts = shift_counts(station.database, Source.SIMULATED, station.settings.shift_starts)
    assert (counts.passed, counts.failed, counts.first_pass) == (2, 5, Yield(2, 5))
    assert cli("quality", "yield", "--by", "nest", "--lot", "L1", "--json").objects == [
        {"nest": 1, "tested": 1, "passed": 1, "yield": 1},
        {"nest": 2, "tested": 1, "passed": 0, "yield": 0},
    ]
    assert "66.7%" in cli("quality", "faults").out
    assert [e["serial"] for e in cli("history", "--fault", "no_current", "--json").objects] == ["D"]
    assert "not a date" in cli("history", "--since", "yesterday").err


@pytest.fixture
def central_europe(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set for one process here")
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(("month", "day", "night_hours"), [(3, 28, 7), (10, 24, 9)])
def test_a_night_shift_is_one_over_midnight_and_a_change_of_the_clocks(
    central_europe, station, month, day, night_hours
):
    began = datetime(2026, month, day, 14).astimezone(UTC)
    hours = list(range(16 + night_hours))
    # Stored out of order, as after a clock that was set back.
    store(station, [{"started_at": began + timedelta(hours=n)} for n in hours[5:] + hours[:5]])
    shifts = yields(station).by("shift")
    assert [(at.hour, y.tested) for at, y in shifts.items()] == [(14, 8), (22, night_hours), (6, 8)]
    assert (
        yields(
            station, since=began + timedelta(hours=7), until=began + timedelta(hours=10)
        ).total.tested
        == 3
    )
    assert len(cli("history", "--until", f"2026-{month:02}-{day} 16:00", "--json").objects) == 2


def test_cpk_by_hand():
    # Mean 10, every step 2: sigma within is 2 / 1.128; the nearer limit is 6 away.
    found = Capability(np.tile([9.0, 11.0], 20), Limit(low=1, high=16))
    assert found.cpk == pytest.approx(6 / (3 * 2 / 1.128), rel=1e-3)
    assert found.ppk == pytest.approx(6 / (3 * (40 / 39) ** 0.5))
    assert Capability(found.values, Limit(low=1)).ppk == pytest.approx(1.5 * found.ppk)
    for values, limit in ((found.values[:9], found.limit), (found.values, Limit())):
        assert Capability(values, limit).cpk is None
    flat = Capability(np.full(50, 0.1), found.limit)
    assert (flat.cpk, flat.ppk, sum(flat.histogram()[0])) == (None, None, 50)


@given(seeds, st.floats(1e-3, 1e3), st.floats(-100, 100))
def test_cpk_recovers_a_normal_process_in_any_unit_and_drift_lowers_only_ppk(seed, scale, shift):
    values = np.random.default_rng(seed).normal(shift, scale, 4000)
    limit = Limit(low=shift - 4.5 * scale, high=shift + 9 * scale)
    steady = Capability(values, limit)
    assert (steady.cpk, steady.ppk) == pytest.approx((1.5, 1.5), rel=0.08)
    drifting = Capability(values + np.linspace(-3, 3, 4000) * scale, limit)
    assert drifting.cpk == pytest.approx(steady.cpk, rel=0.01)
    assert drifting.ppk < 0.6 * steady.ppk
    assert sum(Capability(np.append(values, 1e9), limit).histogram()[0]) == 4001


@given(seeds, st.sampled_from([-2, 2]))
def test_a_shift_raises_its_own_alarm_and_one_wild_motor_none(seed, sigmas):
    baseline = np.random.default_rng(seed).lognormal(0, 0.1, (BASELINE_MOTORS, len(NAMES)))
    values, place = np.ones((30, len(NAMES))), NAMES.index("running_a")
    values[-1] = 1e6
    assert not drift_of(baseline, values).alarms
    values[:, place] = np.exp(0.1 * sigmas)
    (alarm,) = drift_of(baseline, values).alarms
    assert (alarm.values["measurement"], alarm.code == "drifted_up") == ("running_a", sigmas > 0)


def test_stored_motors_give_charts_and_capability(open_station, home):
    write_recipe(home, "[limits]\nrunning_a = { high = 0.5 }")
    station, rng = open_station(), np.random.default_rng(0)

    def add(count, current_a, hours_ago):
        began = datetime.now(UTC) - timedelta(hours=hours_ago)
        store(
            station,
            [
                {"measurements": {"running_a": each}, "started_at": began + timedelta(seconds=n)}
                for n, each in enumerate(rng.normal(current_a, 0.02, count))
            ],
        )

    add(200, 0.26, 3)
    assert "has passed 200" in cli("quality", "drift").err
    add(150, 0.26, 2)
    assert not cli("quality", "drift", "--json").objects[0]["alarm"]
    (row,) = cli("quality", "capability", "--json").objects
    assert (row["cpk"], row["learned"]) == (pytest.approx(4, rel=0.15), False)
    add(20, 0.31, 1)
    assert "Running current has drifted up" in cli("quality", "drift").err


def test_a_yield_with_a_reject_is_never_rounded_up_to_all(station, tmp_path):
    store(station, [{"lot": "L1"}] * 2100 + [{"lot": "L1", "fault": "loud_noise"}])
    assert "99.9%" in cli("quality", "yield", "--lot", "L1").out
    cli("certificate", "--lot", "L1", "--out", tmp_path / "L1.html")
    assert "First-pass yield: 99.9% of 2101" in (tmp_path / "L1.html").read_text(encoding="utf-8")


def test_counting_on_gives_what_counting_anew_does_and_a_new_shift_forgets_the_last(station):
    def counted(earlier=None):
        starts = station.settings.shift_starts
        return shift_counts(station.database, Source.SIMULATED, starts, earlier)

    counts = counted()
    for serial, load in [("A", "locked_rotor"), ("A", "healthy"), ("B", "low_supply")]:
        run_one(station, serial, load)
        counts = counted(counts)
        assert counts == counted() == counted(counts)
    run_one(station, "B")
    counts = counted(counts)
    assert (counts.passed, counts.failed, counts.not_judged) == (1, 2, 1)
    assert counted(replace(counts, since=counts.since - timedelta(hours=8), passed=99)) == counts

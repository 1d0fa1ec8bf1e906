"""The cycle on a wholly simulated rig, whose clock is virtual."""

import sqlite3

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from config.reasons import Verdict, error
from config.recipe import with_test_seconds
from drivers.simulator.motors import SIMULATED_LOADS
from models.judging import judge
from models.model_file import model_from_bytes
from station.cycle import Cycle
from station.order import Order
from station.records.history import stored_model, stored_recipe, stored_recording
from tests.fakes.failures import fails_with
from tests.support import codes, nests, order_for, stored

reusing_the_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def powered_s(station, relay=1):
    closure = station.rig.simulator.relay._latest[relay]
    return closure.off_at - closure.on_at


def any_closed(station):
    return any(station.rig.simulator.relay.is_closed(relay) for relay in range(1, 9))


def at_read(station, number, action):
    """Call `action` just before the DAQ's nth read."""
    daq, reads = station.rig.daq, iter(range(10_000))
    real = daq.read

    def read(count):
        if next(reads) == number:
            action()
        return real(count)

    daq.read = read


def throw(failure):
    raise failure


def test_a_good_motor_passes_and_is_powered_only_for_its_windows(station):
    (result,) = station.prepare(order_for("healthy")).run()
    assert result.clears_motor
    assert 2.3 < powered_s(station) <= 2.35
    assert stored(station) == [result]
    assert (result.start.source, result.start.demonstration) == ("simulated", True)


def test_a_shorter_model_powers_the_motor_for_only_that_long(station):
    Cycle(station.rig, [1], with_test_seconds(station.recipe, 1).signal, station.recipe.power).run()
    assert 1 < powered_s(station) <= 1.05


@pytest.mark.parametrize(
    ("load", "verdict", "code", "longest_s"),
    [
        ("locked_rotor", Verdict.FAIL, "stalled", 0.6),
        ("short_circuit", Verdict.FAIL, "overcurrent", 0.1),
        ("empty_nest", Verdict.ERROR, "no_current", 0.25),
        ("reversed_leads", Verdict.ERROR, "reversed_leads", 0.25),
        ("lost_samples", Verdict.ERROR, "samples_lost", 0.4),
        ("clipping", Verdict.ERROR, "clipped", 2.35),
        ("low_supply", Verdict.ERROR, "supply_low", 2.35),
        ("welded_relay", Verdict.ERROR, "current_after_off", 2.35),
    ],
)
def test_each_fault_has_its_verdict_and_cuts_power_early(station, load, verdict, code, longest_s):
    (result,) = station.prepare(order_for(load)).run()
    assert (result.judgement.verdict, codes(result.judgement.reasons)) == (verdict, [code])
    assert powered_s(station) <= longest_s


def test_the_test_is_on_the_disk_before_power_and_unfinished_until_judged(station, home):
    seen = []

    def look():
        other = sqlite3.connect(home / "station.db")
        counts = "SELECT (SELECT count(*) FROM tests), (SELECT count(*) FROM outcomes)"
        seen.append((other.execute(counts).fetchone(), any_closed(station)))
        other.close()

    at_read(station, 0, look)
    at_read(station, 50, look)
    station.prepare(order_for("healthy")).run()
    assert seen == [((1, 0), False), ((1, 0), True)]


@reusing_the_folder
@given(
    st.lists(st.sampled_from(SIMULATED_LOADS), min_size=1, max_size=4),
    st.integers(0, 170),
    st.sampled_from(["stop", "bug", "driver", "ctrl-c", "nothing"]),
)
def test_whatever_happens_whenever_power_ends_off_and_each_nest_has_its_record(
    open_station, loads, read, event
):
    station = open_station(nests(4))
    job = station.prepare(order_for(*loads))
    off_at_once = []
    actions = {
        "stop": lambda: (job.stop(), off_at_once.append(not any_closed(station))),
        "bug": lambda: throw(ZeroDivisionError()),
        "driver": lambda: throw(error("samples_lost")),
        "ctrl-c": lambda: throw(KeyboardInterrupt()),
        "nothing": lambda: None,
    }
    at_read(station, read, actions[event])
    try:
        job.run()
    except KeyboardInterrupt:
        assert event == "ctrl-c"

    assert not any_closed(station)
    assert all(off_at_once)
    records = stored(station)[-len(loads) :]
    assert [record.start for record in records] == job.starts
    for record, load in zip(records, loads, strict=True):
        recording = stored_recording(station.database, record.start.id)
        if record.judgement.verdict is Verdict.PASS:
            assert recording.capture.off_s - recording.capture.on_s > 2.3
            assert load not in ("locked_rotor", "empty_nest", "welded_relay", "loud_noise")


@pytest.mark.parametrize(
    ("event", "code"),
    [("stop", "stopped"), ("bug", "unexpected_error"), ("stall", "station_stalled")],
)
def test_an_interrupted_test_is_aborted_and_keeps_its_waveform(station, event, code):
    job = station.prepare(order_for("healthy"))
    actions = {
        "stop": job.stop,
        "bug": lambda: 1 / 0,
        "stall": lambda: station.rig.clock.sleep(4),
    }
    at_read(station, 50, actions[event])
    (result,) = job.run()
    assert (result.judgement.verdict, codes(result.judgement.reasons)) == (Verdict.ABORTED, [code])
    assert stored_recording(station.database, result.start.id).seconds == pytest.approx(1)
    assert station.prepare(order_for("healthy")).run()[0].clears_motor


def test_a_stop_before_the_run_powers_nothing(station):
    job = station.prepare(order_for("healthy"))
    job.stop()
    assert job.run()[0].judgement.verdict is Verdict.ABORTED
    assert not station.rig.simulator.relay._latest


def test_reading_that_lags_loses_nothing(station):
    at_read(station, 20, lambda: station.rig.clock.sleep(1.5))
    assert station.prepare(order_for("healthy")).run()[0].clears_motor


@pytest.mark.parametrize("load", ["healthy", "harsh_noise", "locked_rotor", "welded_relay"])
def test_a_stored_waveform_and_model_give_the_stored_verdict(station, load):
    station.prepare(order_for(load)).run()
    (record,) = stored(station)
    model = model_from_bytes(stored_model(station.database, record.start.model_checksum), "stored")
    recipe = stored_recipe(station.database, record.start.recipe_digest)
    assert (
        judge(stored_recording(station.database, record.start.id), model, recipe)
        == record.judgement
    )


def test_four_nests_start_in_turn_and_do_not_spoil_each_other(open_station):
    station = open_station(nests(4))
    began_s = station.rig.clock.now()
    found = station.prepare(order_for("healthy", "empty_nest", "short_circuit", "healthy")).run()
    assert [each.judgement.verdict for each in found] == ["PASS", "ERROR", "FAIL", "PASS"]
    assert len({each.start.serial for each in found}) == 4
    assert station.rig.clock.now() - began_s < 3.1
    closures = station.rig.simulator.relay._latest
    assert closures[4].on_at - closures[1].on_at == pytest.approx(0.6, abs=0.03)


def test_starts_at_once_sag_the_supply_which_is_no_fault_of_the_motors(open_station):
    found = open_station(nests(4, stagger_s=0)).prepare(order_for(*["healthy"] * 4)).run()
    assert [codes(each.judgement.reasons) for each in found] == [["supply_low"]] * 4


def test_the_front_end_relay_closes_first_and_opens_last(open_station):
    station = open_station("[relay]\nfront_end = 2\nfront_end_delay_s = 0.5")
    station.prepare(order_for("healthy")).run()
    motor, front_end = (station.rig.simulator.relay._latest[relay] for relay in (1, 2))
    assert motor.on_at - front_end.on_at >= 0.5
    assert motor.off_at < front_end.off_at <= station.rig.clock.now()


def test_a_welded_contact_locks_its_nest_until_it_is_repaired(open_station):
    station = open_station(nests(2))
    station.prepare(order_for("welded_relay", "healthy")).run()
    assert codes(station.alarms()) == ["nest_locked"]
    with fails_with("nest_locked"):
        station.prepare(order_for("healthy"))
    assert station.prepare(Order({2: ""}, simulate={2: "healthy"})).run()[0].clears_motor
    station.nest_locks.unlock_repaired(station.recipe)
    assert station.prepare(order_for("healthy")).run()[0].clears_motor


def test_a_fixed_origin_is_where_power_comes_on(open_station, home):
    (home / "recipes").mkdir()
    (home / "recipes/paper.toml").write_text("[signal]\norigin_s = 0.5")
    station = open_station('recipe = "paper"')
    (result,) = station.prepare(order_for("healthy")).run()
    assert (result.judgement.verdict, result.judgement.origin_s) == (Verdict.RECORDED, 0.5)
    assert stored_recording(station.database, result.start.id).capture.on_s == pytest.approx(0.5)


def test_refused_starts_store_nothing(open_station, home):
    (home / "recipes").mkdir()
    (home / "recipes/dc-motor.toml").write_text("[serials]\npattern = 'M\\d{3}'")
    station = open_station(nests(2))
    for code, scans in {
        "serial_mismatch": {1: "M1234"},
        "serial_twice": {1: "M123", 2: "M123\r"},
        "nest_unknown": {3: "M123"},
    }.items():
        with fails_with(code):
            station.prepare(Order(scans))
    job = station.prepare(Order({1: "]d2010950110153000321M123"}))
    with fails_with("station_busy"):
        station.prepare(Order({2: "M124"}))
    job.run()
    assert [each.start.serial for each in stored(station)] == ["M123"]


@reusing_the_folder
@given(st.integers(700, 22_000), st.sampled_from([1.02, -1.02, 30, float("nan"), float("inf")]))
def test_a_current_over_the_limit_or_unreadable_cuts_power_wherever_it_begins(station, at, times):
    bench, limits = station.rig.simulator, station.recipe.power

    def spoiled(first, count):
        block = type(bench).block(bench, first, count)
        block.current_a[0, max(0, at - first) :] = times * limits.max_current_a
        return block

    bench.block = spoiled
    cycle = Cycle(station.rig, [1], station.recipe.signal, limits)
    cycle.run()
    assert at / 10_000 <= cycle.runs[1].off_s <= at / 10_000 + 0.0401

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from config.reasons import StationError
from station.admin.library import Library
from station.order import Order
from station.quality import references
from station.quality.references import set_reference
from station.quality.scope import Scope
from station.quality.standing import State, standings_of_serial
from station.quality.stops import lift_stops
from station.quality.yields import first_pass_yields
from station.records.database import Database
from station.records.entries import Source
from tests.fakes.failures import fails_with
from tests.station.quality.line import run_one, write_recipe
from tests.support import administrator, cli, codes, nests, stored


def lift(station):
    lift_stops(administrator(station.database), Source.SIMULATED, "mended")


def test_the_demonstration_never_stops(station):
    for number in range(6):
        run_one(station, f"M{number}", "short_circuit")
    assert not station.alarms()
    with fails_with("no_stop"):
        lift(station)


def test_a_run_of_failed_motors_stops_production_until_it_is_lifted(open_station, home):
    write_recipe(home, "[stops]\nfailures_in_a_row = 2")
    station = open_station()
    for serial, load in (("A", "short_circuit"), ("A", "short_circuit"), ("B", "healthy")):
        run_one(station, serial, load)
    run_one(station, "C", "short_circuit")
    assert not station.alarms()
    run_one(station, "D", "empty_nest")
    assert codes(station.alarms()) == ["failures_in_a_row"]
    station = open_station()
    with patch.object(Database, "reading", side_effect=AssertionError):
        assert codes(station.alarms()) == ["failures_in_a_row"]
    with fails_with("failures_in_a_row"):
        run_one(station, "E")
    lift(station)
    run_one(station, "E", "short_circuit")
    assert not station.alarms()


def test_good_neighbours_do_not_hide_a_failing_nest(open_station, home):
    write_recipe(home, "[stops]\nfailures_in_a_row = 2")
    station = open_station(nests(2))
    run_one(station, "A", "short_circuit", nest=2)
    run_one(station, "B")
    run_one(station, "C", "short_circuit", nest=2)
    assert "in nest 2" in str(station.alarms()[0])


@pytest.fixture
def checked(open_station, home):
    write_recipe(home, "[stops]\nreference_hours = 8")
    station = open_station()
    session = administrator(station.database)
    set_reference(session, station.recipe, "GOOD", "Healthy ", "new")
    with fails_with("references_missing"):
        run_one(station, "M0")
    set_reference(session, station.recipe, "BAD", "loud_noise", "new")
    run_one(station, "GOOD")
    run_one(station, "BAD", "lost_samples")
    with fails_with("references_due", "BAD"):
        run_one(station, "M0")
    run_one(station, "BAD", "loud_noise")
    return station


def test_reference_runs_fall_due_and_stay_out_of_yield_and_training(checked, monkeypatch):
    assert run_one(checked, "M1").clears_motor
    assert not any(run_one(checked, "GOOD").clears_motor for _ in range(4))
    scope = Scope(Source.SIMULATED)
    assert (
        first_pass_yields(checked.database, scope, checked.settings.shift_starts).total.tested == 1
    )
    assert len(Library(checked.database, "dc-motor", False).ids()) == 1

    class Later(datetime):
        @classmethod
        def now(cls, zone=UTC):
            return datetime.now(zone) + timedelta(hours=9)

    monkeypatch.setattr(references, "datetime", Later)
    with fails_with("references_due", "GOOD, BAD"):
        run_one(checked, "M2")


@pytest.mark.parametrize(
    ("serial", "load", "code"),
    [("BAD", "healthy", "bad_reference_passed"), ("GOOD", "loud_noise", "good_reference_failed")],
)
def test_a_failed_check_locks_and_lists_the_passes_since_the_last_good_one(
    checked, serial, load, code
):
    def check():
        run_one(checked, "GOOD")
        run_one(checked, "BAD", "loud_noise")

    run_one(checked, "SAFE")
    check()
    run_one(checked, "M1")
    run_one(checked, "M2", "short_circuit")
    run_one(checked, serial, load)
    assert codes(checked.alarms()) == [code, "references_due"]
    assert [each["serial"] for each in cli("stops", "motors", 1, "--json").objects] == ["M1"]
    states = [standings_of_serial(checked.database, each)[0].state for each in ("SAFE", "M1")]
    assert states == [State.PASSED, State.IN_DOUBT]
    check()
    with fails_with(code):
        run_one(checked, "M3")
    lift(checked)
    assert run_one(checked, "M3").clears_motor
    assert cli("stops", "list", "--json").objects[0]["lifted"]
    assert [each["due"] for each in cli("reference", "list", "--json").objects] == [False, False]


@pytest.mark.parametrize("scans", [{1: "BAD", 2: "M1"}, {1: "M1", 2: "BAD"}])
def test_a_pass_beside_the_failed_check_is_in_doubt_too(checked, open_station, scans):
    station = open_station(nests(2))
    station.prepare(Order(scans, simulate=dict.fromkeys(scans, "healthy"))).run()
    assert standings_of_serial(station.database, "M1")[0].state is State.IN_DOUBT
    assert [each["serial"] for each in cli("stops", "motors", 1, "--json").objects] == ["M1"]


def test_lifting_does_not_stand_in_for_a_good_check(checked):
    run_one(checked, "BAD", "healthy")
    lift(checked)
    with fails_with("references_due"):
        run_one(checked, "M1")


def test_nothing_starts_below_the_disk_reserve(open_station):
    station = open_station(f"[storage]\nreserve_mb = {10**12}")
    assert codes(station.alarms()) == ["disk_reserve"]
    with pytest.raises(StationError, match="disk"):
        run_one(station, "M1", purpose="reference")
    assert not stored(station)
    assert not station.rig.simulator.relay._latest

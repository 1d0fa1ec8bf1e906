from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event

from config.recipe import Retests
from drivers.clock import RealClock
from station.admin import audit
from station.order import Order
from station.quality.retests import clear_motor, rest_left_s
from station.quality.standing import State, standings_of_serial
from station.records.entries import Purpose, Source
from station.records.journal import note_started
from station.records.motors import Attempts
from station.records.ownership import opened_records
from tests.fakes.failures import fails_with
from tests.station.quality.line import motor, run_one, store, write_recipe
from tests.support import PASSWORD, administrator, cli, nests, stored


def state(station, serial):
    (standing,) = standings_of_serial(station.database, serial)
    return standing.state


@pytest.mark.parametrize("first", ["loud_noise", "empty_nest"])
def test_a_motor_stays_held_over_a_pass_and_a_restart_until_it_is_cleared(open_station, first):
    assert run_one(open_station(), "M1", first).held
    station = open_station()
    again = run_one(station, "M1")
    assert (again.judgement.verdict, again.start.attempt) == ("PASS", 2)
    assert (again.held, again.clears_motor, again.first_pass) == (True, False, False)
    assert stored(station)[-1] == again
    assert state(station, "M1") is State.HELD

    session = administrator(station.database)
    with fails_with("reason_needed"):
        clear_motor(session, motor("M1"), " ")
    clear_motor(session, motor("M1"), "a loose clip")
    assert state(station, "M1") is State.PASSED
    assert not stored(station, held=True)
    assert audit.entries(station.database, 1)[0].reason == "a loose clip"
    session.end()
    with fails_with("signed_out"):
        clear_motor(session, motor("M1"), "again")


def test_a_later_failure_holds_an_earlier_pass_and_clearing_it_is_no_pass(station):
    assert run_one(station, "M1").clears_motor
    run_one(station, "M1", "loud_noise", purpose=Purpose.GAUGE)
    assert [each.clears_motor for each in stored(station)] == [False, False]
    clear_motor(administrator(station.database), motor("M1"), "reworked")
    assert state(station, "M1") is State.NOT_PASSED
    assert run_one(station, "M1", "loud_noise").held


def test_only_powered_attempts_count_and_clearing_gives_them_anew(open_station):
    station = open_station()
    unpowered = station.prepare(Order({1: "M1"}))
    unpowered.stop()
    unpowered.run()
    note_started(station.database, station.prepare(Order({1: "M1"})).starts)  # then it dies
    station = open_station()
    assert not run_one(station, "M1", "lost_samples").held
    third = run_one(station, "M1")
    assert (third.start.attempt, third.clears_motor, third.first_pass) == (3, True, True)
    with fails_with("attempts_used"):
        run_one(station, "M1")
    assert len(stored(station)) == 4
    clear_motor(administrator(station.database), motor("M1"), "the DAQ's fault")
    assert run_one(station, "M1").start.attempt == 4


def test_a_namesake_of_another_source_or_type_holds_nothing(station):
    failed = {"serial": "M1", "fault": "loud_noise"}
    store(station, [failed | {"source": Source.MEASURED}, failed | {"motor_type": "pump"}])
    result = run_one(station, "M1")
    assert (result.clears_motor, result.start.attempt) == (True, 1)


def test_a_motor_rests_between_attempts(open_station, home):
    write_recipe(home, "[retests]\nrest_s = 600")
    station = open_station()
    run_one(station, "M1")
    run_one(station, "M1")
    assert station.rig.clock.now() > 500
    station.rig = replace(station.rig, clock=RealClock())
    with fails_with("motor_resting", "M1"):
        run_one(station, "M1")


@pytest.mark.parametrize(("ago_s", "left_s"), [(100, 500), (700, 0), (-3600, 0)])
def test_the_rest_that_is_left(ago_s, left_s):
    so_far = Attempts(1, 1, datetime.now(UTC) - timedelta(seconds=ago_s))
    assert rest_left_s(so_far, Retests(rest_s=600)) == pytest.approx(left_s, abs=30)


def test_a_failure_whose_waveform_finds_no_room_still_holds_its_motor(station):
    def little_room(connection):
        pages = connection.exec_driver_sql("PRAGMA page_count").scalar()
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    event.listen(station.database._engine, "engine_connect", little_room)
    assert run_one(station, "M1", "loud_noise").judgement.verdict == "ERROR"
    assert state(station, "M1") is State.HELD


def test_motors_without_serials_are_counted_within_their_lot(open_station, home):
    write_recipe(home, "[serials]\nrequired = false")
    station = open_station(nests(2))
    run_one(station, "L-00002", lot="other")
    found = station.prepare(Order({1: "", 2: ""}, lot=" L ")).run()
    assert [each.start.serial for each in found] == ["L-00001", "L-00003"]
    with fails_with("text_unusable"):
        run_one(station, "M1", operator="a\nb")


def test_the_command_line_never_exits_0_for_a_held_motor(home, monkeypatch):

    (home / "station.toml").write_text("[simulator]\nseed = 1")
    assert cli("run", "--serial", "M1", "--fault", "loud_noise").status == 1
    again = cli("run", "--serial", "M1", "--fault", "healthy", "--count", 2, "--json")
    assert again.status == 1
    assert [(e["verdict"], e["held"], e["cleared"]) for e in again.objects] == [
        ("PASS", True, False)
    ] * 2
    assert cli("run", "--serial", "M1").status == 2
    assert "HELD" in cli("history", "--verdict", "pass").out
    assert len(cli("hold", "list", "--json").objects) == 3
    with opened_records(home) as database:
        administrator(database)
    clear = ("hold", "clear", "M1", "--reason", "fixture fault", "--user", "admin")
    monkeypatch.setenv("MOTOR_STATION_PASSWORD", "not the one")
    assert cli(*clear).status == 2
    monkeypatch.setenv("MOTOR_STATION_PASSWORD", PASSWORD)
    assert "has passed" in cli(*clear).err

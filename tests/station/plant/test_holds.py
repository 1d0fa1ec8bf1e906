"""A motor that failed at one station is carried to another."""

import random
import shutil
import socket
from contextlib import suppress

import psycopg
import pytest

from config.reasons import StationError
from config.settings import load_settings
from station.plant import holds
from station.quality.retests import clear_motor
from station.quality.standing import standings_of_serial
from station.records.backup import back_up, restore
from station.records.motors import Motor
from station.rig import build_rig
from station.service import Station
from tests.station.plant.postgres import PASSWORD
from tests.station.plant.site import run_motor
from tests.support import administrator


@pytest.fixture
def lines(site, monkeypatch):
    """Two stations, of which the first holds motor A. Their tests take no time, so they wait."""
    monkeypatch.setattr(holds, "PATIENCE_S", 60)
    first, second = site.station("line-1"), site.station("line-2")
    motor = Motor.of(run_motor(first, "locked_rotor", "A").start)
    site.forward(first)

    def clear_at(station):
        clear_motor(administrator(station.database), motor, "repaired")

    return first, second, clear_at


def test_it_is_held_there_too_and_the_search_says_for_whom(lines):
    _, second, _ = lines
    result = run_motor(second, serial="A")
    assert (result.judgement.verdict, result.held, result.clears_motor) == ("PASS", True, False)
    (standing,) = standings_of_serial(second.database, "A")
    assert "at line-1" in str(standing.summary)
    assert run_motor(second, serial="B").clears_motor


def test_caps_lock_is_no_way_round_another_stations_hold(lines):
    assert run_motor(lines[1], serial="a").held


def test_a_clearance_that_a_restore_undid_hides_no_new_failure(site, lines, tmp_path):
    first, second, clear_at = lines
    archive = back_up(first.database, tmp_path / "backup.zip")
    clear_at(first)
    site.forward(first)
    restore(archive, home := tmp_path / "restored", "new disk", administrator)
    shutil.copy(first.home / "plant.password", home)
    settings = load_settings(home)
    with Station(home, settings, build_rig(settings, real_time=False)) as restored:
        run_motor(restored, "locked_rotor", "A")
        site.forward(restored)
    assert site.rows("SELECT held FROM holds ORDER BY number DESC LIMIT 1") == [(True,)]
    assert run_motor(second, serial="A").held


def test_a_hold_that_was_cleared_is_not_taken_over(site, lines):
    first, second, clear_at = lines
    clear_at(first)
    assert run_motor(first, serial="A").clears_motor  # though the plant has yet to hear of it
    site.forward(first)
    assert run_motor(second, serial="A").clears_motor


@pytest.mark.parametrize("place", [0, 1])
def test_one_clearance_frees_it_at_that_station_until_it_fails_anew(site, lines, place):
    *stations, clear_at = lines
    here, there = stations[place], stations[1 - place]
    run_motor(stations[1], serial="A")
    clear_at(here)
    site.forward(here, there)
    assert run_motor(here, serial="A").clears_motor
    assert run_motor(there, serial="A").held
    clear_at(there)
    run_motor(there, "locked_rotor", "A")
    site.forward(there)
    assert run_motor(here, serial="A").held


def test_every_failure_holds_it_everywhere_until_it_is_cleared_here_or_there(site, monkeypatch):
    monkeypatch.setattr(holds, "PATIENCE_S", 60)
    stations = [site.station(f"line-{number}") for number in (1, 2, 3)]
    sessions = {station: administrator(station.database) for station in stations}
    chance, passes = random.Random(0), 0
    for serial in "ABCDEFGH":
        motor = Motor.of(run_motor(stations[0], "locked_rotor", serial).start)
        failures = [(stations[0], set())]  # where, and the stations that have cleared it since
        for _ in range(16):
            site.forward(*stations)
            here, act = chance.choice(stations), chance.choice("ccfpp")
            with suppress(StationError):  # no attempt is left, or there is nothing to clear
                if act == "c":
                    clear_motor(sessions[here], motor, "repaired")
                    for _, cleared_at in failures:
                        cleared_at.add(here)
                elif act == "f":
                    run_motor(here, "locked_rotor", serial)
                    failures.append((here, set()))
                elif run_motor(here, serial=serial).clears_motor:
                    passes += 1
                    assert all({here, there} & cleared_at for there, cleared_at in failures)
        for station in stations:
            with suppress(StationError):
                clear_motor(sessions[station], motor, "repaired")
        site.forward(*stations)
        assert run_motor(chance.choice(stations), serial=serial).clears_motor
        last = f"SELECT held FROM holds WHERE serial = '{serial}' ORDER BY number DESC LIMIT 1"
        assert site.rows(last) == [(False,)]
    assert passes


def test_a_locked_table_is_given_up_on_and_the_station_says_so(site, lines, caplog, monkeypatch):
    monkeypatch.setattr(holds, "GIVING_UP", holds.GIVING_UP.replace("3s", "50ms"))
    second = lines[1]
    with psycopg.connect(site.server.address(site.database), password=PASSWORD) as maintenance:
        maintenance.execute("LOCK TABLE hold_changes")
        assert run_motor(second, serial="B").clears_motor
    assert second.plant_holds.unanswered
    assert "statement timeout" in caplog.text
    assert run_motor(second, serial="A").held
    assert not second.plant_holds.unanswered


def test_a_host_name_that_cannot_be_looked_up_aborts_no_test(open_station, caplog):
    station = open_station('[simulator]\nseed = 1\n[plant]\naddress = "postgresql://127.0.0..1/db"')
    assert run_motor(station, serial="A").clears_motor
    assert "holds on A are unknown" in caplog.text


def test_testing_goes_on_while_the_plant_is_down(site, lines, caplog):
    site.server.kill()
    assert run_motor(lines[1], serial="B").clears_motor
    assert "holds on B are unknown" in caplog.text


def test_a_verdict_does_not_wait_for_a_plant_that_never_answers(open_station):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        address = f"postgresql://station@127.0.0.1:{deaf.getsockname()[1]}/plant?connect_timeout=0"
        station = open_station(f'[simulator]\nseed = 1\n[plant]\naddress = "{address}"')
        assert run_motor(station, serial="A").clears_motor

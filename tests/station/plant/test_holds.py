"""A motor that failed at one station is carried to another."""

import socket

import pytest

from station.plant import holds
from station.quality.retests import clear_motor
from station.quality.standing import standings_of_serial
from station.records.motors import Motor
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


def test_testing_goes_on_while_the_plant_is_down(site, lines, caplog):
    site.server.kill()
    assert run_motor(lines[1], serial="B").clears_motor
    assert "holds on B are unknown" in caplog.text


def test_a_verdict_does_not_wait_for_a_plant_that_never_answers(open_station):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        address = f"postgresql://station@127.0.0.1:{deaf.getsockname()[1]}/plant?connect_timeout=0"
        station = open_station(f'[simulator]\nseed = 1\n[plant]\naddress = "{address}"')
        assert run_motor(station, serial="A").clears_motor

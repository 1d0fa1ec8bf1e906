"""Tries an installed or frozen program from outside. Run it by name: see docs/install.md."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.fakes.relay_boards import BOARDS
from tests.fakes.terminal import wait_until
from tests.support import board_settings, codes

PROGRAM = shlex.split(os.environ["MOTOR_STATION_PROGRAM"])
UNDER_WINE = PROGRAM[0] == "wine"
PIPES = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(autouse=True)
def _away_from_the_checkout(home, monkeypatch):
    monkeypatch.chdir(home)
    (home / "station.toml").write_text("[simulator]\nseed = 1\n")


@pytest.fixture
def board(home):
    with BOARDS["lcus"](home / "port") as fake:
        port = "COM9" if UNDER_WINE else fake.port
        (home / "station.toml").write_text(board_settings("lcus", port))
        if UNDER_WINE:
            link = Path(os.environ["WINEPREFIX"], "dosdevices", "com9")
            link.unlink(missing_ok=True)
            link.symlink_to(fake.port)
        yield fake


def station(*arguments, status=0):
    done = subprocess.run([*PROGRAM, *arguments], **PIPES, text=True, timeout=600)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def printed(*arguments, status=0):
    lines = station(*arguments, "--json", status=status).stdout.splitlines()
    return [json.loads(line) for line in lines]


def test_motors_are_tested_and_recorded():
    tests = printed("run", "--fault", "healthy", "--count", "2")
    assert [test["verdict"] for test in tests] == ["PASS", "PASS"]
    assert len(printed("history")) == 2


def test_a_lot_is_trained_on_and_judged(home):
    station("simulate", "lot", "--good", "40", "--bad", "6")
    printed("train", "lot", "--out", "new.model")
    assert "data:image/svg+xml" in (home / "new.html").read_text(encoding="utf-8")
    judged = printed("judge", "lot", "--model", "new.model", status=1)
    assert len(judged) == 70
    assert {each["verdict"] for each in judged} == {"PASS", "FAIL"}


def test_a_table_is_read_and_plotted(home):
    rows = "".join(f"{row / 1000},{row % 7}\n" for row in range(100))
    (home / "table.csv").write_text("time (s),current (A)\n" + rows)
    (found,) = printed("inspect", "table.csv", "--plot", "table.png")
    assert found["channels"][0]["samples"] == 100
    assert (home / "table.png").stat().st_size


def test_the_relay_process_switches_a_board(board):
    (test,) = printed("run", "--fault", "healthy")
    assert test["verdict"] == "PASS"
    assert [event.closed for event in board.events] == [True, False]


def test_power_goes_off_when_the_station_is_killed(board):
    with subprocess.Popen([*PROGRAM, "run", "--fault", "healthy"], **PIPES) as process:
        try:
            wait_until(lambda: board.closed, 120)
        finally:
            process.kill()
        wait_until(lambda: not board.closed)
    on, off = board.events
    assert off.at_s - on.at_s < 2  # well before its grant would have ended
    assert codes(printed("history")[-1]["reasons"]) == ["station_died"]


def test_a_missing_ni_driver_is_named(home):
    (home / "station.toml").write_text('[daq]\nkind = "nidaqmx"\n[relay]\nkind = "nidaqmx"\n')
    done = station("run", status=2)
    assert "NI-DAQmx is not installed" in done.stdout + done.stderr

"""Tries an installed or frozen program from outside. Run it by name: see docs/install.md."""

import json
import os
import shlex
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from station.program import WORKER_VARIABLE
from station.records.database import Database
from tests.fakes.ni_rig import FakeNiRig
from tests.fakes.relay_boards import BOARDS
from tests.fakes.terminal import wait_until
from tests.station.plant.site import postgres, site
from tests.station.plc.controller import PASS, Controller, free_port, plc_settings
from tests.support import PASSWORD, administrator, board_settings, codes

__all__ = ["postgres", "site"]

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


def test_a_candidate_is_trained_as_the_window_does_it(home, monkeypatch):
    with closing(Database(home)) as database:
        database.open()
        administrator(database)
    monkeypatch.setenv("MOTOR_STATION_USER", "admin")
    monkeypatch.setenv("MOTOR_STATION_PASSWORD", PASSWORD)
    station("simulate", "lot", "--good", "40", "--bad", "6")
    station("library", "import", "lot")
    monkeypatch.setenv(WORKER_VARIABLE, "1")
    *steps, figures = printed("library", "train", "--test-seconds", "0.5")
    assert steps
    assert all("progress" in step for step in steps)
    assert figures["simulated"]


@pytest.mark.parametrize("kind", ["lvm", "tdms", "wav", "csv"])
def test_exported_recordings_give_their_verdict_again(kind):
    (test,) = printed("run", "--fault", "loud_noise", status=1)
    station("export", "recordings", "--format", kind)
    (judged,) = printed("judge", "recordings", status=1)
    assert (judged["fault"], codes(judged["reasons"])) == (test["fault"], codes(test["reasons"]))


@pytest.mark.realdata
@pytest.mark.parametrize("name", ["v5_tektronix_MSO64.mat", "v73_struct.mat"])
def test_matlab_files_are_read(shared, name):
    (found,) = printed("inspect", str(shared / "data/formats" / name))
    assert found["channels"]


def test_the_records_are_exported_certified_and_backed_up(home):
    station("run", "--fault", "healthy", "--serial", "M-1")
    station("certificate", "--serial", "M-1", "--out", "motor.html", "--language", "zh_CN")
    assert "电机 M-1" in (home / "motor.html").read_text(encoding="utf-8")
    for command, name in {"export": "all.xlsx", "backup": "all.zip", "support": "log.zip"}.items():
        station(command, name)
        assert zipfile.is_zipfile(home / name)


def test_records_reach_the_plant(site, home):
    site.configure(home)
    station("run", "--fault", "healthy", "--count", "2")
    station("plant", "forward")
    assert site.count("tests") == 2


def test_a_plc_starts_a_test(home):
    (home / "station.toml").write_text(plc_settings(port := free_port()))
    with subprocess.Popen([*PROGRAM, "serve"], **PIPES, text=True) as process:
        try:
            assert "Listening" in process.stderr.readline()
            with closing(Controller(port)) as controller:
                assert controller.test("A").results[0] == PASS
        finally:
            process.kill()


def test_an_ni_device_is_reached_over_grpc(home):
    with FakeNiRig() as ni:
        (home / "station.toml").write_text(ni.settings())
        (test,) = printed("run", "--serial", "M-1")
        assert (test["verdict"], test["source"]) == ("RECORDED", "measured")
        assert not ni.powered

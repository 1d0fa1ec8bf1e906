"""The real program in its own process, driving a relay board on a pseudo-terminal.

How soon power goes off is measured in the benchmarks. Here it must go off before the grant
would have ended it anyway, which no slow machine can turn into a false alarm.
"""

import json
import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from config.reasons import Verdict
from config.settings import SERIAL_RELAYS
from tests.fakes.relay_boards import BOARDS
from tests.fakes.terminal import wait_until
from tests.support import PROGRAM, board_settings, cli, codes, order_for


@pytest.fixture
def board(tmp_path, home):
    with BOARDS["lcus"](tmp_path / "port") as fake:
        (home / "station.toml").write_text(board_settings("lcus", fake.port))
        yield fake


@pytest.fixture
def running(board):
    """`motor-station run`, just after its motor has been switched on."""
    command = [*PROGRAM, "run", "--fault", "healthy", "--count", "3", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            wait_until(lambda: board.closed, 60)
            yield process
        finally:
            process.kill()


def cut_short(board):
    wait_until(lambda: not board.closed)
    on, off = board.events
    return off.at_s - on.at_s < 2.2


def guardian_of(process):
    (guardian,) = psutil.Process(process.pid).children()
    return guardian


def last_record():
    record = cli("history", "--json").objects[-1]
    return record["verdict"], codes(record["reasons"])


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "SIGSEGV"])
def test_a_signal_to_the_whole_group_switches_off_and_aborts(board, running, name):
    guardian = guardian_of(running)
    os.killpg(running.pid, getattr(signal, name))
    assert cut_short(board)
    status = running.wait(10)
    wait_until(lambda: not guardian.is_running() or guardian.status() == "zombie")
    caught = name in ("SIGINT", "SIGTERM", "SIGHUP")
    assert last_record() == ("ABORTED", ["interrupted" if caught else "station_died"])
    assert (status == 2) == caught
    assert len(board.events) == 2


def test_a_frozen_station_loses_power_when_its_grant_ends(board, running):
    running.send_signal(signal.SIGSTOP)
    wait_until(lambda: not board.closed)
    time.sleep(0.3)
    running.send_signal(signal.SIGCONT)
    assert json.loads(running.stdout.readline())["verdict"] == "ABORTED"


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_if_the_guardian_goes_the_station_switches_off_and_carries_on(board, running, name):
    guardian_of(running).send_signal(getattr(signal, name))
    assert cut_short(board)
    first, second = (json.loads(running.stdout.readline()) for _ in range(2))
    assert (first["verdict"], codes(first["reasons"])) == ("ABORTED", ["guardian_lost"])
    assert second["verdict"] == "PASS"


def test_off_is_still_tried_after_the_guardian_and_the_station_have_both_gone(board, running):
    board.unplug()
    guardian_of(running).kill()
    assert running.wait(60) == 2
    assert board.closed
    board.replug()
    wait_until(lambda: not board.closed)


def test_a_frozen_guardian_is_replaced(board, running):
    guardian_of(running).suspend()
    assert json.loads(running.stdout.readline())["verdict"] == "ABORTED"
    assert [event.closed for event in board.events[:2]] == [True, False]


def test_a_second_station_cannot_share_the_board(board, running, tmp_path, home, monkeypatch):
    assert "Another station" in cli("run").err
    (tmp_path / "station.toml").write_text((home / "station.toml").read_text())
    monkeypatch.setenv("MOTOR_STATION_HOME", str(tmp_path))
    (record,) = cli("run", "--json").objects
    assert (record["verdict"], "port_busy" in codes(record["reasons"])) == ("ERROR", True)
    assert json.loads(running.stdout.readline())["verdict"] == "PASS"


@pytest.mark.parametrize("kind", SERIAL_RELAYS)
def test_each_board_is_switched_off_at_launch_and_runs_a_test(open_station, tmp_path, kind):
    with BOARDS[kind](tmp_path / "port") as board:
        board.set_contact(1, True)
        station = open_station(board_settings(kind, board.port))
        wait_until(lambda: not board.closed)
        (result,) = station.prepare(order_for("locked_rotor")).run()
        assert result.judgement.fault == "locked_rotor"
        assert [event.closed for event in board.events] == [True, False, True, False]


def during_a_test(station, board, mishap):
    with ThreadPoolExecutor(1) as worker:
        test = worker.submit(station.prepare(order_for("locked_rotor")).run)
        wait_until(lambda: board.closed)
        mishap()
        return test.result()[0].judgement


def test_an_unplugged_board_raises_the_alarm_and_recovers_with_off_first(board, open_station):
    station = open_station(board_settings("lcus", board.port))
    judgement = during_a_test(station, board, board.unplug)
    assert (judgement.verdict, codes(judgement.reasons)[0]) == (Verdict.ERROR, "may_be_powered")
    assert codes(station.alarms()) == ["may_be_powered"]
    assert board.closed

    board.replug()
    wait_until(lambda: not board.closed and not station.alarms())
    assert during_a_test(station, board, lambda: None).verdict is Verdict.FAIL


def test_a_board_that_is_missing_at_launch_may_come_later(board, open_station):
    board.unplug()
    station = open_station(board_settings("lcus", board.port))
    assert codes(station.alarms()) == ["may_be_powered", "port_missing"]
    assert station.prepare(order_for("healthy")).run()[0].judgement.verdict is Verdict.ERROR
    board.replug()
    assert during_a_test(station, board, lambda: None).verdict is Verdict.FAIL


def test_garbage_on_the_line_is_an_error_and_power_still_goes_off(open_station, tmp_path):
    with ExitStack() as stack:
        board = stack.enter_context(BOARDS["waveshare"](tmp_path / "port"))
        station = open_station(board_settings("waveshare", board.port))
        judgement = during_a_test(station, board, lambda: board.send(b"\x13\x37"))
        assert (judgement.verdict, codes(judgement.reasons)) == (Verdict.ERROR, ["relay_garbage"])
        assert not board.closed

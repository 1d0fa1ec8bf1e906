"""A real Modbus client against the station, on loopback."""

import json
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from config.reasons import Verdict
from config.settings import RelaySettings, load_settings
from station.plc import headless
from station.plc.link import PlcLink
from tests.fakes.failures import fails_with
from tests.station.plc import controller as plc
from tests.station.plc.controller import Controller, free_port, plc_settings
from tests.support import PROGRAM, cli, codes, order_for, stored

TWO_NESTS = '[[nests]]\n[[nests]]\ninput = "ai1"\nrelay = 2\n'


@pytest.fixture
def serve(open_station):
    with ExitStack() as running:

        def served(more="", real_time=False, change=lambda station: None, **options):
            port, quitting, listening = free_port(), threading.Event(), threading.Event()
            station = open_station(plc_settings(port, **options) + more, real_time)
            change(station)
            tests = headless.tests_for_plc(station, quitting, listening.set)
            serving = running.enter_context(ThreadPoolExecutor(1)).submit(list, tests)
            running.callback(serving.result)
            running.callback(quitting.set)
            assert listening.wait(plc.PATIENCE_S)
            return station, running.enter_context(closing(Controller(port)))

        yield served


def test_each_nest_gets_its_result_and_its_echo(serve):
    station, controller = serve(TWO_NESTS)
    seen = controller.test("007", "=1+1", lot="L7", number=41)
    assert seen.results == [plc.PASS, plc.PASS, plc.NONE, plc.NONE]
    assert (seen.request_number, seen.sequence, seen.motor_type) == (41, 1, "dc-motor")
    assert seen.serials == ["007", "=1+1", "", ""]
    assert seen.status & plc.SIMULATED
    assert [(r.start.serial, r.start.lot) for r in stored(station)] == [
        ("007", "L7"),
        ("=1+1", "L7"),
    ]
    assert controller.scan().results == [plc.NONE] * 4
    seen = controller.test(None, "B")
    assert (seen.results[:2], seen.sequence) == ([plc.NONE, plc.PASS], 2)


def test_a_held_start_bit_starts_one_test(serve):
    station, controller = serve()
    controller.until(plc.READY)
    controller.start("A")
    controller.until(plc.DONE)
    controller.write(0, [plc.START | plc.ACKNOWLEDGE])
    for _ in range(20):
        controller.start("A")
        assert not controller.scan().status & (plc.BUSY | plc.DONE | plc.READY)
    assert len(stored(station)) == 1


def test_a_failed_motor_stays_held_and_then_runs_out_of_attempts(serve):
    def fail_it(station):
        station.prepare(replace(order_for("locked_rotor"), scans={1: "A"})).run()

    _, controller = serve(change=fail_it)
    answers = [controller.test("A") for _ in range(3)]
    assert [seen.results[0] for seen in answers] == [plc.HELD, plc.HELD, plc.NOT_STARTED]
    assert answers[-1].codes[0] == 120


def test_a_stopped_line_shows_as_locked(serve, home):
    (home / "recipes").mkdir()
    (home / "recipes/dc-motor.toml").write_text("[stops]\nfailures_in_a_row = 2")
    _, controller = serve(bad_share=1)
    for serial in "AB":
        seen = controller.test(serial)
        assert seen.results[0] == plc.FAIL
        assert 0 < seen.codes[0] < 99
    seen = controller.until(plc.LOCKED)
    assert (seen.status & plc.READY, seen.station_code) == (0, 210)
    seen = controller.test("C", when=plc.LOCKED)
    assert (seen.results[0], seen.codes[0]) == (plc.NOT_STARTED, 210)


def test_refused_starts_say_why_and_store_nothing(serve, home):
    station, controller = serve()
    (by_path := home / "x.toml").write_text("")
    for code, serials, details in [
        (110, ["A"], {"motor_type": "dc-rotor"}),
        (110, ["A"], {"motor_type": ""}),
        (110, ["A"], {"motor_type": str(by_path)[-40:]}),
        (205, ["A"], {"motor_type": "bearing"}),
        (111, [], {}),
        (111, ["A", "B"], {}),
        (112, [b"AB\0left over"], {}),
        (112, [b"\xff\xfe"], {}),
    ]:
        seen = controller.test(*serials, **details)
        assert (seen.status & plc.REFUSED, seen.station_code) == (plc.REFUSED, code)
        assert seen.results[: len(serials)] == [plc.NOT_STARTED] * len(serials)
    assert not stored(station)
    assert controller.test("A").results[0] == plc.PASS


def test_the_plc_chooses_the_motor_type(serve, home):
    (home / "recipes").mkdir()
    (home / "recipes/small.toml").write_text("")
    station, controller = serve()
    assert controller.test("A", motor_type="small").results[0] == plc.NOT_CLEARED
    assert stored(station)[0].start.motor_type == "small"


def test_a_lost_heartbeat_aborts_the_test(serve):
    station, controller = serve(real_time=True, heartbeat_s=0.7)
    controller.until(plc.READY)
    controller.start("A")
    controller.beating = False
    seen = controller.until(plc.DONE)
    assert (seen.results[0], seen.codes[0], seen.status & plc.LINKED) == (plc.ABORTED, 100, 0)
    (result,) = stored(station)
    assert result.judgement.verdict is Verdict.ABORTED
    assert codes(result.judgement.reasons) == ["plc_heartbeat_lost"]


def test_simulated_current_with_real_relays_reaches_no_plc(serve):
    def commissioning(station):
        board = RelaySettings(kind="lcus", port="unused")
        station.settings = station.settings.model_copy(update={"relay": board})

    station, controller = serve(change=commissioning)
    controller.until(plc.LINKED)
    seen = controller.test("A", when=plc.LOCKED)
    assert (seen.results[0], seen.codes[0], seen.status & plc.SIMULATED) == (
        plc.NOT_STARTED,
        203,
        0,
    )
    assert not stored(station)


def test_only_the_plcs_own_registers_can_be_written(serve):
    _, controller = serve()
    client = controller.client
    assert client.write_register(208, plc.PASS).isError()
    assert client.write_registers(119, [1, 1]).isError()
    assert client.write_coil(0, True).isError()
    assert client.read_holding_registers(100, count=110).isError()
    assert client.read_input_registers(208, count=4, device_id=255).registers == [0] * 4
    assert controller.until(plc.READY).sequence == 0


def test_a_port_in_use_is_named(open_station):
    with socket.create_server(("127.0.0.1", 0)) as other:
        link = PlcLink(open_station(plc_settings(other.getsockname()[1])))
        with fails_with("plc_cannot_listen", "127.0.0.1"), link.listening():
            pass


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "", "any"])
def test_the_address_must_be_one_interface(home, address):
    (home / "station.toml").write_text(f'[plc]\naddress = "{address}"')
    with fails_with("settings_bad_value", "plc.address"):
        load_settings(home)


def test_nothing_is_served_by_default():
    ran = cli("serve")
    assert (ran.status, "neither a PLC" in ran.err) == (2, True)


def test_the_serve_command_says_that_a_motor_which_passes_is_still_held(home, monkeypatch):
    (home / "station.toml").write_text(plc_settings(free_port()))
    cli("run", "--serial", "A", "--fault", "healthy")

    def one_held_pass(station, quitting, _):
        quitting.set()
        return [replace(stored(station)[0], held=True)]

    monkeypatch.setattr("station.plc.headless.tests_for_plc", one_held_pass)
    printed = cli("serve").out
    assert printed.startswith("PASS")
    assert "HELD" in printed


def test_the_serve_command_aborts_its_test_when_it_is_told_to_end(home):
    (home / "station.toml").write_text(plc_settings(port := free_port()))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PROGRAM, "serve", "--json"], **pipes) as process:
        try:
            assert "Listening" in process.stderr.readline()
            with closing(Controller(port)) as controller:
                assert controller.test("A").results[0] == plc.PASS
                controller.until(plc.READY)
                controller.start("B")
                beat = controller.scan().heartbeat
                while (controller.scan().heartbeat - beat) % 65536 < 3:
                    pass
        finally:
            process.terminate()
        printed = [json.loads(line) for line in process.stdout]
    assert [(each["serial"], each["verdict"]) for each in printed] == [
        ("A", "PASS"),
        ("B", "ABORTED"),
    ]
    assert process.returncode == 0


def test_a_plc_may_write_and_read_in_one_request_or_set_single_bits(serve):
    _, controller = serve()
    controller.until(plc.READY)
    block = [plc.START, 999, *plc.request("A")]
    both = controller.client.readwrite_registers(read_address=200, read_count=120, values=block)
    assert plc.seen_in(both.registers).sequence == 1
    assert controller.until(plc.DONE).results[0] == plc.PASS
    controller.client.mask_write_register(address=0, and_mask=0xFFFD, or_mask=plc.ACKNOWLEDGE)
    assert controller.scan().results[0] == plc.NONE

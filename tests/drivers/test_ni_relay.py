import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from config.settings import RelaySettings
from drivers.ni import relay as relay_module
from drivers.ni.relay import NiRelay
from tests.fakes.failures import fails_with
from tests.fakes.ni_server import FakeNiServer
from tests.fakes.terminal import wait_until

LINES = ("Dev1/port0/line3", "Dev1/port0/line0", "Dev1/port0/line1")
HOLD_A_RELAY = """
import sys
from config.settings import RelaySettings
from drivers.ni.relay import NiRelay
relay = NiRelay(RelaySettings(kind="nidaqmx", grpc_server=sys.argv[1], lines=sys.argv[2:]))
relay.open()
relay.switch_on(1, 60)
print("on", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def server():
    with FakeNiServer() as running:
        yield running


@pytest.fixture
def open_relay(server, monkeypatch):
    monkeypatch.setattr(relay_module, "WATCHDOG_S", 30)  # a busy test machine must not trip it
    with ExitStack() as stack:

        def opened(lines=LINES, **settings):
            relay = NiRelay(
                RelaySettings(kind="nidaqmx", grpc_server=server.address, lines=lines, **settings)
            )
            stack.enter_context(closing(relay)).open()
            return relay

        yield opened


def levels(server):
    return [server.device.levels.get(line) for line in LINES]


@pytest.mark.parametrize("on", [True, False])
def test_polarity_holds_for_switching_the_watchdog_and_closing(server, open_relay, on):
    off = not on
    relay = open_relay(active_high=on)
    assert [event.level for event in server.device.events] == [off] * 3
    relay.switch_on(1, 60)
    assert levels(server) == [on, off, off]
    server.device.expire_watchdog()
    assert levels(server) == [off] * 3
    relay.open()
    relay.switch_on(3, 60)
    assert levels(server) == [off, off, on]
    relay.close()
    assert (levels(server), server.unclosed_tasks) == ([off] * 3, 0)


def test_overlapping_grants_each_end_on_time(server, open_relay):
    relay = open_relay()
    relay.switch_on(1, 60)
    granted_at_s = time.monotonic()
    relay.switch_on(2, 0.2)
    wait_until(lambda: levels(server) == [True, False, False])
    assert server.device.events[-1].at_s - granted_at_s >= 0.2
    relay.switch_off(2)
    relay.switch_off(1)


def test_the_watchdog_is_fed_while_idle_and_while_on(server, open_relay, monkeypatch):
    feeds = []
    monkeypatch.setattr(server.device, "feed_watchdog", feeds.append)
    relay = open_relay()
    wait_until(lambda: len(feeds) >= 3)
    relay.switch_on(1, 60)
    feeds.clear()
    wait_until(lambda: len(feeds) >= 3)


def test_an_expiry_while_idle_costs_nothing(server, open_relay):
    relay = open_relay()
    server.device.expire_watchdog()
    relay.switch_on(1, 60)
    assert levels(server) == [True, False, False]
    assert all(task.started_at_s for task in server.tasks)
    relay.switch_off(1)


def test_an_expiry_during_a_grant_is_reported_and_restores_no_power(server, open_relay):
    relay = open_relay()
    relay.switch_on(1, 60)
    relay.switch_on(2, 60)
    server.device.expire_watchdog()
    with fails_with("ni_watchdog_expired"):
        relay.switch_on(3, 60)
    for number in (1, 2):
        with fails_with("ni_watchdog_expired"):
            relay.switch_off(number)
    assert levels(server) == [False] * 3
    relay.switch_on(3, 60)
    assert levels(server) == [False, False, True]


def test_a_failed_off_is_repeated(server, open_relay):
    relay = open_relay()
    relay.switch_on(1, 60)
    server.fail("WriteDigitalLines", -50405)
    with fails_with("ni_unplugged"):
        relay.switch_off(1)
    wait_until(lambda: levels(server) == [False] * 3)


def test_lines_that_cannot_be_written_are_left_to_the_watchdog(server, open_relay, monkeypatch):
    monkeypatch.setattr(relay_module, "WATCHDOG_S", 1)
    open_relay().switch_on(1, 0.3)
    server.fail("WriteDigitalLines", -50405, times=10_000)
    wait_until(lambda: levels(server) == [False] * 3)


def test_a_failed_on_does_not_ride_on_a_later_write(server, open_relay):
    relay = open_relay()
    server.fail("WriteDigitalLines", -50405)
    with fails_with("ni_unplugged"):
        relay.switch_on(1, 60)
    relay.switch_on(2, 60)
    assert levels(server) == [False, True, False]


@pytest.mark.parametrize("has_watchdog", [True, False])
def test_after_a_kill_the_next_process_takes_over(server, open_relay, has_watchdog):
    server.device.has_watchdog = has_watchdog
    command = [sys.executable, "-c", HOLD_A_RELAY, server.address, *LINES]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline().strip() == b"on"
        holder.kill()
    if has_watchdog:
        wait_until(lambda: server.device.expired)
    assert levels(server) == [not has_watchdog, False, False]
    assert open_relay().has_timer == has_watchdog
    assert levels(server) == [False] * 3


def test_a_module_uses_the_watchdog_of_its_chassis(server, open_relay):
    server.device.chassis = "cDAQ1"
    assert open_relay().has_timer


def test_off_is_written_even_if_the_watchdog_cannot_start(server, open_relay):
    server.device.set_line(LINES[0], True)
    server.fail("StartTask", -201477)
    with fails_with("ni_reserved"):
        open_relay()
    assert (levels(server), server.unclosed_tasks) == ([False] * 3, 0)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Dev2/port0/line0", "ni_device_absent"),
        ("Dev1/port0/line99", "ni_wrong_channel"),
        ("Dev1/port0/line0:3", "ni_not_one_channel"),
    ],
)
def test_a_wrong_line_is_named(server, open_relay, line, code):
    with fails_with(code):
        open_relay((line,))
    assert (server.device.levels, server.unclosed_tasks) == ({}, 0)


def test_a_simulated_device_and_an_unlisted_relay_are_refused(server, open_relay):
    with fails_with("relay_unknown"):
        open_relay().switch_on(4, 1)
    server.device.simulated = True
    with fails_with("ni_device_simulated"):
        open_relay()

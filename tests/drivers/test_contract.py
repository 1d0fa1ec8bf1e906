"""What the station may assume of every DAQ and every relay board."""

from collections.abc import Callable
from contextlib import closing, contextmanager
from dataclasses import dataclass

import numpy as np
import pytest

from config.reasons import StationError
from config.recording import Recording
from config.settings import DaqSettings, RelaySettings
from drivers.clock import RealClock
from drivers.ni import relay as ni_relay
from drivers.ni.daq import NiDaq
from drivers.protocols import Daq, Relay
from drivers.replay import ReplayBench
from drivers.serial_relays import serial_relay
from drivers.simulator.bench import SimulatedBench
from tests.fakes.ni_server import FakeNiServer
from tests.fakes.relay_boards import BOARDS
from tests.fakes.terminal import wait_until

RATE_HZ = 10_000
RELAYS = (1, 2, 3, 4, 5)
LINES = tuple(f"Dev1/port0/line{relay - 1}" for relay in RELAYS)
SOFTWARE = ("simulated", "replay")
REAL_RELAYS = ("nidaqmx", "nidaqmx-no-watchdog", *BOARDS)
TIMED_RELAYS = (*SOFTWARE, "nidaqmx", "waveshare")


@dataclass(frozen=True)
class DaqRig:
    daq: Daq
    nests: int
    power_first_nest: Callable[[], None]


@dataclass(frozen=True)
class RelayRig:
    relay: Relay
    closed: Callable[[], set[int]]
    cable: object = None  # with unplug() and replug()
    rival: Relay | None = None  # a second driver for the same board

    def settles_at(self, *relays):
        wait_until(lambda: self.closed() == set(relays))


def software_bench(kind, clock=None):
    if kind == "simulated":
        return SimulatedBench(relays=(1, 2), seed=1, clock=clock)
    bench = ReplayBench(clock)
    bench.load(Recording(np.repeat([0.0, 1.0], RATE_HZ), RATE_HZ), onset_s=1)
    return bench


@contextmanager
def ni_daq_rig():
    inputs_v = np.zeros((2, 1))
    with FakeNiServer(volts=lambda names, first, count: inputs_v.repeat(count, axis=1)) as server:
        daq = NiDaq(DaqSettings(kind="nidaqmx", grpc_server=server.address), ["ai0", "ai1"])
        yield DaqRig(daq, 2, lambda: inputs_v.put(0, 0.2))
        daq.disarm()
        assert server.unclosed_tasks == 0


@pytest.fixture(params=[*SOFTWARE, "nidaqmx"])
def daq_rig(request):
    if request.param == "nidaqmx":
        with ni_daq_rig() as rig:
            yield rig
    else:
        bench = software_bench(request.param)
        nests = 2 if request.param == "simulated" else 1
        yield DaqRig(bench.daq, nests, lambda: bench.relay.switch_on(1, 0.5))


@contextmanager
def any_relay_rig(kind, folder):
    if kind in SOFTWARE:
        relay = software_bench(kind, RealClock()).relay
        yield RelayRig(relay, lambda: set(filter(relay.is_closed, RELAYS)))
    elif kind in BOARDS:
        with BOARDS[kind](folder / "board") as fake:
            settings = RelaySettings(kind=kind, port=fake.port)
            yield RelayRig(
                serial_relay(settings), lambda: fake.closed, fake, serial_relay(settings)
            )
    else:
        with FakeNiServer(has_watchdog=kind == "nidaqmx") as server:
            settings = RelaySettings(kind="nidaqmx", lines=LINES, grpc_server=server.address)
            yield RelayRig(
                ni_relay.NiRelay(settings),
                lambda: {relay for relay in RELAYS if server.device.levels.get(LINES[relay - 1])},
                server,
                ni_relay.NiRelay(settings),
            )
            assert server.unclosed_tasks == 0


@pytest.fixture
def rig(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(ni_relay, "WATCHDOG_S", 30)  # a busy test machine must not trip it
    with any_relay_rig(kind, tmp_path) as made, closing(made.relay):
        yield made


class TestDaq:
    def test_a_read_gives_exactly_what_was_asked_for(self, daq_rig):
        assert daq_rig.daq.arm(RATE_HZ, 1).rate_hz == RATE_HZ
        for count in (200, 1, 333):
            block = daq_rig.daq.read(count)
            assert block.current_a.shape == (daq_rig.nests, count)
            assert block.current_a.dtype == np.float64
            assert block.supply_v is None or block.supply_v.shape == (count,)

    def test_current_shows_on_its_own_nest_within_the_stated_scale(self, daq_rig):
        acquisition = daq_rig.daq.arm(RATE_HZ, 1)
        assert np.abs(daq_rig.daq.read(200).current_a).max() < 0.05
        daq_rig.power_first_nest()
        current_a = daq_rig.daq.read(600).current_a
        assert 0.5 < current_a[0].max() <= (acquisition.full_scale_a or np.inf)
        assert np.abs(current_a[1:]).max(initial=0) < 0.05
        if step_a := acquisition.step_a:
            np.testing.assert_allclose(np.round(current_a / step_a) * step_a, current_a, atol=1e-9)

    def test_a_block_belongs_to_the_caller(self, daq_rig):
        daq_rig.daq.arm(RATE_HZ, 1)
        first = daq_rig.daq.read(200).current_a
        first[:] = 77
        assert daq_rig.daq.read(200).current_a.max() < 1
        assert (first == 77).all()

    def test_reading_past_the_end_raises(self, daq_rig):
        daq_rig.daq.arm(RATE_HZ, 0.03)
        daq_rig.daq.read(200)
        with pytest.raises(StationError, match=r"\w"):
            daq_rig.daq.read(200)

    def test_it_reads_only_while_armed_and_disarms_at_any_time(self, daq_rig):
        daq = daq_rig.daq
        for _ in range(2):
            daq.disarm()
            with pytest.raises(StationError, match=r"\w"):
                daq.read(200)
            daq.arm(RATE_HZ, 5)
            daq.read(200)
            daq.disarm()

    def test_arming_again_starts_afresh(self, daq_rig):
        for _ in range(2):
            daq_rig.daq.arm(RATE_HZ, 0.02)
            daq_rig.daq.read(200)


@pytest.mark.parametrize("kind", [*SOFTWARE, *REAL_RELAYS])
class TestRelay:
    def test_relays_count_from_one_and_switch_on_their_own(self, rig):
        rig.relay.open()
        assert rig.closed() == set()
        for relay in RELAYS:
            rig.relay.switch_on(relay, 60)
            rig.settles_at(*RELAYS[:relay])
        for relay in RELAYS:
            rig.relay.switch_off(relay)
            rig.settles_at(*RELAYS[relay:])

    def test_off_and_close_may_come_at_any_time(self, rig):
        rig.relay.close()
        rig.relay.open()
        rig.relay.switch_off(1)
        rig.relay.switch_off(1)
        rig.relay.close()
        rig.relay.close()
        rig.relay.open()
        rig.relay.switch_on(1, 60)
        rig.settles_at(1)


@pytest.mark.parametrize("kind", TIMED_RELAYS)
def test_a_timer_ends_only_its_own_grant(rig):
    rig.relay.open()
    rig.relay.switch_on(1, 60)
    rig.relay.switch_on(2, 0.3)
    rig.settles_at(1)


@pytest.mark.parametrize("kind", REAL_RELAYS)
class TestRealRelay:
    def test_two_stations_cannot_share_it(self, rig):
        rig.relay.open()
        rig.relay.switch_on(1, 60)
        with closing(rig.rival):
            with pytest.raises(StationError, match="in use by another program"):
                rig.rival.open()
            rig.settles_at(1)
            rig.relay.close()
            rig.rival.open()
            rig.rival.switch_off(1)
            rig.settles_at()

    def test_unplugging_raises_and_reopening_recovers(self, rig):
        rig.relay.open()
        rig.relay.switch_on(1, 60)
        rig.settles_at(1)
        rig.cable.unplug()
        for call in (lambda: rig.relay.switch_off(1), rig.relay.open):
            with pytest.raises(StationError, match=r"(?i)plug"):
                call()
        rig.relay.close()
        rig.cable.replug()
        rig.relay.open()
        rig.relay.switch_off(1)
        rig.settles_at()

    def test_switching_before_opening_raises(self, rig):
        with pytest.raises(StationError, match="not connected"):
            rig.relay.switch_off(1)

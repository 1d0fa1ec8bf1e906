import sys
from contextlib import ExitStack

import numpy as np
import pytest
from nidaqmx import errors
from nidaqmx.constants import AcquisitionType, TerminalConfiguration
from nidaqmx.system import System

from config.reasons import StationError
from config.settings import DaqSettings, RelaySettings
from drivers.ni.daq import NiDaq
from drivers.ni.devices import DeviceInfo, list_devices
from drivers.ni.relay import NiRelay
from tests.fakes.failures import fails_with
from tests.fakes.ni_server import FakeNiServer

CODE_V = 20 / 2**16


def ramps(channel_names, first_sample, count):
    """Input n counts up in codes from 1000 n."""
    starts = [[1000 * int(name.rpartition("ai")[2])] for name in channel_names]
    return (np.array(starts) + np.arange(first_sample, first_sample + count)) * CODE_V


@pytest.fixture
def server():
    with FakeNiServer(volts=ramps, real_time=False) as running:
        yield running
        assert running.unclosed_tasks == 0


@pytest.fixture
def new_daq(server):
    with ExitStack() as stack:

        def made(inputs=("ai0",), **settings):
            daq = NiDaq(DaqSettings(kind="nidaqmx", grpc_server=server.address, **settings), inputs)
            stack.callback(daq.disarm)
            return daq

        yield made


def test_one_finite_task_states_every_setting(server, new_daq):
    daq = new_daq(["ai2", "ai0"], terminal="RSE", range_v=0.9, supply_input="ai5", supply_divider=4)
    acquisition = daq.arm(10_000, 6)
    (task,) = server.tasks
    assert list(task.ranges_v.items()) == [("Dev1/ai2", 1), ("Dev1/ai0", 1), ("Dev1/ai5", 5)]
    assert set(task.terminals.values()) == {TerminalConfiguration.RSE.value}
    assert (task.sample_mode, task.samples) == (AcquisitionType.FINITE.value, 60_000)
    assert acquisition.full_scale_a == pytest.approx(1 / 0.2)
    assert acquisition.step_a == pytest.approx(2 / 2**16 / 4 / 0.2)


def test_blocks_follow_on_and_are_scaled(new_daq):
    daq = new_daq(["ai2", "ai0"], shunt_ohm=0.5, supply_input="ai5", supply_divider=4)
    daq.arm(10_000, 1)
    blocks = [daq.read(count) for count in (200, 1, 99)]
    expected_v = ramps(["ai2", "ai0", "ai5"], 0, 300)
    np.testing.assert_allclose(np.hstack([b.current_a for b in blocks]), expected_v[:2] / 0.5)
    np.testing.assert_allclose(np.hstack([b.supply_v for b in blocks]), expected_v[2] * 4)


def test_a_coerced_rate_is_reported_and_given_room(server, new_daq):
    server.device.timebase_hz = 51_200
    daq = new_daq()
    assert daq.arm(10_000, 1).rate_hz == 10_240
    assert daq.read(10_240).supply_v is None
    with fails_with("ni_capture_ended"):
        daq.read(1)


def test_overload_reads_as_full_scale(server, new_daq):
    server.device.volts = lambda names, first, count: np.full((1, count), 99.0)
    daq = new_daq()
    full_scale_a = daq.arm(10_000, 1).full_scale_a
    assert daq.read(10).current_a == pytest.approx(full_scale_a, rel=1e-4)


@pytest.mark.parametrize(
    ("device", "settings", "code", "mentioning"),
    [
        ({}, {"device": "Dev2"}, "ni_device_absent", "Found: Dev1"),
        ({"simulated": True}, {}, "ni_device_simulated", "Dev1"),
        ({}, {"inputs": ["ai99"]}, "ni_wrong_channel", "Dev1"),
        ({}, {"inputs": ["ai0:1"]}, "ni_not_one_channel", "ai0:1"),
        ({}, {"range_v": 24}, "ni_range_too_wide", "0.2, 1, 5, 10"),
        ({}, {"supply_input": "ai4"}, "ni_supply_too_high", "12 V"),
        ({"max_rate_hz": 10_000}, {"inputs": ["ai0", "ai1"]}, "ni_rate_too_high", "Dev1"),
    ],
)
def test_a_wrong_setup_is_named_and_holds_nothing(
    server, new_daq, device, settings, code, mentioning
):
    vars(server.device).update(device)
    with fails_with(code, mentioning):
        new_daq(**settings).arm(10_000, 1)
    assert server.unclosed_tasks == 0


def test_a_reserved_device_works_once_it_is_released(new_daq):
    first, second = new_daq(), new_daq()
    first.arm(10_000, 1)
    with fails_with("ni_reserved"):
        second.arm(10_000, 1)
    first.disarm()
    second.arm(10_000, 1)


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda server: server.fail("ReadAnalogF64", -200279), "ni_overrun"),
        (lambda server: server.fail("ReadAnalogF64", -200361), "ni_overrun"),
        (lambda server: server.fail("ReadAnalogF64", -200077), "ni_setting_refused"),
        (lambda server: server.fail("ReadAnalogF64", -50150), "ni_failed"),
        (lambda server: server.cut_next_read(120), "ni_partial_read"),
        (lambda server: server.cut_next_read(120, status=0), "ni_partial_read"),
        (lambda server: setattr(server.device, "stalled", True), "ni_timeout"),
        (lambda server: server.hang("ReadAnalogF64"), "ni_server_lost"),
        (lambda server: server.unplug(), "ni_unplugged"),
    ],
)
def test_nothing_is_read_past_a_gap_until_it_is_armed_again(server, new_daq, spoil, code):
    daq = new_daq()
    daq.arm(10_000, 1)
    daq.read(200)
    spoil(server)
    with fails_with(code):
        daq.read(200)
    server.replug()
    server.device.stalled = False
    with fails_with("ni_not_armed"):
        daq.read(200)
    daq.arm(10_000, 1)
    assert daq.read(200).current_a[0, 0] == 0


def test_devices_are_listed(server):
    assert list_devices(server.address) == [
        DeviceInfo("Dev1", "PCIe-6321", 250_000, (0.2, 1, 5, 10), simulated=False)
    ]
    (device,) = list_devices(server.address)
    assert device.summary == "PCIe-6321, 250 kS/s, ±0.2 V, ±1 V, ±5 V, ±10 V"
    vars(server.device).update(product="USB-6501", inputs=0, simulated=True)
    assert list_devices(server.address) == [DeviceInfo("Dev1", "USB-6501", None, (), True)]
    assert list_devices(server.address)[0].summary == "USB-6501 (simulated)"
    server.unplug()
    assert list_devices(server.address) == []


def test_a_stopped_server_is_explained():
    with FakeNiServer() as server:
        daq = NiDaq(DaqSettings(kind="nidaqmx", grpc_server=server.address), ["ai0"])
        daq.arm(10_000, 1)
    with fails_with("ni_server_lost"):
        daq.read(200)
    daq.disarm()


def test_a_missing_grpc_extra_is_explained(new_daq, monkeypatch):
    monkeypatch.setitem(sys.modules, "drivers.ni.grpc_channel", None)
    with fails_with("ni_grpc_missing"):
        new_daq().arm(10_000, 1)


@pytest.mark.parametrize(
    "use",
    [
        lambda: NiDaq(DaqSettings(kind="nidaqmx"), ["ai0"]).arm(10_000, 1),
        lambda: NiRelay(RelaySettings(kind="nidaqmx")).open(),
        lambda: list_devices(None),
    ],
)
def test_no_driver_is_one_plain_sentence(use):
    try:
        System.local()
    except (errors.DaqNotFoundError, errors.DaqNotSupportedError):
        pass
    else:
        pytest.skip("NI-DAQmx is installed, and tests must not touch real devices")
    with pytest.raises(
        StationError, match=r"^NI-DAQmx is not installed on this PC: [^\n]*again\.$"
    ):
        use()

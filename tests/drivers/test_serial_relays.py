import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from serial.tools.list_ports_common import ListPortInfo

from config.reasons import StationError
from config.settings import RelaySettings
from drivers.serial_relays import PortInfo, board, list_ports, port, serial_relay
from drivers.serial_relays.waveshare import crc16
from tests.fakes.failures import fails_with
from tests.fakes.relay_boards import BOARDS, modbus_frame
from tests.fakes.terminal import wait_until

ANSWERING = ("numato", "waveshare")
JUNK = b"\xfe\x93junk\x7f\x80>"
READ_8 = "01 01 00 00 00 08 3D CC"
READ_4 = "01 01 00 00 00 04 3D C9"


@pytest.fixture
def connect(tmp_path):
    with ExitStack() as stack:

        def connected(kind, relays=8, **settings):
            fake = stack.enter_context(BOARDS[kind](tmp_path / kind, relays))
            relay = serial_relay(RelaySettings(kind=kind, port=fake.port, **settings))
            stack.enter_context(closing(relay)).open()
            return fake, relay

        yield connected


class ScriptedLine:
    """A port and a clock in one, so that timing is checked without waiting."""

    name, baud = "COM4", 9600

    def __init__(self, *replies):
        self.now_s, self.written_at_s = 100.0, []
        self._replies, self._arriving = list(replies), b""

    def sleep(self, seconds):
        self.now_s += seconds

    def write(self, data):
        self.written_at_s.append(self.now_s)
        self._arriving = self._replies.pop(0) if self._replies else b""

    def read_waiting(self):
        return b""

    def read_briefly(self):
        byte, self._arriving = self._arriving[:1], self._arriving[1:]
        self.sleep(0.001 if byte else 0.005)
        return byte

    def drive(self, kind, patch, **settings):
        clock = SimpleNamespace(monotonic=lambda: self.now_s, sleep=self.sleep)
        patch.setattr(board, "time", clock)
        patch.setattr(board, "Port", lambda *_: self)
        return serial_relay(RelaySettings(kind=kind, port=self.name, **settings))


@pytest.mark.parametrize(
    ("kind", "baud", "wire"),
    [
        ("lcus", 9600, bytes.fromhex("A0 01 01 A2  A0 01 00 A1  A0 04 00 A4")),
        ("kmtronic", 9600, bytes.fromhex("FF 01 01  FF 01 00  FF 04 00")),
        (
            "numato",
            19200,
            b"relay on 0\rrelay read 0\rrelay off 0\rrelay read 0\rrelay off 3\rrelay read 3\r",
        ),
        (
            "waveshare",
            9600,
            bytes.fromhex(
                f"01 05 02 00 00 78 CC 50 {READ_8}"
                f"01 05 00 00 00 00 CD CA {READ_8}"
                f"01 05 00 03 00 00 3D CA {READ_8}"
            ),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_bytes_on_the_wire(connect, kind, baud, wire):
    fake, relay = connect(kind)
    relay.switch_on(1, 12)
    relay.switch_off(1)
    relay.switch_off(4)
    wait_until(lambda: len(fake.received) >= len(wire))
    assert (fake.received, fake.baud) == (wire, baud)


def test_baud_and_address_are_settings(connect):
    fake, relay = connect("waveshare", baud=38400, address=7)
    fake.address = 7
    relay.switch_on(2, 5)
    assert (fake.closed, fake.baud) == ({2}, 38400)


@pytest.mark.parametrize(("seconds", "ticks"), [(0.7, 7), (2.41, 25), (0, 1), (1e6, 0x7FFF)])
def test_the_flash_time_is_rounded_up_within_its_range(connect, seconds, ticks):
    fake, relay = connect("waveshare")
    with suppress(StationError):  # the shortest flash can be over before it is read back
        relay.switch_on(1, seconds)
    assert fake.frames[0][1][:6] == b"\x01\x05\x02\x00" + ticks.to_bytes(2, "big")


def test_a_waveshare_board_switches_off_by_itself(connect):
    fake, relay = connect("waveshare")
    relay.switch_on(3, 0.5)
    fake.unplug()
    wait_until(lambda: not fake.closed)
    on, off = fake.events
    assert off.at_s - on.at_s >= 0.49


def test_a_four_relay_board_is_asked_about_four(connect):
    fake, relay = connect("waveshare", relays=4)
    relay.switch_on(1, 5)
    relay.switch_off(1)
    reads = [frame for _, frame in fake.frames if frame[1] == 1]
    assert reads == [bytes.fromhex(query) for query in (READ_8, READ_4, READ_4)]
    with fails_with("relay_refused"):
        relay.switch_on(5, 5)


def test_a_board_with_no_flash_is_not_switched_on_untimed(connect):
    fake, relay = connect("waveshare")
    fake.has_flash = False
    with fails_with("relay_refused"):
        relay.switch_on(1, 5)
    assert not fake.events


@pytest.mark.parametrize("line_end", [b"\r\n", b"\n", b"\r"])
def test_numato_line_ends_may_come_in_any_order(connect, line_end):
    fake, relay = connect("numato")
    fake.line_end = line_end
    relay.switch_on(1, 5)
    assert fake.closed == {1}


@pytest.mark.parametrize("status", [b"CH1: ON \r\nCH2: OFF\r\n", b"\x01\x00"])
def test_an_lcus_status_is_not_garbage(connect, status):
    fake, relay = connect("lcus")
    fake.send_unasked(status)
    relay.switch_on(1, 5)
    wait_until(lambda: fake.closed == {1})


@pytest.mark.parametrize("kind", ANSWERING)
def test_a_relay_that_ignores_commands_is_found_by_reading_back(connect, kind):
    fake, relay = connect(kind)
    fake.set_contact(2, True)
    fake.stuck = {1, 2}
    with fails_with("relay_stayed_off"):
        relay.switch_on(1, 5)
    with fails_with("relay_stayed_on"):
        relay.switch_off(2)


@pytest.mark.parametrize("kind", BOARDS)
def test_waiting_garbage_prevents_on_but_not_off(connect, kind):
    fake, relay = connect(kind)
    fake.set_contact(2, True)
    fake.send_unasked(JUNK)
    with fails_with("relay_garbage"):
        relay.switch_on(1, 5)
    fake.send_unasked(JUNK)
    with fails_with("relay_garbage"):
        relay.switch_off(2)
    wait_until(lambda: not fake.closed)
    assert {event.relay for event in fake.events} == {2}
    relay.switch_off(2)


@pytest.mark.parametrize("kind", ANSWERING)
@pytest.mark.parametrize(
    ("fault", "value", "code"),
    [("silent", True, "relay_silent"), ("garbage", JUNK, "relay_garbage")],
)
def test_off_is_sent_right_after_a_failed_call(connect, kind, fault, value, code):
    fake, relay = connect(kind)
    setattr(fake, fault, value)
    with fails_with(code):
        relay.switch_on(1, 5)
    with fails_with(code):
        relay.switch_off(1)
    wait_until(lambda: [event.closed for event in fake.events] == [True, False])


@pytest.mark.parametrize("kind", BOARDS)
def test_five_offs_leave_within_0_3_s_though_nothing_answers(kind, monkeypatch):
    line = ScriptedLine()
    relay = line.drive(kind, monkeypatch)
    began_s = line.now_s
    for number in range(1, 6):
        called_s = line.now_s
        with suppress(StationError):
            relay.switch_off(number)
        assert line.written_at_s[-1] - called_s < 0.03
    assert len(line.written_at_s) == 5
    assert line.written_at_s[-1] - began_s < 0.26


def test_frames_keep_their_gap(monkeypatch):
    line = ScriptedLine()
    relay = line.drive("lcus", monkeypatch, gap_s=0.05)
    relay.switch_on(1, 5)
    assert line.now_s == line.written_at_s[0]
    relay.switch_on(2, 5)
    assert line.written_at_s[1] - line.written_at_s[0] == pytest.approx(0.05 + 40 / 9600)


@given(st.sampled_from(ANSWERING), st.binary(max_size=40), st.binary(max_size=40))
def test_random_replies_are_errors_and_never_hang(kind, first, second):
    line = ScriptedLine(first, second)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(StationError) as failure:
        line.drive(kind, patch).switch_off(1)
    assert "COM4" in str(failure.value)
    assert line.now_s - line.written_at_s[0] < 0.2


@pytest.mark.parametrize("position", range(14))
def test_one_damaged_byte_in_a_waveshare_reply_is_noticed(position, monkeypatch):
    replies = bytearray.fromhex("01 05 00 00 00 00 CD CA  01 01 01 00 51 88")
    ScriptedLine(replies[:8], replies[8:]).drive("waveshare", monkeypatch).switch_off(1)
    replies[position] ^= 0x10
    with fails_with("relay_garbage"):
        ScriptedLine(replies[:8], replies[8:]).drive("waveshare", monkeypatch).switch_off(1)


@given(st.binary(min_size=2, max_size=20))
def test_the_crc_agrees_with_long_division(body):
    assert body + crc16(body) == modbus_frame(body)


@pytest.mark.parametrize("number", [0, 9, 256])
def test_numbers_that_mean_something_else_are_never_sent(number, monkeypatch):
    line = ScriptedLine()
    with fails_with("relay_unknown"):
        line.drive("kmtronic", monkeypatch).switch_on(number, 5)
    assert not line.written_at_s


def test_a_missing_port_is_named(tmp_path):
    relay = serial_relay(RelaySettings(kind="lcus", port=str(tmp_path / "absent")))
    with fails_with("port_missing", "absent"):
        relay.open()


def test_ports_are_listed_with_their_usb_ids(monkeypatch):
    plain, usb = (ListPortInfo(name, skip_link_detection=True) for name in ("COM1", "COM10"))
    usb.description, usb.vid, usb.pid = "CH340", 0x1A86, 0x7523
    monkeypatch.setattr(port, "comports", lambda: [usb, plain])
    assert list_ports() == [PortInfo("COM1", "n/a", None), PortInfo("COM10", "CH340", "1A86:7523")]
    assert [each.summary for each in list_ports()] == ["n/a", "CH340 (USB 1A86:7523)"]


def test_importing_loads_nothing_heavy():
    check = "import sys, drivers.serial_relays; assert not {'nidaqmx', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)

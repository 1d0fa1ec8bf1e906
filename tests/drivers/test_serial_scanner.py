import time
from contextlib import closing

import pytest

from config.settings import ScannerSettings
from drivers import serial_scanner
from drivers.barcodes import serial_from_scan
from drivers.serial_scanner import SerialScanner
from tests.fakes.failures import fails_with
from tests.fakes.terminal import FakeSerialDevice


@pytest.fixture
def fake(tmp_path):
    with FakeSerialDevice(tmp_path / "scanner") as device:
        yield device


@pytest.fixture
def scanner(fake):
    with closing(SerialScanner(ScannerSettings(port=fake.port, baud=115200))) as opened:
        opened.open()
        yield opened


@pytest.fixture
def no_silence(monkeypatch):
    monkeypatch.setattr(serial_scanner, "_QUIET_S", 60)


def next_scan(scanner):
    deadline = time.monotonic() + 5
    while (scan := scanner.read_scan()) is None:
        assert time.monotonic() < deadline
    return scan


@pytest.mark.usefixtures("no_silence")
@pytest.mark.parametrize("end", [b"\r", b"\r\n", b"\n", b"\t"])
def test_scans_in_one_burst_stay_apart(fake, scanner, end):
    fake.send(b"M-1" + end + b"M-2" + end)
    assert [next_scan(scanner), next_scan(scanner), scanner.read_scan()] == ["M-1", "M-2", None]
    assert fake.baud == 115200


def test_silence_ends_a_scan(fake, scanner):
    fake.send(b"M-1")
    assert next_scan(scanner) == "M-1"


@pytest.mark.usefixtures("no_silence")
def test_a_scan_may_span_calls_and_keeps_its_separators(fake, scanner):
    fake.send(b"]d2010950600013435210L7\x1d2")
    assert scanner.read_scan() is None
    fake.send(b"1M-9\r")
    assert serial_from_scan(next_scan(scanner)) == "M-9"


@pytest.mark.parametrize(
    ("sent", "code"),
    [(b"\xf8\x80M\xfe", "scan_unprintable"), (b"7" * 3000, "scan_too_long")],
    ids=["noise", "flood"],
)
def test_garbage_becomes_a_scan_that_is_refused(fake, scanner, sent, code):
    fake.send(sent + b"\r")
    with fails_with(code):
        serial_from_scan(next_scan(scanner))


@pytest.mark.usefixtures("no_silence")
def test_replugging_recovers_and_drops_half_a_scan(fake, scanner):
    fake.send_unasked(b"HALF")
    assert scanner.read_scan() is None
    fake.unplug()
    with fails_with("port_lost"):
        scanner.read_scan()
    with fails_with("port_missing"):
        scanner.open()
    fake.replug()
    scanner.open()
    fake.send(b"M-2\r")
    assert next_scan(scanner) == "M-2"

"""The device's end of a serial cable: a pseudo-terminal behind a path that survives replugging."""

import os
import select
import sys
import threading
import time
from pathlib import Path

import pytest


def wait_until(condition, timeout_s=5.0):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.002)


class FakeSerialDevice:
    """Use it in a `with` block, and give the station `port`."""

    def __init__(self, path):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        self.port = str(path)
        self._listener = None

    def __enter__(self):
        self.replug()
        return self

    def __exit__(self, *_):
        self.unplug()

    def replug(self):
        import tty

        if self._listener:
            return
        # The host's end stays open here too, or this end would fail whenever no program holds it.
        self._device_end, self._host_end = os.openpty()
        tty.setraw(self._host_end)
        Path(self.port).symlink_to(os.ttyname(self._host_end))
        self._unplugging = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def unplug(self):
        if not self._listener:
            return
        Path(self.port).unlink()
        self._unplugging.set()
        self._listener.join()
        self._listener = None
        os.close(self._device_end)
        os.close(self._host_end)

    def send(self, data):
        """Put bytes on the line to the host."""
        os.write(self._device_end, data)

    def send_unasked(self, data):
        """Send, and give the bytes time to reach a host that is not reading just now."""
        self.send(data)
        select.select([self._host_end], [], [], 1.0)

    @property
    def baud(self):
        import termios

        speed = termios.tcgetattr(self._host_end)[4]
        return next(
            rate for rate in (9600, 19200, 38400, 115200) if getattr(termios, f"B{rate}") == speed
        )

    def _listen(self):
        while not self._unplugging.is_set():
            if select.select([self._device_end], [], [], 0.01)[0]:
                self._hear(os.read(self._device_end, 4096))

    def _hear(self, data):
        """Bytes from the host."""

"""Relays on an NI device's digital outputs, guarded by its watchdog where it has one.

A device has one watchdog for all its lines, so it cannot time overlapping grants. A thread ends
each grant and feeds the watchdog, which opens every relay if that thread hangs, fails or dies.
"""

import threading
import time
from contextlib import suppress
from typing import Any

from nidaqmx.constants import Level, LineGrouping
from nidaqmx.errors import DaqError
from nidaqmx.types import DOExpirationState

from config.reasons import StationError, error
from config.settings import RelaySettings
from drivers.ni.connection import Connection
from drivers.ni.devices import optional_property, real_device
from drivers.ni.failures import explained

WATCHDOG_S = 0.4
_FEED_EVERY_S = 0.05
_WRITE_TIMEOUT_S = 0.2
_NO_WATCHDOG = -200662


class NiRelay:
    def __init__(self, settings: RelaySettings) -> None:
        self.has_timer = False
        self._lines = settings.lines
        self._active_high = settings.active_high
        self._device = settings.lines[0].strip("/").partition("/")[0]
        self._connection = Connection(settings.grpc_server)
        self._outputs: Any = None
        self._watchdog: Any = None
        self._feeder: threading.Thread | None = None
        self._closing = threading.Event()
        self._lock = threading.Lock()
        self._granted_until: dict[int, float] = {}
        self._cut_short: set[int] = set()  # opened by the watchdog, and not yet reported
        self._write_failed = False  # then the lines' levels are unknown
        self._restart_due = False

    def open(self) -> None:
        self.close()
        try:
            with explained(self._device):
                device = real_device(self._connection, self._device)
                self._outputs = self._output_task()
                self._start_watchdog(device)  # a chassis wants it before any other task runs
                self._write({})  # before starting, which could drive an active-low line to "on"
                self._outputs.start()
        except BaseException:
            self.close()  # which still writes "off" if it can
            raise
        self.has_timer = self._watchdog is not None
        if self.has_timer:
            self._closing.clear()
            self._feeder = threading.Thread(target=self._feed, name="NI watchdog", daemon=True)
            self._feeder.start()

    def switch_on(self, relay: int, seconds: float) -> None:
        with self._lock, explained(self._device):
            self._require_line(relay)
            self._recover_from_expiry()
            if self._cut_short:
                raise error("ni_watchdog_expired", device=self._device)
            # Kept only once written, or the next write for another relay would close this one.
            granted_until = {**self._granted_until, relay: time.monotonic() + seconds}
            self._write(granted_until)
            self._granted_until = granted_until

    def switch_off(self, relay: int) -> None:
        with self._lock, explained(self._device):
            self._require_line(relay)
            try:
                self._recover_from_expiry()
            finally:
                self._granted_until.pop(relay, None)
                self._write(self._granted_until)
            if relay in self._cut_short:  # its motor lost power, and must not be judged
                self._cut_short.remove(relay)
                raise error("ni_watchdog_expired", device=self._device)

    def close(self) -> None:
        self._closing.set()
        if self._feeder is not None:
            self._feeder.join()
        self._granted_until, self._cut_short, self._restart_due = {}, set(), False
        if self._outputs is not None:
            # Lines keep their level after the task ends, and the watchdog ends with it.
            with suppress(StationError), explained(self._device):
                self._write({})
        self._outputs = self._watchdog = self._feeder = None
        self._connection.close()

    def _start_watchdog(self, device: Any) -> None:
        chassis = optional_property(device, "compact_daq_chassis_device")
        off = Level.LOW if self._active_high else Level.HIGH
        try:
            watchdog = self._connection.new_watchdog(
                getattr(chassis, "name", "") or device.name, WATCHDOG_S
            )
            watchdog.cfg_watchdog_do_expir_states(
                [DOExpirationState(line, off) for line in self._lines]
            )
            watchdog.clear_expiration()  # left by a process that was killed
            watchdog.start()
        except DaqError as cause:
            if cause.error_code != _NO_WATCHDOG:
                raise
        else:
            self._watchdog = watchdog

    def _output_task(self) -> Any:
        task = self._connection.new_task()
        for count, line in enumerate(self._lines, 1):
            task.do_channels.add_do_chan(line, line_grouping=LineGrouping.CHAN_PER_LINE)
            if len(task.channel_names) != count:
                raise error("ni_not_one_channel", channel=line)
        return task

    def _feed(self) -> None:
        while not self._closing.wait(_FEED_EVERY_S):
            # After a failure the watchdog goes unfed, and the next switching reports the cause.
            with self._lock, suppress(StationError), explained(self._device):
                self._recover_from_expiry()
                now = time.monotonic()
                running = {relay: end for relay, end in self._granted_until.items() if end > now}
                if running != self._granted_until or self._write_failed:
                    self._write(running)
                    self._granted_until = running
                self._watchdog.reset_timer()

    def _recover_from_expiry(self) -> None:
        if self._watchdog is None or not (self._restart_due or self._watchdog.expired):
            return
        self._restart_due = True  # a recovery that fails halfway must not leave it stopped
        self._cut_short.update(self._granted_until)
        self._granted_until = {}
        self._watchdog.clear_expiration()
        self._watchdog.stop()
        self._watchdog.start()
        self._write({})
        self._restart_due = False

    def _write(self, granted_until: dict[int, float]) -> None:
        relays = range(1, len(self._lines) + 1)
        levels = [(relay in granted_until) == self._active_high for relay in relays]
        self._write_failed = True
        self._outputs.write(levels, timeout=_WRITE_TIMEOUT_S)
        self._write_failed = False

    def _require_line(self, relay: int) -> None:
        if self._outputs is None:
            raise error("ni_lines_not_open", device=self._device)
        if not 1 <= relay <= len(self._lines):
            raise error("relay_unknown", relay=relay, count=len(self._lines))

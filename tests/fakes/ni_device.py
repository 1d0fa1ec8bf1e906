"""The hardware behind the fake NI server: clock, converter, latched lines and watchdog."""

import math
import threading
import time
from dataclasses import dataclass, field

import numpy as np


class NiError(Exception):
    def __init__(self, code):
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class LineChange:
    at_s: float  # time.monotonic()
    line: str
    level: bool


@dataclass
class FakeTask:
    peer: str
    kind: str = ""  # "ai", "do" or "watchdog"
    channels: list = field(default_factory=list)
    ranges_v: dict = field(default_factory=dict)
    terminals: dict = field(default_factory=dict)
    rate_hz: float = 0.0
    samples: int = 0
    sample_mode: int = 0
    position: int = 0
    started_at_s: float | None = None
    lost: bool = False  # its device was unplugged, which no task survives
    timeout_s: float = 0.0
    safe_levels: dict = field(default_factory=dict)

    @property
    def resources(self):
        return set(self.channels) if self.kind == "do" else {self.kind}


def silence(channel_names, first_sample, count):
    return np.zeros((len(channel_names), count))


@dataclass(eq=False)
class FakeNiDevice:
    """Every field may be changed while it runs. Hooks are called from the server's threads."""

    name: str = "Dev1"
    product: str = "PCIe-6321"
    simulated: bool = False
    chassis: str | None = None
    has_watchdog: bool = True
    inputs: int = 8
    bits: int = 16
    ranges_v: tuple = (0.2, 1.0, 5.0, 10.0)
    max_rate_hz: float = 250_000.0  # of all inputs together
    timebase_hz: float = 20e6
    real_time: bool = True  # False: samples are there as soon as they are asked for
    stalled: bool = False  # the sample clock stands still, so reads time out
    volts: object = silence  # (channel_names, first_sample, count) -> (channels, count)
    on_start: object = None  # (rate_hz), as sampling starts
    on_line: object = None  # (line, level), at a line's first write and at each change

    def __post_init__(self):
        self.lock = threading.RLock()
        self.expired = False
        self._levels = {}
        self._events = []
        self._guard = None
        self._expires_at_s = math.inf

    @property
    def levels(self):
        """Each line that was ever driven. They outlast tasks and processes."""
        with self.lock:
            return dict(self._levels)

    @property
    def events(self):
        with self.lock:
            return list(self._events)

    def set_line(self, line, level):
        with self.lock:
            if self._levels.get(line) != level:
                self._levels[line] = level
                self._events.append(LineChange(time.monotonic(), line, level))
                if self.on_line:
                    self.on_line(line, level)

    def expire_watchdog(self):
        """Also for a test to act as if the host had stalled."""
        with self.lock:
            self.expired, self._expires_at_s = True, math.inf
            for line, level in self._guard.safe_levels.items():
                self.set_line(line, level)

    def feed_watchdog(self, task):
        with self.lock:
            if self.expired:
                raise NiError(-200644)
            self._guard, self._expires_at_s = task, time.monotonic() + task.timeout_s

    def stop_watchdog(self, task):
        with self.lock:
            if task is self._guard:
                self._expires_at_s = math.inf

    def check_watchdog(self):
        with self.lock:
            if time.monotonic() >= self._expires_at_s:
                self.expire_watchdog()

    def coerced_range_v(self, asked_v):
        if asked_v > max(self.ranges_v):
            raise NiError(-200077)
        return min(top for top in self.ranges_v if top >= asked_v)

    def coerced_rate_hz(self, task):
        if task.rate_hz * len(task.channels) > self.max_rate_hz:
            raise NiError(-200081)
        return self.timebase_hz / math.floor(self.timebase_hz / task.rate_hz)

    def samples_ready(self, task):
        if self.stalled:
            return task.position
        if not self.real_time:
            return task.samples
        return int((time.monotonic() - task.started_at_s) * self.coerced_rate_hz(task))

    def convert(self, task, count):
        """The next samples, rounded to whole codes and clipped as a converter would."""
        volts = np.asarray(self.volts(list(task.channels), task.position, count), dtype=float)
        assert volts.shape == (len(task.channels), count), f"the volts hook gave {volts.shape}"
        task.position += count
        half = 2 ** (self.bits - 1)
        code_v = np.array([[task.ranges_v[name] / half] for name in task.channels])
        return np.clip(np.round(volts / code_v), -half, half - 1) * code_v

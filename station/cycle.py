"""The one state machine that asks for motor power: a capture over a list of nests."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from config.reasons import Interrupted, Reason, reason
from config.recipe import Power, Signal
from config.recording import Capture, Floats, Recording
from drivers.protocols import Acquisition
from models import screening
from models.measurements.spectra import block_means
from models.onset import Onset, find_onset
from station.records.waveforms import on_steps
from station.rig import Rig

BLOCK_S = 0.02
QUIET_S = 0.06  # before power: shows the offset, the hum and a welded relay
ONSET_WAIT_S = 0.2
GRANT_MARGIN_S = 0.25
RELEASE_WAIT_S = 0.3
SPARE_S = 5.0  # of buffer, for a PC that stalls
SUPPLY_SMOOTHING_S = 0.001


class Phase(Enum):
    WAITING = auto()
    STARTING = auto()  # powered, with no onset seen yet
    RUNNING = auto()
    RELEASING = auto()
    DONE = auto()


@dataclass
class NestRun:
    """Times count from the capture's first sample."""

    nest: int
    begin_s: float  # of this nest's own recording
    phase: Phase = Phase.WAITING
    on_s: float | None = None
    off_s: float | None = None
    end_s: float | None = None
    onset: Onset | None = None
    stall_checked: bool = False


class Cycle:
    """`run` and `stop` may be called from different threads, and `recording` from any."""

    def __init__(self, rig: Rig, nests: Sequence[int], signal: Signal, limits: Power) -> None:
        self.runs = {nest: NestRun(nest, turn * rig.stagger_s) for turn, nest in enumerate(nests)}
        self.acquisition = Acquisition(signal.rate_hz, None, None)
        self.signal = signal
        self._rig, self._limits = rig, limits
        self._quiet_s = max(QUIET_S, signal.origin_s or 0)
        self._grant_s = signal.test_seconds + GRANT_MARGIN_S
        self._current_a: Floats = np.empty((len(rig.nests), 0))
        self._supply_v: Floats | None = None
        self._count = 0
        self._armed_at = 0.0
        self._stop_cause: Reason | None = None
        self._switching = threading.Lock()

    @property
    def stopped(self) -> bool:
        return self._stop_cause is not None

    def run(self) -> None:
        """Power is off when this returns or raises. Nests that are DONE are whole either way."""
        rig = self._rig
        last_begin_s = max(run.begin_s for run in self.runs.values())
        seconds = last_begin_s + self._quiet_s + self._grant_s + RELEASE_WAIT_S
        finished = False
        try:
            rig.all_off()
            if rig.front_end:
                self._warm_up_front_end(rig.front_end, seconds)
            self._arm(seconds + SPARE_S)
            while any(run.phase is not Phase.DONE for run in self.runs.values()):
                self._read_block()
                for run in self.runs.values():
                    self._advance(run)
            finished = True
        finally:
            try:
                if not finished:
                    rig.all_off()
                elif rig.front_end:
                    rig.power.off([rig.front_end])
            finally:
                rig.daq.disarm()

    def stop(self, cause: Reason) -> None:
        """Switches off at once, even while `run` hangs in a driver."""
        with self._switching:
            self._stop_cause = self._stop_cause or cause
            if any(run.phase in (Phase.STARTING, Phase.RUNNING) for run in self.runs.values()):
                self._rig.all_off()

    def recording(self, nest: int) -> Recording | None:
        """What there is so far."""
        run, rate_hz = self.runs[nest], self.acquisition.rate_hz
        samples = self._samples(run)
        if not len(samples):
            return None
        on_s, off_s = (None if at is None else at - run.begin_s for at in (run.on_s, run.off_s))
        low_v = high_v = None
        if self._supply_v is not None and run.on_s and run.off_s:
            powered = self._supply_v[: self._count][self._index(run.on_s) : self._index(run.off_s)]
            levels = np.nan_to_num(block_means(powered, round(SUPPLY_SMOOTHING_S * rate_hz)))
            if len(levels):
                low_v, high_v = float(levels.min()), float(levels.max())
        capture = Capture(on_s, off_s, self.acquisition.full_scale_a, low_v, high_v)
        return Recording(samples, rate_hz, capture)

    def origin_s(self, nest: int) -> float | None:
        """Where the nest's first window begins in its recording, once that is known."""
        if (onset := self.runs[nest].onset) is None:
            return None
        fixed_s = self.signal.origin_s
        return onset.index / self.acquisition.rate_hz if fixed_s is None else fixed_s

    def _warm_up_front_end(self, relay: int, capture_s: float) -> None:
        rig = self._rig
        with self._switching:
            self._raise_if_stopped()
            rig.power.grant(relay, rig.front_end_delay_s + capture_s + 1)
        ready_at = rig.clock.now() + rig.front_end_delay_s
        while rig.clock.now() < ready_at:
            self._raise_if_stopped()
            rig.clock.sleep(BLOCK_S)

    def _arm(self, seconds: float) -> None:
        self.acquisition = self._rig.daq.arm(self.signal.rate_hz, seconds)
        self._armed_at = self._rig.clock.now()
        self._current_a = np.empty((len(self._rig.nests), self._index(seconds + BLOCK_S)))

    def _read_block(self) -> None:
        try:
            block = self._rig.daq.read(max(1, self._index(BLOCK_S)))
        finally:
            self._raise_if_stopped()
        self._rig.power.check()
        span = slice(self._count, self._count + block.current_a.shape[1])
        self._current_a[:, span] = on_steps(block.current_a, self.acquisition.step_a)
        if block.supply_v is not None:
            if self._supply_v is None:
                self._supply_v = np.empty(self._current_a.shape[1])
            self._supply_v[span] = block.supply_v
        self._count = span.stop

    def _advance(self, run: NestRun) -> None:
        read_s = self._count / self.acquisition.rate_hz
        samples = self._samples(run)
        if run.phase is Phase.WAITING and read_s >= run.begin_s + self._quiet_s - 1e-6:
            if screening.flowing(samples, self._limits) or not np.isfinite(samples).all():
                run.phase, run.end_s = Phase.DONE, read_s
            else:
                self._power_on(run)
        elif run.phase in (Phase.STARTING, Phase.RUNNING):
            if self._has_had_enough(run, samples, read_s):
                self._power_off(run)
        elif run.phase is Phase.RELEASING and run.on_s and run.off_s:
            waited_s, times = read_s - run.off_s, (run.on_s - run.begin_s, run.off_s - run.begin_s)
            if waited_s >= RELEASE_WAIT_S or (
                waited_s >= screening.RELEASE_S
                and not screening.still_flowing(
                    samples, self.acquisition.rate_hz, *times, self._limits
                )
            ):
                run.phase, run.end_s = Phase.DONE, read_s

    def _has_had_enough(self, run: NestRun, samples: Floats, read_s: float) -> bool:
        rate_hz = self.acquisition.rate_hz
        latest = samples[-self._index(BLOCK_S + screening.TRIP_S) :]
        peak_a = np.abs(latest).max()
        if not math.isfinite(peak_a) or (
            peak_a > self._limits.max_current_a
            and screening.overcurrent(latest, rate_hz, self._limits)
        ):
            return True
        if run.phase is Phase.STARTING:
            if read_s < (run.on_s or 0) + ONSET_WAIT_S:
                return False
            run.phase, run.onset = Phase.RUNNING, find_onset(samples, rate_hz)
        if run.onset is None or run.onset.inrush < 0:
            return True
        stall_s = self._limits.stall_after_s + BLOCK_S
        if not run.stall_checked and len(samples) >= run.onset.index + self._index(stall_s):
            run.stall_checked, since_onset = True, samples[run.onset.index :]
            if screening.stalled(
                since_onset - run.onset.baseline, rate_hz, run.onset, self._limits
            ):
                return True
        return len(samples) > self._index((self.origin_s(run.nest) or 0) + self.signal.test_seconds)

    def _power_on(self, run: NestRun) -> None:
        with self._switching:
            self._raise_if_stopped()
            run.phase, run.on_s = Phase.STARTING, self._now_s()
            self._rig.power.grant(self._rig.nest_relays[run.nest - 1], self._grant_s)

    def _power_off(self, run: NestRun) -> None:
        self._rig.power.off([self._rig.nest_relays[run.nest - 1]])
        run.phase, run.off_s = Phase.RELEASING, self._now_s()

    def _raise_if_stopped(self) -> None:
        if self._stop_cause:
            raise Interrupted(self._stop_cause)
        for run in self.runs.values():
            # The grant ran out unattended, so nobody was watching this motor's current.
            powered = run.phase in (Phase.STARTING, Phase.RUNNING)
            if powered and self._now_s() > (run.on_s or 0) + self._grant_s + ONSET_WAIT_S:
                raise Interrupted(reason("station_stalled"))

    def _now_s(self) -> float:
        """Ahead of the samples read, while the reading lags."""
        return max(self._count / self.acquisition.rate_hz, self._rig.clock.now() - self._armed_at)

    def _index(self, seconds: float) -> int:
        return round(seconds * self.acquisition.rate_hz)

    def _samples(self, run: NestRun) -> Floats:
        end = self._count if run.end_s is None else self._index(run.end_s)
        return self._current_a[run.nest - 1, self._index(run.begin_s) : end]

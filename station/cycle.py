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
from models.blocks import block_means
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
    RUNNING_UP = auto()  # it may yet turn out to be stalled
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
    due: float = 0  # the count of samples at which this phase ends or is looked at again

    @property
    def powered(self) -> bool:
        return self.on_s is not None and self.off_s is None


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
            self._follow_nests()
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
            if any(run.powered for run in self.runs.values()):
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
            levels = block_means(powered, round(SUPPLY_SMOOTHING_S * rate_hz))
            levels[~np.isfinite(levels)] = 0
            if len(levels):
                low_v, high_v = float(levels.min()), float(levels.max())
        capture = Capture(on_s, off_s, self.acquisition.full_scale_a, low_v, high_v)
        return Recording(on_steps(samples, self.acquisition.step_a), rate_hz, capture)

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

    def _follow_nests(self) -> None:
        """Every block is watched for overcurrent; all else waits until it falls due."""
        runs = self.runs.values()
        block, watched = max(1, self._index(BLOCK_S)), self._index(BLOCK_S + screening.TRIP_S)
        # No span whose mean is over the limit has less than this as its sum of squares.
        limit_a = self._limits.max_current_a
        harmless = 0.99 * self._index(screening.TRIP_S) * limit_a * limit_a
        for run in runs:
            run.due = self._index(run.begin_s + self._quiet_s)
        unfinished = len(runs)
        while unfinished:
            self._read(block)
            for run in runs:
                if run.powered:
                    latest = self._current_a[run.nest - 1, self._count - watched : self._count]
                    if not latest.dot(latest) < harmless and self._trips(latest):
                        self._power_off(run)
                while self._count >= run.due:
                    self._advance(run)
                    unfinished -= run.phase is Phase.DONE

    def _read(self, count: int) -> None:
        try:
            block = self._rig.daq.read(count)
        finally:
            self._raise_if_stopped()
        self._rig.power.check()
        span = slice(self._count, self._count + count)
        self._current_a[:, span] = block.current_a
        if block.supply_v is not None:
            if self._supply_v is None:
                self._supply_v = np.empty(self._current_a.shape[1])
            self._supply_v[span] = block.supply_v
        self._count = span.stop

    def _trips(self, latest: Floats) -> bool:
        return not np.isfinite(latest).all() or bool(
            screening.overcurrent(latest, self.acquisition.rate_hz, self._limits)
        )

    def _advance(self, run: NestRun) -> None:
        samples, rate_hz, limits = self._samples(run), self.acquisition.rate_hz, self._limits
        match run.phase:
            case Phase.WAITING:
                if screening.flowing(samples, limits) or not np.isfinite(samples).all():
                    self._end(run)
                else:
                    self._power_on(run)
            case Phase.STARTING:
                run.onset = onset = find_onset(samples, rate_hz)
                if onset is None or onset.inrush < 0:
                    self._power_off(run)
                else:
                    turning_s = run.begin_s + limits.stall_after_s + BLOCK_S
                    due = min(onset.index + self._index(turning_s), self._last_needed(run))
                    run.phase, run.due = Phase.RUNNING_UP, due
            case Phase.RUNNING_UP:
                assert run.onset
                since_onset = samples[run.onset.index :] - run.onset.baseline
                if screening.stalled(since_onset, rate_hz, run.onset, limits):
                    self._power_off(run)
                else:
                    run.phase, run.due = Phase.RUNNING, self._last_needed(run)
            case Phase.RUNNING:
                self._power_off(run)
            case Phase.RELEASING:
                assert run.on_s is not None
                assert run.off_s is not None
                times = (run.on_s - run.begin_s, run.off_s - run.begin_s)
                patient = self._count < self._index(run.off_s + RELEASE_WAIT_S)
                if patient and screening.still_flowing(samples, rate_hz, *times, limits):
                    run.due = self._count + 1
                else:
                    self._end(run)

    def _last_needed(self, run: NestRun) -> int:
        end_s = (self.origin_s(run.nest) or 0) + self.signal.test_seconds
        return self._index(run.begin_s) + self._index(end_s) + 1

    def _power_on(self, run: NestRun) -> None:
        with self._switching:
            self._raise_if_stopped()
            run.phase, run.on_s = Phase.STARTING, self._now_s()
            run.due = self._index(run.on_s + ONSET_WAIT_S)
            self._rig.power.grant(self._rig.nest_relays[run.nest - 1], self._grant_s)

    def _power_off(self, run: NestRun) -> None:
        self._rig.power.off([self._rig.nest_relays[run.nest - 1]])
        run.phase, run.off_s = Phase.RELEASING, self._now_s()
        run.due = self._index(run.off_s + screening.RELEASE_S)

    def _end(self, run: NestRun) -> None:
        run.phase, run.due = Phase.DONE, math.inf
        run.end_s = self._count / self.acquisition.rate_hz

    def _raise_if_stopped(self) -> None:
        if self._stop_cause:
            raise Interrupted(self._stop_cause)
        # A grant from before then ran out unattended, so nobody was watching that motor's current.
        lapsed_s = self._now_s() - self._grant_s - ONSET_WAIT_S
        for run in self.runs.values():
            if lapsed_s > (run.on_s or 0) and run.powered:
                raise Interrupted(reason("station_stalled"))

    def _now_s(self) -> float:
        """Ahead of the samples read, while the reading lags."""
        return max(self._count / self.acquisition.rate_hz, self._rig.clock.now() - self._armed_at)

    def _index(self, seconds: float) -> int:
        return round(seconds * self.acquisition.rate_hz)

    def _samples(self, run: NestRun) -> Floats:
        end = self._count if run.end_s is None else self._index(run.end_s)
        return self._current_a[run.nest - 1, self._index(run.begin_s) : end]

"""Simulated motors in their nests, on one supply, behind a relay board and a 16-bit DAQ."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from config.reasons import error
from config.recording import GOOD_LABEL, Floats
from drivers.clock import Clock, VirtualClock
from drivers.protocols import Acquisition, Block
from drivers.simulator.dynamics import Start
from drivers.simulator.motors import FAULTS, Motor, build_motor, require_simulated
from drivers.software_rig import Closure, SoftwareDaq, SoftwareRelay

SHUNT_OHM = 0.2
FULL_SCALE_A = 10 / SHUNT_OHM
STEP_A = 2 * FULL_SCALE_A / 2**16
NARROW_SCALE_A = 2.5
NOISE_A = 0.002
HUM_A, HUM_HZ = 0.0015, 50
SUPPLY_V, LOW_SUPPLY_V, SUPPLY_LIMIT_A = 12.0, 10.5, 11.8
RELAY_DELAY_S = (0.006, 0.018)
WELDED_FOR_S = 1.0  # of current after "off", which outlasts any capture


@dataclass
class _Run:
    nest: int
    closure: Closure
    start: Start
    operate_s: float
    release_s: float
    longest: int
    unsagged_a: Floats | None = None


class SimulatedBench:
    """`relays` names each nest's relay. Nests hold healthy motors until loaded otherwise."""

    def __init__(
        self, relays: Sequence[int] = (1,), seed: int | None = None, clock: Clock | None = None
    ) -> None:
        clock = clock or VirtualClock()
        self.daq, self.relay = SoftwareDaq(clock, self), SoftwareRelay(clock, self._switched)
        self._relays = list(relays)
        # Streams of their own, so that real-time jitter cannot change which motors come.
        self._factory, self._starts, self._noise = np.random.default_rng(seed).spawn(3)
        self._loads = [GOOD_LABEL] * len(relays)
        self._motors = [build_motor(GOOD_LABEL, self._factory) for _ in relays]
        self._welded: set[int] = set()
        self.begin(10_000, clock.now())

    def load(self, nest: int, what: str, motor: Motor | None = None) -> Motor:
        """Put a new motor, or `motor` again, into a nest (from 0), or stage a station fault."""
        require_simulated(what)
        self._loads[nest] = what
        self._motors[nest] = motor or build_motor(
            what if what in FAULTS else GOOD_LABEL, self._factory
        )
        return self._motors[nest]

    def clear_station_faults(self) -> None:
        """All but a welded contact, which stays so until `repair`."""
        self._loads = [load if load in FAULTS else GOOD_LABEL for load in self._loads]

    def repair(self) -> None:
        self.clear_station_faults()
        self._welded.clear()

    def begin(self, rate_hz: float, armed_at: float) -> Acquisition:
        self._rate_hz, self._armed_at = rate_hz, armed_at
        self._runs: list[_Run] = []
        self._stuck_on = set(self._welded)
        self._solution: tuple[Floats, Floats] | None = None
        self._offsets_a = self._starts.normal(0, NOISE_A, (len(self._relays), 1))
        self._hum_phase = self._starts.uniform(0, 2 * np.pi)
        nominal_v = LOW_SUPPLY_V if "low_supply" in self._loads else SUPPLY_V
        self._supply_v = nominal_v * self._starts.normal(1, 0.002)
        self._full_scale_a = NARROW_SCALE_A if "clipping" in self._loads else FULL_SCALE_A
        return Acquisition(rate_hz, self._full_scale_a, STEP_A)

    def block(self, first: int, count: int) -> Block:
        if "lost_samples" in self._loads and first + count > 0.4 * self._rate_hz:
            raise error("samples_lost")
        if self._solution is None:
            self._solution = self._solve()
        currents_a, sag_v = (values[..., first : first + count] for values in self._solution)
        seconds = np.arange(first, first + count) / self._rate_hz
        measured = self._noise.normal(self._offsets_a, NOISE_A, (len(self._relays), count))
        measured += HUM_A * np.sin(2 * np.pi * HUM_HZ * seconds + self._hum_phase)
        measured[:, : currents_a.shape[1]] += currents_a
        for nest in self._stuck_on:
            measured[nest] += self._motors[nest].dry_friction_nm / self._motors[nest].constant_vs
        supply_v = self._noise.normal(self._supply_v, 0.005, count)
        supply_v[: len(sag_v)] -= sag_v
        measured = measured.clip(-self._full_scale_a, self._full_scale_a)
        return Block(np.round(measured / STEP_A) * STEP_A, supply_v)

    def _switched(self, closure: Closure) -> None:
        self._solution = None
        if closure.relay not in self._relays or any(run.closure is closure for run in self._runs):
            return
        nest = self._relays.index(closure.relay)
        if self._loads[nest] == "empty_nest" or nest in self._welded:
            return
        operate_s, release_s = self._starts.uniform(*RELAY_DELAY_S, 2)
        if self._loads[nest] == "welded_relay":
            self._welded.add(nest)
            release_s = WELDED_FOR_S
        longest = round((closure.off_at - closure.on_at + release_s) * self._rate_hz)
        start = Start(self._motors[nest], SHUNT_OHM, self._rate_hz, longest, self._starts)
        self._runs.append(_Run(nest, closure, start, operate_s, release_s, longest))

    def _span(self, run: _Run) -> slice:
        first = round((run.closure.on_at + run.operate_s - self._armed_at) * self._rate_hz)
        end = round((run.closure.off_at + run.release_s - self._armed_at) * self._rate_hz)
        return slice(first, max(first + 1, min(end, first + run.longest)))

    def _current_a(self, run: _Run, sag_v: Floats) -> Floats:
        if sag_v.any():
            return run.start.current_a(self._supply_v - sag_v)
        if run.unsagged_a is None:
            run.unsagged_a = run.start.current_a(np.full(run.longest, self._supply_v))
        return run.unsagged_a[: len(sag_v)]

    def _solve(self) -> tuple[Floats, Floats]:
        """Each nest's current, and how far the supply gives way to hold its current limit."""
        spans = [self._span(run) for run in self._runs]
        length = max((span.stop for span in spans), default=0)
        sag_v, conductance = np.zeros(length), np.full(length, 1e-9)
        for run, span in zip(self._runs, spans, strict=True):
            conductance[span] += 1 / run.start.ohm
        for _ in range(6):
            currents_a = np.zeros((len(self._relays), length))
            for run, span in zip(self._runs, spans, strict=True):
                currents_a[run.nest, span] = self._current_a(run, sag_v[span])
            excess_a = currents_a.sum(axis=0) - SUPPLY_LIMIT_A
            if excess_a.max(initial=0) < 0.1:
                break
            sag_v = np.maximum(sag_v + excess_a / conductance, 0)
        currents_a[[load == "reversed_leads" for load in self._loads]] *= -1
        return currents_a, sag_v

"""A whole NI rig: the motor simulator behind the fake server's inputs and output lines."""

import numpy as np

from drivers.clock import RealClock
from drivers.simulator.bench import SHUNT_OHM, SimulatedBench
from tests.fakes.ni_server import FakeNiServer

DIVIDER = 4


class FakeNiRig(FakeNiServer):
    def __init__(self, nests=1):
        super().__init__(volts=self._volts, on_start=self._begin, on_line=self._switch)
        self.nests, self._clock = nests, RealClock()
        self.bench = SimulatedBench(range(1, nests + 1), seed=1, clock=self._clock)

    def settings(self, shunt_ohm=SHUNT_OHM):
        lines = [f"Dev1/port0/line{n}" for n in range(self.nests)]
        nests = "".join(f'[[nests]]\ninput = "ai{n}"\nrelay = {n + 1}\n' for n in range(self.nests))
        common = f'kind = "nidaqmx"\ngrpc_server = "{self.address}"\n'
        supply = f'supply_input = "ai7"\nsupply_divider = {DIVIDER}\nshunt_ohm = {shunt_ohm}\n'
        return f"[daq]\n{common}{supply}[relay]\n{common}lines = {lines}\n{nests}"

    @property
    def powered(self):
        return any(self.device.levels.values())

    def _begin(self, rate_hz):
        self.bench.begin(rate_hz, self._clock.now())

    def _switch(self, line, level):
        relay = int(line[-1]) + 1
        self.bench.relay.switch_on(relay, 3) if level else self.bench.relay.switch_off(relay)

    def _volts(self, names, first, count):
        block = self.bench.block(first, count)
        return np.vstack((block.current_a * SHUNT_OHM, block.supply_v / DIVIDER))

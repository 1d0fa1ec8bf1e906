"""The DAQ, the power control and the clock that station.toml describes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from config.settings import Settings
from drivers.clock import Clock, RealClock, VirtualClock
from drivers.protocols import Daq
from drivers.replay import ReplayBench
from station.power.guarded import GuardedPower
from station.power.switchboard import PowerControl, Switchboard
from station.records.entries import Source

if TYPE_CHECKING:
    from drivers.simulator.bench import SimulatedBench


@dataclass(frozen=True)
class Rig:
    daq: Daq
    power: PowerControl
    clock: Clock
    source: Source
    description: str  # a change to it needs an engineer's acceptance
    nest_relays: tuple[int, ...]
    front_end: int | None = None
    front_end_delay_s: float = 0.0
    stagger_s: float = 0.0
    simulator: "SimulatedBench | None" = None
    replay: ReplayBench | None = None

    @property
    def nests(self) -> range:
        return range(1, len(self.nest_relays) + 1)

    def all_off(self) -> None:
        self.power.off([*self.nest_relays, *filter(None, [self.front_end])])


class CommissioningPower:
    """Real relays, with the simulated motors following them."""

    def __init__(self, real: PowerControl, simulated: PowerControl) -> None:
        self._real, self._simulated = real, simulated

    @property
    def may_be_powered(self) -> bool:
        return self._real.may_be_powered

    def grant(self, relay: int, seconds: float) -> None:
        self._real.grant(relay, seconds)
        self._simulated.grant(relay, seconds)

    def off(self, relays: Sequence[int]) -> None:
        try:
            self._real.off(relays)
        finally:
            self._simulated.off(relays)

    def check(self) -> None:
        self._real.check()

    def close(self) -> None:
        self._real.close()


def build_rig(settings: Settings, real_time: bool) -> Rig:
    """Only a wholly simulated rig can run faster than real time."""
    has_board = settings.relay.kind != "simulated"
    clock: Clock = RealClock() if real_time or has_board else VirtualClock()
    nest_relays = tuple(nest.relay for nest in settings.nests)
    power: PowerControl = GuardedPower(settings.relay, settings.relays)
    daq: Daq
    simulator = None
    if settings.daq.kind == "nidaqmx":
        from drivers.ni.daq import NiDaq

        daq = NiDaq(settings.daq, [nest.input for nest in settings.nests])
    else:
        from drivers.simulator.bench import SimulatedBench

        simulator = SimulatedBench(nest_relays, settings.simulator.seed, clock)
        daq, simulated = simulator.daq, Switchboard(simulator.relay, settings.relays, clock)
        power = CommissioningPower(power, simulated) if has_board else simulated
    return Rig(
        daq,
        power,
        clock,
        Source.SIMULATED if simulator else Source.MEASURED,
        describe_rig(settings),
        nest_relays,
        settings.relay.front_end,
        settings.relay.front_end_delay_s,
        settings.stagger_s,
        simulator,
    )


def replay_rig() -> Rig:
    """It never touches the station's hardware."""
    bench = ReplayBench(clock := VirtualClock())
    power = Switchboard(bench.relay, [1], clock)
    return Rig(bench.daq, power, clock, Source.REPLAYED, "replay", (1,), replay=bench)


def describe_rig(settings: Settings) -> str:
    daq = settings.daq
    if daq.kind == "simulated":
        return "simulator"
    inputs = " ".join(nest.input for nest in settings.nests)
    return (
        f"{settings.name}: {daq.device} {inputs}, {daq.terminal}, {daq.range_v:g} V range, "
        f"{daq.shunt_ohm:g} ohm shunt, {daq.nominal_supply_v:g} V supply"
    )

"""The simulator's motors: one design, its manufacturing spread and its faults."""

from dataclasses import dataclass, replace

from numpy.random import Generator

from config.reasons import error
from config.recording import GOOD_LABEL


@dataclass(frozen=True)
class Motor:
    """A 30 mm, 12 V motor with five commutator segments."""

    resistance_ohm: float = 2.9
    inductance_h: float = 1.1e-3
    constant_vs: float = 0.0155
    inertia_kgm2: float = 3e-6
    dry_friction_nm: float = 3.2e-3
    viscous_friction_nms: float = 7e-7
    pulses_per_turn: int = 10
    ripple_gain: float = 1.0  # against an ideal commutator
    # Mechanical faults are too fast to come through as torque. They disturb the brushes.
    brush_noise_v: float = 0.1
    runout_v: tuple[float, float] = (0.0, 0.0)  # once and twice a turn
    dips_per_s: float = 2.0
    dip_v: float = 0.25
    slips_per_s: float = 0.0
    slip_share: float = 0.25  # of the dry friction
    coil_pulse_v: float = 0.0  # as a damaged coil passes each brush


SPREAD = {
    "resistance_ohm": 0.035,
    "inductance_h": 0.06,
    "constant_vs": 0.025,
    "inertia_kgm2": 0.015,
    "dry_friction_nm": 0.14,
    "viscous_friction_nms": 0.1,
    "ripple_gain": 0.1,
    "brush_noise_v": 0.11,
    "dip_v": 0.2,
}
RUNOUT_SPREAD_V = 0.005
IMMOVABLE_KGM2 = 1e3

# For each parameter that a fault changes: its new value, or the range of a factor on it.
# Where good motors have none of it, the range is of the value itself.
FAULTS: dict[str, dict[str, float | tuple[float, float]]] = {
    GOOD_LABEL: {},
    "slight_noise": {"brush_noise_v": (1.75, 2.3)},
    "loud_noise": {"brush_noise_v": (3.2, 5.0), "dry_friction_nm": (1.0, 1.2)},
    "harsh_noise": {"dips_per_s": (20, 60), "dip_v": (3, 6)},
    "shaft_unbalance": {"runout_v": (0.03, 0.08), "dry_friction_nm": (1.0, 1.08)},
    "bearing_slipping": {"slips_per_s": (3, 8), "slip_share": (0.6, 1.8)},
    "locked_rotor": {"inertia_kgm2": IMMOVABLE_KGM2},
    "short_circuit": {"resistance_ohm": 0.9, "inertia_kgm2": IMMOVABLE_KGM2},
    "weak_magnet": {"constant_vs": (0.7, 0.85)},
    "open_coil": {"coil_pulse_v": (-1.2, -0.5)},
    "shorted_turns": {"coil_pulse_v": (0.5, 1.4), "dry_friction_nm": (1.1, 1.4)},
    "high_resistance": {"resistance_ohm": (1.25, 1.8)},
    "high_friction": {"dry_friction_nm": (2.0, 3.2)},
}
PAPER_LABELS = tuple(FAULTS)[:6]
STATION_FAULTS = (
    "empty_nest", "welded_relay", "lost_samples", "reversed_leads", "clipping", "low_supply",
)  # fmt: skip
SIMULATED_LOADS = (*FAULTS, *STATION_FAULTS)


def require_simulated(what: str) -> None:
    if what not in SIMULATED_LOADS:
        raise error("fault_unknown", name=what, choices=", ".join(SIMULATED_LOADS))


def build_motor(label: str, rng: Generator) -> Motor:
    design = Motor()
    values = {name: getattr(design, name) * rng.lognormal(0, size) for name, size in SPREAD.items()}
    once_v, twice_v = rng.rayleigh(RUNOUT_SPREAD_V, 2)
    for name, span in FAULTS[label].items():
        if isinstance(span, float):
            values[name] = span
        elif name == "runout_v":
            once_v = rng.uniform(*span)
        else:
            values[name] = (values.get(name, getattr(design, name)) or 1) * rng.uniform(*span)
    return replace(design, runout_v=(float(once_v), float(twice_v)), **values)

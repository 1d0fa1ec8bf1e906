"""Where to look in the current of one motor type, learned from its good motors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from config.recording import Floats
from models.measurements.ripple import ripple_cycles
from models.measurements.run_up import RunUp
from models.measurements.spectra import MAINS_HZ, Spectrum, hum_in

SETTLED_AFTER_RUN_UPS = 3
LOWEST_RIPPLE_HZ = 40
FEWEST_TO_COMPARE = 8
MOST_SHARED_LINES = 6
PULSE_COUNTS = np.arange(2, 33)


@dataclass(frozen=True)
class MotorProfile:
    settle_s: float = 0.3
    ripple_hz: float | None = None
    pulses_per_turn: int | None = None
    interference_hz: tuple[float, ...] = ()  # lines of the rig's that could pass for the ripple

    @property
    def hum_hz(self) -> tuple[float, ...]:
        return tuple(sorted({*MAINS_HZ, *self.interference_hz}))

    def steady_from_s(self, test_s: float) -> float:
        return min(self.settle_s, test_s / 2)


def learn_profile(
    currents: Sequence[Floats], rate_hz: float, pulses_per_turn: int | None = None
) -> MotorProfile:
    """Values are rounded coarsely, so that like sets of motors give the very same profile."""
    run_ups = [RunUp.of(current, rate_hz) for current in currents]
    settle_s = SETTLED_AFTER_RUN_UPS * float(np.median([run_up.seconds for run_up in run_ups]))
    settle_s = _rounded(max(settle_s, 0.05), steps_per_octave=2)
    first_s = MotorProfile(settle_s).steady_from_s(len(currents[0]) / rate_hz)
    parts = [run_up.split(c, first_s) for run_up, c in zip(run_ups, currents, strict=True)]
    shared: dict[float, float] = {}
    # One at a time, since a strong line's skirts hide the weaker ones.
    while len(shared) < MOST_SHARED_LINES and (line := _shared_line(_late(parts, rate_hz), shared)):
        shared[line[0]] = line[1]
        parts = [(fast - hum_in(fast, rate_hz, line[0]), speed) for fast, speed in parts]
    spectra = _late(parts, rate_hz)
    if len(spectra) < FEWEST_TO_COMPARE:
        spectra = [spectrum.without(MAINS_HZ) for spectrum in spectra]

    # The winding's inductance shrinks the ripple, so a faint one can be under a shaft line.
    found = [spectrum.lines(LOWEST_RIPPLE_HZ, rate_hz / 2, most=6) for spectrum in spectra]
    ripples = [max(lines, key=lambda line: line[1] * line[0] ** 0.5) for lines in found if lines]
    if len(ripples) < len(spectra) / 2:
        return MotorProfile(settle_s, None, None, tuple(sorted(shared)))
    usual_hz, usual_size = np.quantile(ripples, 0.5, axis=0, method="lower")
    ripple_hz = _rounded(usual_hz, steps_per_octave=6)
    interference_hz = tuple(
        hz for hz, size in sorted(shared.items()) if hz not in MAINS_HZ or size > 0.4 * usual_size
    )
    if pulses_per_turn is None:
        tracked = [
            (fast, cycles)
            for fast, speed in parts
            if (cycles := ripple_cycles(fast, speed, rate_hz, ripple_hz, interference_hz))
            is not None
        ]
        pulses_per_turn = _pulses_per_turn(tracked, rate_hz, interference_hz)
    return MotorProfile(settle_s, ripple_hz, pulses_per_turn, interference_hz)


def _late(parts: Sequence[tuple[Floats, Floats]], rate_hz: float) -> list[Spectrum]:
    return [Spectrum.of(fast[len(fast) // 3 :], rate_hz) for fast, _ in parts]


def _rounded(value: float, steps_per_octave: int) -> float:
    return float(f"{2 ** (round(np.log2(value) * steps_per_octave) / steps_per_octave):.3g}")


def _shared_line(
    spectra: Sequence[Spectrum], known_hz: Iterable[float]
) -> tuple[float, float] | None:
    """Motors differ in speed, so a line at one frequency in nearly all of them is the rig's."""
    if len(spectra) < FEWEST_TO_COMPARE:
        return None
    lines = [
        line for each in spectra for line in each.without(tuple(known_hz)).lines(10, 1e6, most=8)
    ]
    found_hz, sizes = np.reshape(lines, (-1, 2)).T
    tolerance_hz = min(spectra[0].line_width_hz / 4, 1.0)
    for hz in found_hz[np.argsort(-sizes)]:
        if (near := np.abs(found_hz - hz) <= tolerance_hz).sum() >= 0.8 * len(spectra):
            middle_hz = float(np.median(found_hz[near]))
            mains = [float(each) for each in MAINS_HZ if abs(each - middle_hz) <= 1.5]
            return mains[0] if mains else float(round(middle_hz)), float(np.median(sizes[near]))
    return None


def _pulses_per_turn(
    tracked: Sequence[tuple[Floats, Floats]], rate_hz: float, interference_hz: tuple[float, ...]
) -> int | None:
    """No rotor is perfect, so a line stands at the shaft's rate, a fraction of the ripple's."""
    hum_hz = np.array([*MAINS_HZ, *interference_hz])
    votes, voters = np.zeros(len(PULSE_COUNTS)), np.zeros(len(PULSE_COUNTS))
    for fast, cycles in tracked:
        ripple_hz = (cycles[-1] - cycles[0]) / (len(cycles) - 1) * rate_hz
        even = np.interp(np.linspace(cycles[0], cycles[-1], len(cycles)), cycles, fast)
        spectrum = Spectrum.of(even, rate_hz)
        shaft_hz = ripple_hz / PULSE_COUNTS
        at = np.round(shaft_hz / spectrum.step_hz).astype(int)
        clear_of_hum = np.abs(shaft_hz[:, None] - hum_hz).min(axis=1) > spectrum.line_width_hz
        voters += clear_of_hum
        votes += clear_of_hum & (spectrum.amplitude[at] > 2.2 * spectrum.floor()[at])
    found = PULSE_COUNTS[(votes > voters / 2) & (voters > len(tracked) / 4)]
    return int(found.max()) if found.size else None

"""Where to look in the current of one motor type, learned from its good motors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np

from config.recording import Floats
from models.measurements.ripple import ripple_cycles
from models.measurements.run_up import RunUp
from models.measurements.spectra import MAINS_HZ, Spectrum, amplitude_at, without_hum

SETTLED_AFTER_RUN_UPS = 3
LOWEST_RIPPLE_HZ = 40
PULSE_COUNTS = np.arange(2, 33)


@dataclass(frozen=True)
class MotorProfile:
    settle_s: float = 0.3
    ripple_hz: float | None = None
    pulses_per_turn: int | None = None
    interference_hz: tuple[float, ...] = ()  # lines that every motor shows, so no motor makes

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
    parts = [(reduce(partial(_notch, rate_hz), MAINS_HZ, fast), speed) for fast, speed in parts]
    interference_hz = _shared_lines(_late_spectra(parts, rate_hz))
    parts = [(reduce(partial(_notch, rate_hz), interference_hz, f), speed) for f, speed in parts]
    spectra = _late_spectra(parts, rate_hz)
    strongest = [
        hz
        for spectrum in spectra
        for hz, _ in spectrum.without(interference_hz).lines(LOWEST_RIPPLE_HZ, rate_hz / 2)
    ]
    if len(strongest) < len(spectra) / 2:
        return MotorProfile(settle_s, None, None, interference_hz)
    ripple_hz = _rounded(float(np.quantile(strongest, 0.5, method="lower")), steps_per_octave=6)
    if pulses_per_turn is None:
        tracked = [
            (fast, cycles)
            for fast, speed in parts
            if (cycles := ripple_cycles(fast, speed, rate_hz, ripple_hz, interference_hz))
            is not None
        ]
        pulses_per_turn = _pulses_per_turn(tracked, rate_hz, interference_hz)
    return MotorProfile(settle_s, ripple_hz, pulses_per_turn, interference_hz)


def _notch(rate_hz: float, fast: Floats, hz: float) -> Floats:
    is_there = amplitude_at(fast[: round(0.5 * rate_hz)], rate_hz, hz) > 0.1 * fast.std()
    return without_hum(fast, rate_hz, hz) if is_there else fast


def _late_spectra(parts: Sequence[tuple[Floats, Floats]], rate_hz: float) -> list[Spectrum]:
    return [Spectrum.of(fast[len(fast) // 3 :], rate_hz) for fast, _ in parts]


def _rounded(value: float, steps_per_octave: int) -> float:
    return float(f"{2 ** (round(np.log2(value) * steps_per_octave) / steps_per_octave):.3g}")


def _shared_lines(spectra: Sequence[Spectrum]) -> tuple[float, ...]:
    """Motors differ in speed, so a line at one frequency in nearly all of them is the rig's."""
    if len(spectra) < 8:
        return ()
    found = np.array([hz for s in spectra for hz, _ in s.without(()).lines(10, 1e6, most=8)])
    shared: list[float] = []
    tolerance_hz = spectra[0].line_width_hz / 4
    for hz in np.sort(found):
        near = found[np.abs(found - hz) <= tolerance_hz]
        if len(near) >= 0.8 * len(spectra) and (not shared or hz > shared[-1] + 4 * tolerance_hz):
            shared.append(float(np.round(np.median(near))))
    return tuple(shared)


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

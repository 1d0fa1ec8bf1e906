"""The current of one start, from L di/dt = V - R i - K w and J dw/dt = K i - T - b w."""

import numpy as np
from numpy.random import Generator
from scipy.linalg import get_lapack_funcs

from config.recording import Floats
from drivers.simulator.motors import Motor

CURRENT, SPEED = 0, 1
FULL_SPEED_EMF_V = 11.0  # brush disturbances are stated at full speed, and grow with it


def _lagged(pole: complex, drive: np.ndarray) -> np.ndarray:
    """y[n] = drive[n] + pole * y[n - 1]. scipy.signal would double the window's time to open."""
    bands = np.full((len(drive), 2), [1, -pole]).T
    solve = get_lapack_funcs("tbtrs", (bands, drive))
    return solve(bands, drive, uplo="L", diag="U")[0]


class Start:
    """One start of one motor. Chance is drawn once, so it can be solved for any supply."""

    def __init__(
        self, motor: Motor, shunt_ohm: float, rate_hz: float, count: int, rng: Generator
    ) -> None:
        self._motor, self._rate_hz = motor, rate_hz
        # Winding temperature and the contacts differ a little from start to start.
        self.ohm = motor.resistance_ohm * rng.normal(1, 0.006) + shunt_ohm + rng.uniform(0, 0.03)
        self._first_angle = rng.uniform(0, 2 * np.pi)
        self._contact = self._bounce(count, rng)
        self._torque_nm = self._friction(count, rng)
        self._brush_v = self._brush_disturbance(count, rng)

    def current_a(self, supply_v: Floats) -> Floats:
        motor, count = self._motor, len(supply_v)
        applied_v, torque_nm = supply_v * self._contact[:count], self._torque_nm[:count]
        # The inertia hides the ripple from the speed, so the speed can be found without it.
        speed = self._response(SPEED, applied_v, torque_nm)
        angle = self._first_angle + np.cumsum(speed) / self._rate_hz
        disturbance_v = self._brush_v[:count] + self._once_a_turn(angle)
        share_of_emf = disturbance_v / FULL_SPEED_EMF_V - self._ripple(angle)
        emf_v = speed * motor.constant_vs
        return self._response(CURRENT, applied_v + emf_v * share_of_emf, torque_nm)

    def _response(self, state: int, volts: Floats, torque_nm: Floats) -> Floats:
        """Exact for inputs held over each sample; the electrical lag is only three samples."""
        motor = self._motor
        storage = np.array([[motor.inductance_h], [motor.inertia_kgm2]])
        coupling = [
            [-self.ohm, -motor.constant_vs],
            [motor.constant_vs, -motor.viscous_friction_nms],
        ]
        rates, modes = np.linalg.eig(np.array(coupling) / storage)
        drives = np.linalg.solve(modes, np.diag([1, -1]) / storage)
        total = np.zeros(len(volts))
        for rate, share, (by_volts, by_torque) in zip(rates, modes[state], drives, strict=True):
            step = rate / self._rate_hz
            gain = share * (np.expm1(step) / step if abs(step) > 1e-12 else 1) / self._rate_hz
            total += _lagged(np.exp(step), gain * (by_volts * volts + by_torque * torque_nm)).real
        return total

    def _ripple(self, angle: Floats) -> Floats:
        """The harmonics of the sine crests that a commutator strings together."""
        pulses = self._motor.pulses_per_turn
        harmonics = [
            2 * (-1) ** (k + 1) / ((k * pulses) ** 2 - 1) * np.cos(k * pulses * angle)
            for k in (1, 2, 3)
        ]
        return self._motor.ripple_gain * np.sum(harmonics, axis=0)

    def _once_a_turn(self, angle: Floats) -> Floats:
        once_v, twice_v = self._motor.runout_v
        volts = once_v * np.cos(angle) + twice_v * np.sin(2 * angle)
        if self._motor.coil_pulse_v:
            volts += self._motor.coil_pulse_v * np.cos(angle) ** 80
        return volts

    def _bounce(self, count: int, rng: Generator) -> Floats:
        contact = np.ones(count)
        for _ in range(rng.integers(4)):
            opens_s = rng.uniform(0.0003, 0.002)
            closes_s = opens_s + rng.uniform(0.0001, 0.0003)
            contact[round(opens_s * self._rate_hz) : round(closes_s * self._rate_hz)] = 0
        return contact

    def _friction(self, count: int, rng: Generator) -> Floats:
        motor = self._motor
        knots = np.arange(0, count + self._rate_hz, 0.1 * self._rate_hz)
        share = np.interp(np.arange(count), knots, rng.normal(1, 0.012, len(knots)))
        for at in self._events(motor.slips_per_s, count, rng):
            share[at : at + round(rng.uniform(0.02, 0.15) * self._rate_hz)] += motor.slip_share
        return motor.dry_friction_nm * rng.lognormal(0, 0.025) * share

    def _brush_disturbance(self, count: int, rng: Generator) -> Floats:
        motor = self._motor
        hiss = rng.laplace(0, motor.brush_noise_v * rng.lognormal(0, 0.03) / np.sqrt(2), count + 1)
        volts = hiss[1:] - 0.6 * hiss[:-1]  # brushes hiss mostly above 1 kHz
        dips = self._events(motor.dips_per_s, count, rng)
        volts[dips] -= rng.exponential(motor.dip_v, len(dips))
        return volts

    def _events(self, per_s: float, count: int, rng: Generator) -> np.ndarray:
        return rng.integers(count, size=rng.poisson(per_s * count / self._rate_hz))

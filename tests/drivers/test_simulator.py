from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import solve_ivp

from drivers.simulator.dynamics import Start
from drivers.simulator.lots import simulated_lot
from drivers.simulator.motors import Motor
from tests.support import start_of


@given(st.floats(0.8, 8), st.floats(3e-4, 5e-3), st.floats(0.008, 0.025), st.floats(5e-7, 1e-5))
def test_the_current_solves_the_motors_equations(ohm, henry, constant, inertia):
    motor = Motor(ohm, henry, constant, inertia, dry_friction_nm=0, ripple_gain=0)
    motor = replace(motor, brush_noise_v=0, dips_per_s=0)
    start = Start(motor, 0.2, 10_000, 500, np.random.default_rng(0))
    start._contact[:] = 1  # no bounce

    def slopes(_, state):
        current, speed = state
        drag = motor.viscous_friction_nms * speed
        return (12 - start.ohm * current - constant * speed) / henry, (
            constant * current - drag
        ) / inertia

    seconds = np.arange(1, 501) / 10_000
    exact = solve_ivp(slopes, (0, 0.05), (0, 0), "LSODA", seconds, rtol=1e-8, atol=1e-8).y[0]
    np.testing.assert_allclose(start.current_a(np.full(500, 12.0)), exact, atol=1e-4)


def test_a_seed_fixes_every_sample():
    assert np.array_equal(start_of(seed=3).samples, start_of(seed=3).samples)
    assert not np.array_equal(start_of(seed=3).samples, start_of(seed=4).samples)


def test_motors_differ_far_more_than_starts_of_one():
    running = [e.load().samples[-9000:].mean() for e in simulated_lot({"healthy": (12, 4)}, 0)]
    by_motor = np.reshape(running, (12, 4))
    assert by_motor.mean(axis=1).std() > 3 * by_motor.std(axis=1).mean()


def test_a_locked_rotor_draws_supply_over_resistance():
    assert start_of("locked_rotor").samples[5000:].mean() == pytest.approx(12 / 3.1, rel=0.1)

"""The guard on tables of known distribution."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.svm import SVC

from models.measurements.quantities import Quantity
from models.training.classifiers import fit_classifier
from models.training.guard_fit import fit_guard
from models.training.rates import Rate
from models.training.rows import Rows, folds_by_motor

QUANTITIES = [Quantity(f"m{n}", "A", low=1, joint=n < 3) for n in range(8)]
seeds = st.integers(0, 2**32 - 1)


def motors(count, seed, shift=0.0, column=4):
    sigmas = np.random.default_rng(seed).normal(size=(count, 8))
    sigmas[:, 1] = 0.95 * sigmas[:, 0] + 0.31 * sigmas[:, 1]
    sigmas[:, column] += shift
    return np.exp(0.1 * sigmas)


def fitted(values, share=0.005, lots=None):
    count = len(values)
    lots = np.array(lots or [""] * count)
    ids = np.arange(count)
    rows = Rows(values, values, np.full(count, "healthy"), ids.astype(str), lots, ids)
    return fit_guard(rows, QUANTITIES, share)


def rejected(fit, values):
    return fit.guard.standing(values).objects.mean()


@pytest.mark.parametrize("share", [0.002, 0.01, 0.05])
def test_the_one_setting_is_the_share_of_good_motors_rejected(share):
    found = np.mean([rejected(fitted(motors(300, s), share), motors(10_000, 99)) for s in range(8)])
    assert 0.4 * share < found < 1.1 * share


@given(seeds, st.integers(1, 12), st.floats(6.5, 40))
def test_a_few_bad_motors_labelled_good_do_not_widen_the_limits(seed, count, shift):
    clean = motors(300, seed)
    tainted = fitted(np.vstack((clean, motors(count, seed + 1, shift + 2))))
    assert not tainted.trusted[300:].any()
    assert tainted.guard.limits()[1][0] == pytest.approx(
        fitted(clean).guard.limits()[1][0], rel=0.05
    )


@pytest.mark.parametrize("shift", [4, 6, 15, -6])
def test_a_shifted_lot_is_learned_with_limits_of_its_own(shift):
    fit = fitted(np.vstack((motors(300, 0), motors(60, 1, shift))))
    assert (fit.groups[300:] == 1).mean() > 0.85
    assert rejected(fit, motors(2000, 2, shift)) < 0.02
    assert rejected(fit, motors(2000, 3, -np.sign(shift) * 6)) > 0.95


def test_a_small_shifted_lot_is_learned_only_where_its_lot_vouches_for_it():
    values = np.vstack((motors(300, 0), motors(8, 1, 8)))
    assert rejected(fitted(values), motors(500, 2, 8)) > 0.99
    assert rejected(fitted(values, lots=["A"] * 300 + ["B"] * 8), motors(500, 2, 8)) < 0.03


@given(seeds)
def test_one_population_stays_one_group(seed):
    assert not fitted(motors(300, seed)).groups.any()


def test_the_joint_test_catches_what_each_limit_allows():
    odd = np.exp(0.1 * np.array([[2.0, -2, 0, 0, 0, 0, 0, 0]]))
    guard = fitted(motors(300, 0)).guard
    assert [each.code for each in guard.reasons(odd, guard.standing(odd))] == ["joint_limit"]


def test_constant_missing_and_signed_measurements():
    values = motors(300, 0)
    values[:, 3], values[:, 4], values[::5, 5] = 2.0, np.nan, np.nan
    values[:, 6] -= 1
    guard = fitted(values).guard
    assert "m4" not in guard.names
    new = np.delete(values, 4, axis=1)
    assert guard.standing(new).objects.mean() < 0.02

    new = new[1:2].copy()
    new[0, 3], new[0, 6] = 2.5, np.nan
    found = {r.values["measurement"]: r.code for r in guard.reasons(new, guard.standing(new))}
    assert found == {"m3": "above_limit", "m7": "measurement_missing"}


@given(seeds, st.integers(2, 5))
def test_the_plain_array_svm_equals_scikit_learns(seed, classes):
    rng = np.random.default_rng(seed)
    labels = np.arange(60) % classes
    inputs, new = rng.normal(size=(60, 4)) + labels[:, None], rng.normal(1, 2, (20, 4))
    duels = fit_classifier("svm", inputs, labels, 4, 0.3).duels(new, classes)
    theirs = SVC(C=4, gamma=0.3, decision_function_shape="ovo").fit(inputs, labels)
    expected = theirs.decision_function(new).reshape(20, -1) * (-1 if classes == 2 else 1)
    np.testing.assert_allclose(duels[:, *np.triu_indices(classes, 1)], expected, atol=1e-9)


@given(st.integers(0, 20), st.integers(21, 2000))
def test_bounds_are_clopper_and_pearsons(wrong, count):
    exact = stats.binomtest(wrong, count, alternative="less").proportion_ci(0.95).high
    assert Rate(wrong, count).bound == pytest.approx(exact)


def test_rates_count_motors_not_starts():
    rate = Rate.of([(f"m{n % 10}", n == 0) for n in range(300)])
    assert (rate.motors, rate.wrong) == (10, pytest.approx(1 / 30))
    assert Rate(0, 10).more_motors_for(0.03) == 89


@given(seeds)
def test_no_motor_stands_in_two_folds(seed):
    ids = np.random.default_rng(seed).integers(40, size=300)
    folds = folds_by_motor((ids % 3).astype(str), ids.astype(str), 5, seed)
    assert all(len(set(folds[ids == motor])) == 1 for motor in set(ids))
    assert set(folds) == set(range(5))

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.neighbors import KNeighborsClassifier

from models.studies.data import study_data
from models.studies.gvfs import gvfs_experiments
from models.studies.mic import METHODS, mic_experiments
from models.studies.naive_bayes import naive_bayes_accuracies
from models.studies.neighbours import neighbour_accuracies
from models.studies.protocols import Protocol, rows_to_test, split
from models.studies.significance import paired_p
from tests.models.studies import plain_study
from tests.models.studies.tables import motor_table

seeds = st.integers(0, 2**32 - 1)


@given(seeds, st.sampled_from([0.1, 0.5, 0.9]))
def test_naive_bayes_agrees_with_scikit_learn(seed, share):
    data = study_data(motor_table((2, 3, 5), seed=seed))
    X, y = data.values, data.classes
    X[:, 0] = y == 1  # constant within each class
    X[:, 1] += 1e4  # far from zero
    X[:, 2] = np.arange(len(X)) == 0  # often constant in training
    tests = [rows_to_test(data, Protocol.RANDOM, seed, number, share) for number in range(3)]
    expected = [plain_study.naive_bayes_accuracy(X, y, tested) for tested in tests]
    np.testing.assert_allclose(naive_bayes_accuracies(X, y, tests), expected)


@given(seeds, st.sampled_from([5, 50]))
def test_neighbours_agree_with_scikit_learn(seed, starts):
    part = split(study_data(motor_table(starts=starts, seed=seed)), Protocol.RANDOM, seed, 0)
    order, counts, ks = np.random.default_rng(seed).permutation(10), [2, 2, 9], [1, 4, 9]
    found = neighbour_accuracies(part, order, counts, ks)
    for (step, column), accuracy in np.ndenumerate(found):
        kept = order[: counts[step]]
        model = KNeighborsClassifier(ks[column]).fit(part.train[:, kept], part.train_classes)
        assert accuracy == pytest.approx(model.score(part.test[:, kept], part.test_classes))


def test_the_comparison_of_selectors_agrees_with_plain_scikit_learn():
    data = study_data(motor_table(starts=8))
    results = gvfs_experiments(data, Protocol.RANDOM, rounds=1)
    np.testing.assert_allclose(results.neighbours, plain_study.neighbours(data, 1, n_jobs=1))
    assert results.naive_bayes.shape == (9, 10)
    assert [(svm.features, svm.scores.shape) for svm in results.svms.values()] == [
        (7, (17, 17)),
        (4, (17, 17)),
    ]
    assert results.svms["gvfs"].confusion.sum(axis=1).tolist() == [10, 10, 10]


def test_labels_that_only_name_motors_pass_the_random_split_and_fail_when_held_out():
    table = motor_table((16,), starts=8)
    data = study_data(replace(table, labels=(table.motors.astype(int) % 2).astype(str)))
    random, held_out = (mic_experiments(data, protocol, rounds=4) for protocol in Protocol)
    assert random.accuracies[:, METHODS.index("all")].mean() > 0.95
    assert held_out.accuracies.mean() < 0.7


def test_nothing_fitted_sees_the_test_rows():
    data = study_data(motor_table())
    tested = rows_to_test(data, Protocol.RANDOM, 0, 0)
    other = replace(data, values=np.where(tested[:, None], -3 * data.values, data.values))
    first, second = (gvfs_experiments(each, Protocol.RANDOM, rounds=1) for each in (data, other))
    assert np.array_equal(first.ranks, second.ranks)
    assert np.array_equal(first.svms["gvfs"].scores, second.svms["gvfs"].scores)
    first, second = (mic_experiments(each, Protocol.RANDOM, rounds=1) for each in (data, other))
    assert np.array_equal(first.kept, second.kept)
    assert np.array_equal(first.selectors[0].components_, second.selectors[0].components_)


@given(seeds, st.integers(2, 20))
def test_the_t_test_agrees_with_scipy_and_its_correction_is_stricter(seed, count):
    first, second = np.random.default_rng(seed).uniform(size=(2, count))
    assert paired_p(first - second) == pytest.approx(stats.ttest_rel(first, second).pvalue)
    assert paired_p(first - second, 3 / 7) > paired_p(first - second)


def test_the_t_test_without_spread_or_without_pairs():
    assert paired_p(np.zeros(5)) == 1
    assert paired_p(np.full(5, 0.1)) == 0
    assert paired_p(np.array([0.1])) is None

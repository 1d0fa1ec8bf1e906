import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import GridSearchCV, GroupKFold, ShuffleSplit
from sklearn.svm import SVC

from models import svm_search
from models.smo import solve_for_each_c
from models.svm_search import PAPER_GRID, middle_of_best_plateau, svm_grid

CS, GAMMAS = [0.01, 1, 100], [0.02, 1, 200]


def blobs(seed=0, sizes=(30, 30, 30), features=6):
    rng = np.random.default_rng(seed)
    y = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return rng.normal(size=(len(sizes), features))[y] + rng.normal(size=(len(y), features)), y


def searched(X, y, cv, groups=None, Cs=CS, gammas=GAMMAS):
    search = GridSearchCV(SVC(), {"C": Cs, "gamma": gammas}, cv=cv, refit=False)
    return search.fit(X, y, groups=groups).cv_results_["mean_test_score"].reshape(len(Cs), -1)


def test_the_papers_grid():
    assert PAPER_GRID.tolist() == [2.0**power for power in range(-8, 9)]


@settings(max_examples=20)
@given(st.integers(0, 2**32 - 1), st.lists(st.integers(6, 40), min_size=2, max_size=5))
def test_scores_as_grid_search_does(seed, sizes):
    X, y = blobs(seed, sizes)
    np.testing.assert_allclose(svm_grid(X, y, CS, GAMMAS, 3), searched(X, y, 3), atol=0.003)


@given(st.integers(0, 2**32 - 1), st.sampled_from([0.01, 0.3, 5.0]))
def test_the_solver_finds_the_decisions_of_svc(seed, gamma):
    X, y = blobs(seed, (25, 35))
    kernel = np.exp(-gamma * ((X[:, None] - X) ** 2).sum(axis=2))
    signs, cs = np.where(y == 0, 1.0, -1.0), np.array([0.05, 1, 20, 400])
    turns = np.argsort(y, kind="stable")
    weights, intercepts = solve_for_each_c(kernel.astype(np.float32), signs, turns, cs)
    for c, weight, intercept in zip(cs, weights, intercepts, strict=True):
        assert weight.sum() == pytest.approx(0, abs=1e-8)
        assert ((weight * signs >= 0) & (weight * signs <= c)).all()
        expected = -SVC(C=c, gamma=gamma).fit(X, y).decision_function(X)
        np.testing.assert_allclose(weight @ kernel + intercept, expected, atol=0.01)


def test_takes_splitters_groups_and_lists_of_folds():
    X, y = blobs()
    names, groups = np.array(["b", "c", "a"])[y], np.arange(len(y)) // 6
    shuffled = ShuffleSplit(3, test_size=0.3, random_state=0)
    listed = [(list(train), list(test)) for train, test in shuffled.split(X)]
    expected = searched(X, names, shuffled)
    np.testing.assert_allclose(svm_grid(X, names, CS, GAMMAS, shuffled), expected)
    np.testing.assert_allclose(svm_grid(X, names, CS, GAMMAS, listed), expected)
    by_group = svm_grid(X, y, CS, GAMMAS, GroupKFold(3), groups=groups)
    np.testing.assert_allclose(by_group, searched(X, y, GroupKFold(3), groups))


def test_keeps_the_order_of_the_values_given():
    X, y = blobs()
    mixed = svm_grid(X, y, [100, 0.01, 1, 100], GAMMAS[::-1], 3)
    assert np.array_equal(mixed, svm_grid(X, y, CS, GAMMAS, 3)[[2, 0, 1, 2], ::-1])


def test_a_class_that_a_fold_lacks_is_never_predicted():
    X, y = blobs()
    folds = [(np.flatnonzero(y[:60] > 0), np.arange(60, 90))]
    np.testing.assert_allclose(svm_grid(X, y, CS, GAMMAS, folds), searched(X, y, folds))
    alone = [(np.flatnonzero(y == 2), np.arange(90))]
    np.testing.assert_allclose(svm_grid(X, y, CS, GAMMAS, alone), 1 / 3)


def test_rows_drawn_twice_count_twice():
    X, y = blobs()
    folds = [(np.random.default_rng(0).integers(0, 60, 80), np.arange(60, 90))]
    expected = searched(X, y, folds, gammas=GAMMAS[:1])
    np.testing.assert_allclose(svm_grid(X, y, CS, GAMMAS[:1], folds), expected)


def test_identical_rows_in_two_classes_do_not_stall_it():
    scores = svm_grid(np.ones((20, 3)), np.arange(20) % 2, CS, GAMMAS, 2)
    np.testing.assert_allclose(scores, 0.5)


def test_large_tables_take_the_sparing_way_to_the_same_scores(monkeypatch):
    X, y = blobs()
    expected = svm_grid(X, y, CS, GAMMAS, 3)
    monkeypatch.setattr(svm_search, "KEPT_DISTANCES_BYTES", 0)
    monkeypatch.setattr(svm_search, "KERNELS_BYTES", 0)
    monkeypatch.setattr(svm_search, "BLOCK_ROWS", 7)
    assert np.array_equal(svm_grid(X, y, CS, GAMMAS, 3), expected)


def test_progress_counts_up_and_can_stop_the_search():
    X, y = blobs()
    steps = []
    svm_grid(X, y, CS, GAMMAS, 3, progress=lambda _, *counts: steps.append(counts))
    assert steps == [(done, 9) for done in range(1, 10)]

    def stop(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        svm_grid(X, y, progress=stop)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"y": np.zeros(90)}, "one class"),
        ({"X": np.full((90, 2), np.nan)}, "NaN"),
        ({"Cs": [0, 1]}, "Cs must"),
        ({"gammas": []}, "gammas must"),
        ({"cv": []}, "one fold or more"),
        ({"cv": 50}, "n_splits"),
    ],
)
def test_refuses_unusable_input(change, complaint):
    X, y = blobs()
    with pytest.raises(ValueError, match=complaint):
        svm_grid(**{"X": X, "y": y, "Cs": CS, "gammas": GAMMAS, "cv": 3} | change)


def drawn(*rows):
    return np.array([[{".": 0.5, "o": 0.987, "#": 0.99}[cell] for cell in row] for row in rows])


@pytest.mark.parametrize(
    ("scores", "middle"),
    [
        (drawn("#"), (0, 0)),
        (drawn("###", "###", "###"), (1, 1)),
        (drawn(".....", ".#oo.", ".ooo.", ".ooo."), (2, 2)),  # not the lucky corner
        (drawn("#.###", "..###", "..###"), (1, 3)),  # the larger of two
        (drawn("#.ooo", "..ooo", "..ooo"), (0, 0)),  # it must hold a best cell
    ],
)
def test_the_middle_of_the_best_plateau(scores, middle):
    assert middle_of_best_plateau(scores) == middle


@given(st.integers(0, 2**32 - 1))
def test_the_middle_always_lies_on_the_plateau(seed):
    scores = np.random.default_rng(seed).choice([0.5, 0.987, 0.99], (9, 7))
    assert scores[middle_of_best_plateau(scores)] >= scores.max() - 0.005

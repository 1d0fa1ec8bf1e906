import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm
from sklearn.feature_selection import chi2, f_classif, mutual_info_classif
from sklearn.preprocessing import minmax_scale

from models.selectors.filters import ChiSquare, FisherScore, FTest, MutualInformation, Variance
from models.selectors.gvfs import GVFS
from models.selectors.splitting import at_most_per_class, set_aside

seeds = st.integers(0, 2**32 - 1)


@st.composite
def tables(draw, least=4):
    rng = np.random.default_rng(draw(seeds))
    sizes = draw(st.lists(st.integers(least, 40), min_size=2, max_size=4))
    y = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return rng.normal(size=(len(y), 4)) * (1 + y[:, None]) + np.outer(y, [0, 1, 3, 9]), y


def test_fishers_score_by_hand():
    # Class means 1 and 5 about 3, and a variance of 1 within each.
    assert FisherScore().fit([[0], [2], [4], [6]], [0, 0, 1, 1]).scores_ == pytest.approx([4])


@given(tables())
def test_filters_agree_with_scikit_learn(table):
    X, y = table
    np.testing.assert_allclose(FTest().fit(X, y).scores_, f_classif(X, y)[0], rtol=1e-6)
    np.testing.assert_allclose(ChiSquare().fit(X, y).scores_, chi2(minmax_scale(X), y)[0])
    np.testing.assert_allclose(Variance().fit(X, y).scores_, minmax_scale(X).var(axis=0))


# In smaller classes scikit-learn's search rounds its distances, and miscounts neighbours.
@given(tables(least=8))
def test_mutual_information_agrees_with_scikit_learn(table):
    X, y = table
    X[:, 1] = X[:, 1].round()  # ties, as in a converter's readings
    expected = mutual_info_classif(X, y, n_neighbors=3, random_state=0)
    np.testing.assert_allclose(MutualInformation().fit(X, y).scores_, expected, atol=1e-9)


@given(tables(), seeds)
def test_gvfs_scores_are_the_shares_of_right_votes(table, seed):
    X, y = table
    voting = set_aside(y, 0.3, np.random.default_rng(seed))
    fitted = [X[~voting & (y == each)] for each in np.unique(y)]
    densities = [norm.logpdf(X[voting], rows.mean(axis=0), rows.std(axis=0)) for rows in fitted]
    expected = (np.argmax(densities, axis=0) == y[voting, None]).mean(axis=0)
    np.testing.assert_allclose(GVFS(random_state=seed).fit(X, y).scores_, expected)


def test_gvfs_sees_a_difference_in_spread_alone():
    y = np.arange(400) % 2
    X = np.random.default_rng(0).normal(size=(400, 2))
    X[:, 1] *= np.where(y, 1, 20)
    selector = GVFS(keep=0.5).fit(X, y)
    assert selector.get_support().tolist() == [False, True]
    assert selector.scores_[1] > 0.85


def test_gvfs_splits_by_motor_where_every_class_has_three():
    motors = np.repeat(np.arange(6), 20)
    y = motors % 2
    X = np.array([[0], [0.02], [0.01], [0.03], [9], [-9]])[motors]
    by_row, by_motor = GVFS().fit(X, y), GVFS().fit(X, y, groups=motors)
    assert set(by_motor.scores_) <= {0, 0.5, 1}  # two whole motors voted
    assert by_row.scores_ != by_motor.scores_
    too_few = GVFS().fit(X, y, groups=motors % 4)
    assert too_few.scores_ == by_row.scores_


def test_gvfs_refuses_groups_of_another_length():
    with pytest.raises(ValueError, match="groups needs"):
        GVFS().fit(np.eye(4), [0, 0, 1, 1], groups=[1, 2])


@given(seeds, st.integers(1, 12), st.floats(0.05, 0.95))
def test_setting_motors_aside_keeps_them_whole_and_every_class_in_training(seed, count, share):
    rng = np.random.default_rng(seed)
    classes, motors = rng.integers(0, 3, 15), rng.integers(0, count, 15)  # labels may be mixed
    aside = set_aside(classes, share, rng, motors)
    assert not set(motors[aside]) & set(motors[~aside])
    assert set(classes[~aside]) == set(classes)


def test_each_class_gives_its_share():
    classes, rng = np.repeat([0, 1, 2, 3], [200, 10, 2, 1]), np.random.default_rng(0)
    assert np.bincount(classes, set_aside(classes, 0.3, rng)).tolist() == [60, 3, 1, 0]
    assert np.bincount(classes[at_most_per_class(classes, 5, rng)]).tolist() == [5, 5, 2, 1]

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.preprocessing import minmax_scale

from models.mic import mic_matrix
from models.selectors.ff_fc_mic import FFFCMIC, tied_to_classes, unlike_others


def table(telling, sizes=(40, 40, 40)):
    """The first `telling` of ten features follow the class."""
    rng = np.random.default_rng(0)
    y = np.repeat(np.arange(len(sizes)), sizes)
    X = rng.normal(size=(len(y), 10))
    for column in range(telling):
        X[:, column] += 6 * rng.permutation(len(sizes))[y]
    return X, y


def test_subset_1_needs_any_value_under_the_greatest_minimum():
    threshold, subset = unlike_others(np.array([[1, 0.2, 0.9], [0.2, 1, 0.6], [0.9, 0.6, 1]]))
    assert (threshold, subset.tolist()) == (0.6, [True, True, False])


def test_subset_2_needs_all_values_over_the_least_maximum():
    threshold, subset = tied_to_classes(np.array([[0.1, 0.3], [0.2, 0.9], [0.4, 0.5]]))
    assert (threshold, subset.tolist()) == (0.3, [False, False, True])


def test_projects_the_intersection_on_five_components():
    X, y = table(telling=7)
    selector = FFFCMIC().fit(X, y)
    support = selector.get_support()
    assert np.array_equal(support, selector.subset1_ & selector.subset2_)
    assert set(selector.get_support(indices=True)) <= set(range(7))
    assert np.array_equal(selector.ff_mic_, mic_matrix(X))
    assert selector.fc_mic_[4, 1] == mic_matrix(np.column_stack([X[:, 4], y == 1]))[0, 1]
    expected = PCA(5, svd_solver="full").fit_transform(minmax_scale(X[:, support]))
    np.testing.assert_allclose(selector.transform(X), expected, atol=1e-9)
    assert len(selector.get_feature_names_out()) == 5


def test_fills_up_by_the_least_fc_value_and_says_so():
    selector = FFFCMIC().fit(*table(telling=2))
    assert selector.get_support().sum() == 5
    assert selector.filled_.sum() == 5 - (selector.subset1_ & selector.subset2_).sum() > 0
    least = selector.fc_mic_.min(axis=1)
    assert least[selector.filled_].min() >= least[~selector.get_support()].max()


def test_a_constant_column_changes_nothing():
    X, y = table(telling=7)
    with_constant = FFFCMIC().fit(np.column_stack([X, np.ones(len(X))]), y)
    assert with_constant.get_support().tolist() == [*FFFCMIC().fit(X, y).get_support(), False]


def test_balancing_rescues_a_small_class():
    X, y = table(telling=7, sizes=(30, 700, 700))
    X[:, 7:] += 1.5 * (y == 1)[:, None]  # even the weakest feature says something of a large class
    assert not FFFCMIC(balance=False).fit(X, y).subset2_.any()
    assert FFFCMIC().fit(X, y).subset2_.sum() >= 5


def test_refuses_no_components():
    with pytest.raises(ValueError, match="n_components"):
        FFFCMIC(n_components=0).fit(*table(telling=2))

"""What every selector that a recipe can name must do."""

import subprocess
import sys
from typing import get_args

import numpy as np
import pytest
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

from config.recipe import SelectorName
from models.selectors import as_arrays, fit_selector, make_selector

NAMES = get_args(SelectorName)
TELLING = [2, 7]
every_selector = pytest.mark.parametrize("name", NAMES)
every_ranking = pytest.mark.parametrize("name", [name for name in NAMES if name != "ff_fc_mic"])


@pytest.fixture
def table():
    """Two features tell three classes apart; the first is constant and the others are noise."""
    rng = np.random.default_rng(0)
    y = np.arange(120) % 3
    X = rng.normal(size=(120, 10))
    X[:, 2] += 9 * y
    X[:, 7] += 9 * ((y + 1) % 3)
    X[:, 0] = 4
    return X, np.array(["a", "b", "c"])[y]


@every_selector
def test_passes_the_estimator_checks(name):
    check_estimator(make_selector(name, 0.7, 0), on_skip=None)


@every_selector
def test_works_in_a_pipeline(name, table):
    pipeline = make_pipeline(StandardScaler(), make_selector(name, 0.2, 0), SVC())
    assert cross_val_score(pipeline, *table, cv=3).mean() > 0.95


@every_selector
def test_keeps_the_telling_features_whatever_their_units(name, table):
    X, y = table
    support = fit_selector(name, 0.2, 0, X, y, None).get_support()
    assert support[TELLING].all()
    assert not support[0]
    in_other_units = (X - 50) * np.logspace(-6, 6, 10)
    assert np.array_equal(fit_selector(name, 0.2, 0, in_other_units, y).get_support(), support)


@every_selector
def test_plain_arrays_do_what_transform_does(name, table):
    X, y = table
    selector = fit_selector(name, 0.5, 0, X, y, np.arange(len(y)) % 12)
    columns, centre, components = as_arrays(selector)
    assert (centre is None) == (components is None) == (name != "ff_fc_mic")
    rebuilt = X[:, columns] if centre is None else (X[:, columns] - centre) @ components.T
    np.testing.assert_allclose(rebuilt, selector.transform(X))


@every_selector
def test_refuses_one_class_and_nan(name, table):
    X, y = table
    with pytest.raises(ValueError, match="one class"):
        fit_selector(name, 0.5, 0, X, np.zeros(len(X)))
    X[3, 3] = np.nan
    with pytest.raises(ValueError, match="NaN"):
        fit_selector(name, 0.5, 0, X, y)


@every_selector
@pytest.mark.parametrize("X", [np.ones((4, 3)), np.eye(4), np.array([[0.0], [0], [1], [1]])])
@pytest.mark.parametrize("y", [[0, 0, 1, 1], [0, 1, 1, 1], [0, 1, 0, 1]])
def test_degenerate_tables_give_finite_results(name, X, y):
    selector = fit_selector(name, 0.5, 0, X, y)
    assert selector.get_support().any()
    assert np.isfinite(selector.transform(X)).all()
    assert np.isfinite(getattr(selector, "scores_", 0)).all()


@every_ranking
def test_keeps_the_share_asked_for_and_constants_last(name, table):
    supports = [fit_selector(name, keep, 0, *table).get_support() for keep in (0.01, 0.7, 0.9, 1)]
    assert [support.sum() for support in supports] == [1, 7, 9, 10]
    assert not supports[2][0]


@pytest.mark.parametrize("keep", [0, 1.5, "half", np.nan])
def test_refuses_a_share_that_is_none(keep, table):
    with pytest.raises(ValueError, match="keep must be"):
        fit_selector("gvfs", keep, 0, *table)


def test_importing_the_selectors_does_not_load_numba():
    code = "import sys, models.selectors, models.svm_search; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)

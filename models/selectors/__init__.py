"""Feature selectors by their names in a recipe, and as plain arrays for a model file."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from config.recipe import SelectorName
from config.recording import Floats
from models.selectors.ff_fc_mic import FFFCMIC
from models.selectors.filters import ChiSquare, FisherScore, FTest, MutualInformation, Variance
from models.selectors.gvfs import GVFS
from models.selectors.model_based import BoostedTrees, RecursiveElimination
from models.selectors.ranking import RankingSelector

Selector = RankingSelector | FFFCMIC

_RANKINGS: dict[SelectorName, type[RankingSelector]] = {
    "gvfs": GVFS,
    "fisher": FisherScore,
    "mutual_information": MutualInformation,
    "variance": Variance,
    "f_test": FTest,
    "chi_square": ChiSquare,
    "rfe": RecursiveElimination,
    "gbdt": BoostedTrees,
}


def make_selector(name: SelectorName, keep: float, seed: int) -> Selector:
    """An unfitted selector. FF-FC-MIC ignores `keep`: its thresholds settle the count."""
    if name == "ff_fc_mic":
        return FFFCMIC(random_state=seed)
    return _RANKINGS[name](keep=keep, random_state=seed)


def fit_selector(
    name: SelectorName,
    keep: float,
    seed: int,
    X: ArrayLike,
    y: ArrayLike,
    groups: ArrayLike | None = None,
) -> Selector:
    """A fitted selector. `groups` names each row's motor, for those that split their data."""
    selector = make_selector(name, keep, seed)
    return selector.fit(X, y, groups) if isinstance(selector, GVFS) else selector.fit(X, y)


def as_arrays(selector: Selector) -> tuple[NDArray[Any], Floats | None, Floats | None]:
    """Columns, centre and components: `transform` is (X[:, columns] - centre) @ components.T.

    The last two are None where the selector only picks columns.
    """
    columns = np.flatnonzero(selector.get_support())
    if isinstance(selector, FFFCMIC):
        return columns, selector.centre_, selector.components_
    return columns, None, None

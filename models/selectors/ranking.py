"""What the selectors share: checked input, scaling to [0, 1], and keeping the best columns."""

from abc import abstractmethod
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from config.recording import Flags, Floats, Indices


def checked(estimator: BaseEstimator, X: ArrayLike, y: ArrayLike) -> tuple[Floats, Indices]:
    """Finite features, and the classes numbered from 0. Sets `classes_` on the estimator."""
    values, labels = validate_data(estimator, X, y, dtype=np.float64, ensure_min_samples=2)
    check_classification_targets(labels)
    estimator.classes_, classes = np.unique(labels, return_inverse=True)
    if len(estimator.classes_) < 2:
        raise ValueError("Selecting features needs two classes or more; y holds one class.")
    return values, classes


def spans(X: Floats) -> Floats:
    """Each column's range, or 1 for a constant one, so that it can be divided by."""
    span = np.ptp(X, axis=0)
    return np.where(span > 0, span, 1.0)


def unit_scaled(X: Floats) -> Floats:
    return (X - X.min(axis=0)) / spans(X)


def kept_count(keep: float, features: int) -> int:
    return max(1, round(keep * features))


class RankingSelector(SelectorMixin, BaseEstimator):
    """Scores each feature, scaled to [0, 1], and keeps the best share `keep` of them.

    After `fit`, `scores_` holds the scores and `order_` the columns, best first. Constant
    columns come last, and ties go to the earlier column.
    """

    scores_: Floats
    order_: Indices

    def __init__(self, keep: float = 0.7, random_state: int | None = 0) -> None:
        self.keep = keep
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        return self._fit(X, y)

    @abstractmethod
    def _scores(self, X: Floats, classes: Indices) -> Floats:
        """A score of 0 or more for each column; none of them is constant."""

    def _fit(self, X: ArrayLike, y: ArrayLike, **metadata: Any) -> Self:
        if not isinstance(self.keep, Real) or not 0 < float(self.keep) <= 1:
            raise ValueError(f"keep must be a share above 0 and at most 1, not {self.keep!r}.")
        values, classes = checked(self, X, y)
        varies = np.ptp(values, axis=0) > 0
        self.scores_ = np.zeros(len(varies))
        if varies.any():
            self.scores_[varies] = self._scores(unit_scaled(values[:, varies]), classes, **metadata)
        self.order_ = np.lexsort((-self.scores_, ~varies))
        return self

    def _get_support_mask(self) -> Flags:
        check_is_fitted(self, "order_")
        support = np.zeros(len(self.order_), dtype=bool)
        support[self.order_[: kept_count(self.keep, len(support))]] = True
        return support

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags

"""FF-FC-MIC: keep features unlike the others and tied to every class, then project by PCA."""

from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.decomposition import PCA
from sklearn.utils.validation import check_is_fitted, validate_data

from config.recording import Flags, Floats, Indices
from models.selectors.ranking import checked, spans
from models.selectors.splitting import at_most_per_class

# The paper's classes have 150 or 200 rows; more would only cost time.
MOST_ROWS_A_CLASS = 200
# One rare class must not cut the others down to a handful of rows, where MIC is mostly noise.
LEAST_ROWS_A_CLASS = 30


def unlike_others(ff: Floats) -> tuple[float, Flags]:
    """The FF threshold, the greatest of the columns' minima, and subset 1: any value under it."""
    least = ff.min(axis=0)
    return float(least.max()), least < least.max()


def tied_to_classes(fc: Floats) -> tuple[float, Flags]:
    """The FC threshold, the least of the rows' maxima, and subset 2: all values over it."""
    threshold = fc.max(axis=1).min()
    return float(threshold), fc.min(axis=1) > threshold


class FFFCMIC(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):
    """Selects features by the maximal information coefficient, and gives their main components.

    MIC with a class's indicator cannot exceed the indicator's entropy, so one small class would
    fail every feature. With `balance`, MIC is therefore taken on equal numbers of rows a class.

    After `fit`: `ff_mic_` (features, features), `fc_mic_` (features, classes), `ff_threshold_`,
    `fc_threshold_`, and the masks `subset1_`, `subset2_` and `filled_`. The last marks features
    added, by their least FC value, because fewer than `n_components` were in both subsets.
    `centre_` and `components_` act on the kept columns, and include their scaling to [0, 1].
    """

    def __init__(
        self, n_components: int = 5, balance: bool = True, random_state: int | None = 0
    ) -> None:
        self.n_components = n_components
        self.balance = balance
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        if not isinstance(self.n_components, Integral) or int(self.n_components) < 1:
            raise ValueError(f"n_components must be 1 or more, not {self.n_components!r}.")
        values, classes = checked(self, X, y)
        rows = self._rows_for_mic(classes)
        self._select(values[rows], classes[rows])
        self._project(values[:, self.support_])
        return self

    def transform(self, X: ArrayLike) -> Floats:
        check_is_fitted(self, "components_")
        values = validate_data(self, X, dtype=np.float64, reset=False)
        return (values[:, self.support_] - self.centre_) @ self.components_.T

    def get_support(self, indices: bool = False) -> NDArray[Any]:
        """The features that enter the PCA, as a mask or as column numbers."""
        check_is_fitted(self, "support_")
        return np.flatnonzero(self.support_) if indices else self.support_

    def _rows_for_mic(self, classes: Indices) -> Indices:
        if not self.balance:
            return np.arange(len(classes))
        most = int(np.clip(np.bincount(classes).min(), LEAST_ROWS_A_CLASS, MOST_ROWS_A_CLASS))
        return at_most_per_class(classes, most, np.random.default_rng(self.random_state))

    def _select(self, X: Floats, classes: Indices) -> None:
        from models.mic import mic_between, mic_matrix  # loads numba, which the others never need

        self.ff_mic_ = mic_matrix(X)
        self.fc_mic_ = mic_between(X, classes[:, None] == np.unique(classes))
        # A constant has MIC 0 with everything, and would drag both thresholds to 0.
        varies = np.ptp(X, axis=0) > 0
        counted = varies if varies.any() else ~varies
        self.subset1_, self.subset2_, self.filled_ = np.zeros((3, len(varies)), dtype=bool)
        ff = self.ff_mic_[np.ix_(counted, counted)]
        self.ff_threshold_, self.subset1_[counted] = unlike_others(ff)
        self.fc_threshold_, self.subset2_[counted] = tied_to_classes(self.fc_mic_[counted])

        in_both = self.subset1_ & self.subset2_
        best_first = np.lexsort((-self.fc_mic_.min(axis=1), ~varies, ~in_both))
        self.filled_[best_first[in_both.sum() : self.n_components]] = True
        self.support_ = in_both | self.filled_

    def _project(self, kept: Floats) -> None:
        span = spans(kept)
        self.centre_ = kept.mean(axis=0)
        pca = PCA(min(self.n_components, *kept.shape), svd_solver="full")
        with np.errstate(invalid="ignore"):  # shares of no variance at all
            pca.fit((kept - self.centre_) / span)
        self.components_ = pca.components_ / span
        self._n_features_out = len(self.components_)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags

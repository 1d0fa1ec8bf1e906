"""The FF-FC-MIC paper's rivals that rank features by fitting a classifier."""

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.feature_selection import RFE
from sklearn.svm import SVC

from config.recording import Floats, Indices
from models.selectors.ranking import RankingSelector, kept_count


class RecursiveElimination(RankingSelector):
    """Drops the features that a linear SVM weighs least, refits, and repeats.

    A feature's score is the number of rounds that it survived.
    """

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        features = X.shape[1]
        wanted = kept_count(self.keep, self.n_features_in_)
        if wanted >= features:
            return np.ones(features)
        # One at a time for the bearing features; wide tables take a few dozen rounds at most.
        step = max(1, features // 40)
        ranks = RFE(SVC(kernel="linear"), n_features_to_select=wanted, step=step)
        ranks.fit(X, classes)
        return (ranks.ranking_.max() - ranks.ranking_).astype(float)


class BoostedTrees(RankingSelector):
    """Ranks by importance in gradient-boosted decision trees (GBDT)."""

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        # Trying a few features at each split is many times quicker, and shares the credit
        # among features that say the same.
        trees = GradientBoostingClassifier(
            n_estimators=50, max_features="sqrt", random_state=self.random_state
        ).fit(X, classes)
        with np.errstate(invalid="ignore"):  # 0 / 0 where no split gains anything
            return np.nan_to_num(trees.feature_importances_)

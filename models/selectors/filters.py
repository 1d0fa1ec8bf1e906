"""The five filters that the GVFS paper compares itself with."""

from sklearn.feature_selection import chi2
from sklearn.utils import check_random_state

from config.recording import Floats, Indices
from models.selectors.ranking import RankingSelector
from models.selectors.scores import f_statistic, fisher_score, mutual_information


class FisherScore(RankingSelector):
    """Ranks by the scatter between classes over the scatter within them."""

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        return fisher_score(X, classes)


class MutualInformation(RankingSelector):
    """Ranks by mutual information with the class, estimated from three nearest neighbours."""

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        # With scikit-learn's generator, a seed breaks ties as in its mutual_info_classif.
        return mutual_information(X, classes, check_random_state(self.random_state))


class Variance(RankingSelector):
    """Ranks by the variance after scaling to [0, 1]."""

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        return X.var(axis=0)


class FTest(RankingSelector):
    """Ranks by the F statistic, which gives the same order as Fisher's score."""

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        return f_statistic(X, classes)


class ChiSquare(RankingSelector):
    """Ranks by chi-square between the class totals and those that chance would give."""

    def _scores(self, X: Floats, classes: Indices) -> Floats:
        return chi2(X, classes)[0]

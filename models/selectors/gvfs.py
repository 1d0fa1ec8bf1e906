"""Gaussian vote feature selection: rank each feature by how well it classifies alone."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from config.recording import Floats, Indices
from models.selectors.ranking import RankingSelector
from models.selectors.scores import class_moments, gaussian_votes
from models.selectors.splitting import set_aside

VOTING_SHARE = 0.3
# With fewer, a class's Gaussian would describe one motor and not the class.
MOTORS_TO_SPLIT_BY = 3


class GVFS(RankingSelector):
    """Keeps the share `keep` of features whose votes are right most often.

    A Gaussian is fitted for each feature and class on 70 % of the rows. On the others, each
    feature votes for the class of highest density; `scores_` is its share of right votes.
    """

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """With `groups`, whole motors do the voting where every class has three or more."""
        return self._fit(X, y, groups=groups)

    def _scores(self, X: Floats, classes: Indices, groups: ArrayLike | None = None) -> Floats:
        rng = np.random.default_rng(self.random_state)
        voting = set_aside(classes, VOTING_SHARE, rng, _motors_to_split_by(classes, groups))
        means, variances = class_moments(X[~voting], classes[~voting])
        if not voting.any():  # one row a class
            voting = ~voting
        votes = gaussian_votes(means, variances, X[voting])
        return (votes == classes[voting, None]).mean(axis=0)


def _motors_to_split_by(classes: Indices, groups: ArrayLike | None) -> Indices | None:
    if groups is None:
        return None
    if np.shape(groups) != classes.shape:
        raise ValueError(f"groups needs one entry for each of the {len(classes)} rows.")
    motors = np.unique(np.asarray(groups), return_inverse=True)[1]
    fewest = min(len(np.unique(motors[classes == each])) for each in np.unique(classes))
    return motors if fewest >= MOTORS_TO_SPLIT_BY else None

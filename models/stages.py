"""The steps from features to class margins, each run from plain arrays."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from config.recording import Floats, Indices


@dataclass(frozen=True, eq=False)
class Scaling:
    low: Floats
    span: Floats

    def apply(self, features: Floats) -> Floats:
        return (features - self.low) / self.span


@dataclass(frozen=True, eq=False)
class Selection:
    columns: Indices
    scores: Floats | None = None  # of every feature, where the selector ranks them


@dataclass(frozen=True, eq=False)
class Projection:
    centre: Floats
    components: Floats

    def apply(self, features: Floats) -> Floats:
        return (features - self.centre) @ self.components.T


@dataclass(frozen=True, eq=False)
class Blend:
    """How much the selected features, and each of the guard's measurements, weigh."""

    feature_weight: float
    measurement_weights: Floats

    def apply(self, features: Floats, deviations: Floats) -> Floats:
        # A feature far outside its training range must not drown the measurements.
        bounded = features.clip(-2, 3) * self.feature_weight
        return np.hstack((bounded, deviations * self.measurement_weights))


def squared_distances(rows: Floats, others: Floats) -> Floats:
    lengths = np.vecdot(rows, rows)[:, None] + np.vecdot(others, others)
    return np.maximum(lengths - 2 * rows @ others.T, 0)


def _duels(scores: Floats) -> Floats:
    return scores[:, :, None] - scores[:, None, :]


# Each classifier gives duels[row, a, b]: by how much class a beats class b.


@dataclass(frozen=True, eq=False)
class Svm:
    vectors: Floats
    weights: Floats  # (vectors, pairs of classes)
    intercepts: Floats
    gamma: float
    c: float

    def duels(self, rows: Floats, classes: int) -> Floats:
        kernel = np.exp(-self.gamma * squared_distances(rows, self.vectors))
        first, second = np.transpose(list(combinations(range(classes), 2)))
        duels = np.zeros((len(rows), classes, classes))
        duels[:, first, second] = kernel @ self.weights + self.intercepts
        return duels - duels.transpose(0, 2, 1)


@dataclass(frozen=True, eq=False)
class Neighbours:
    points: Floats
    point_classes: Indices
    k: int

    def duels(self, rows: Floats, classes: int) -> Floats:
        nearest = squared_distances(rows, self.points).argsort(axis=1, kind="stable")[:, : self.k]
        return _duels(np.eye(classes)[self.point_classes[nearest]].mean(axis=1))


@dataclass(frozen=True, eq=False)
class NaiveBayes:
    means: Floats
    variances: Floats

    def duels(self, rows: Floats, classes: int) -> Floats:
        terms = (rows[:, None] - self.means) ** 2 / self.variances + np.log(self.variances)
        return _duels(-0.5 * terms.mean(axis=2))


Classifier = Svm | Neighbours | NaiveBayes


@dataclass(frozen=True, eq=False)
class Band:
    """The range of good motors' current, for display."""

    step_s: float
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Grid:
    """The search for C and gamma, for display."""

    cs: Floats
    gammas: Floats
    accuracy: Floats


@dataclass(frozen=True, eq=False)
class Histograms:
    """Of the guard's measurements in training, for display. Outliers sit in the end bins."""

    edges: Floats
    good: Indices
    bad: Indices

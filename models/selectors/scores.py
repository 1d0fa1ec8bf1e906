"""Scores of single features. Columns lie in [0, 1], and classes are numbered from 0."""

import numpy as np
from scipy.special import digamma

from config.recording import Floats, Indices

# Keeps a feature that is constant within a class from dividing by zero.
VARIANCE_FLOOR = 1e-9


def class_moments(X: Floats, classes: Indices) -> tuple[Floats, Floats]:
    """Means and floored population variances, each shaped (classes, features)."""
    members = [X[classes == each] for each in range(classes.max() + 1)]
    means = np.array([rows.mean(axis=0) for rows in members])
    variances = np.array([rows.var(axis=0) for rows in members])
    return means, np.maximum(variances, VARIANCE_FLOOR)


def gaussian_votes(means: Floats, variances: Floats, X: Floats) -> Indices:
    """For each value, the class whose Gaussian is densest there."""
    votes = np.zeros(X.shape, dtype=np.intp)
    # Twice the negative log density, as densities themselves underflow far from every class.
    least = np.full(X.shape, np.inf)
    for each, (mean, variance) in enumerate(zip(means, variances, strict=True)):
        surprise = (X - mean) ** 2 / variance + np.log(variance)
        np.putmask(votes, surprise < least, each)
        np.minimum(least, surprise, out=least)
    return votes


def fisher_score(X: Floats, classes: Indices) -> Floats:
    """The scatter between classes over the scatter within them."""
    counts = np.bincount(classes)
    means, variances = class_moments(X, classes)
    return counts @ (means - X.mean(axis=0)) ** 2 / (counts @ variances)


def f_statistic(X: Floats, classes: Indices) -> Floats:
    """One-way analysis of variance: Fisher's score times the ratio of degrees of freedom."""
    count = classes.max() + 1
    return fisher_score(X, classes) * max(len(X) - count, 1) / (count - 1)


def mutual_information(
    X: Floats, classes: Indices, rng: np.random.RandomState, neighbours: int = 3
) -> Floats:
    """Ross's nearest-neighbour estimate, in nats, for all columns at once.

    In one dimension the nearest neighbours lie side by side once sorted, so no tree is needed.
    """
    counts = np.bincount(classes)
    has_neighbour = counts[classes] > 1
    if not has_neighbour.any():
        return np.zeros(X.shape[1])
    # The estimate assumes no ties, so noise far below any real difference breaks them.
    features = (X + 1e-10 * rng.standard_normal(X.shape))[has_neighbour].T
    classes = classes[has_neighbour]

    lows, highs, class_terms = [], [], 0.0
    for each in np.flatnonzero(counts > 1):
        k = min(neighbours, counts[each] - 1)
        low, high = _neighbourhoods(np.sort(features[:, classes == each]), k)
        lows.append(low)
        highs.append(high)
        class_terms += counts[each] * (digamma(k) - digamma(counts[each]))

    rows = len(classes)
    digammas = digamma(np.maximum(np.arange(rows + 1), 1))
    crowding = [
        digammas[(ordered.searchsorted(high) - ordered.searchsorted(low, "right")).clip(0)].mean()
        for ordered, low, high in zip(
            np.sort(features), np.hstack(lows), np.hstack(highs), strict=True
        )
    ]
    return np.maximum(digamma(rows) + class_terms / rows - np.array(crowding), 0)


def _neighbourhoods(ordered: Floats, k: int) -> tuple[Floats, Floats]:
    """The open interval around each value that just leaves out its k-th nearest neighbour."""
    count = ordered.shape[1]
    padded = np.pad(ordered, ((0, 0), (k, k)), constant_values=(-np.inf, np.inf))
    radius = np.full(ordered.shape, np.inf)
    for start in range(k + 1):
        left, right = padded[:, start:][:, :count], padded[:, start + k :][:, :count]
        np.minimum(radius, np.maximum(ordered - left, right - ordered), out=radius)
    # Rounding must not let the neighbour itself back in.
    radius -= 2 * np.finfo(float).eps
    return ordered - radius, ordered + radius

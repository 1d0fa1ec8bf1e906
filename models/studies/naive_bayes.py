"""Gaussian naive Bayes on many splits of one table, as a few matrix products."""

import numpy as np

from config.recording import Flags, Floats, Indices
from models.selectors.ranking import spans

SMOOTHING = 1e-9  # as in scikit-learn: this share of the greatest variance is added to all


def naive_bayes_accuracies(values: Floats, classes: Indices, tests: list[Flags]) -> Floats:
    """The accuracy that MinMaxScaler and GaussianNB, fitted on the other rows, reach on each."""
    # A shift and a scale change no prediction; these only keep the sums of squares accurate.
    X = (values - np.median(values, axis=0)) / spans(values)
    powers = np.hstack([X, X**2])
    training = ~np.array(tests)
    members = [np.flatnonzero(classes == each) for each in range(classes.max() + 1)]

    # Shaped (splits, classes, features).
    counts = np.stack([training[:, rows].sum(axis=1) for rows in members], axis=1)[..., None]
    sums = np.stack([training[:, rows].astype(float) @ powers[rows] for rows in members], axis=1)
    means, variances = _moments(sums, counts)
    _, overall = _moments(sums.sum(axis=1), counts.sum(axis=1))

    accuracies = np.empty(len(tests))
    for number, tested in enumerate(tests):
        span = np.ptp(X[~tested], axis=0)
        varies = span > 0
        floor = SMOOTHING * span**2 * np.max(overall[number, varies] / span[varies] ** 2, initial=0)
        # A feature that is constant in training favours no class.
        variance = np.where(varies, variances[number] + floor, 1)
        mean, precision = means[number], varies / variance
        offsets = 2 * np.log(counts[number, :, 0]) - (np.log(variance) + mean**2 * precision).sum(1)
        scores = powers[tested] @ np.hstack([2 * mean * precision, -precision]).T + offsets
        accuracies[number] = np.mean(scores.argmax(axis=1) == classes[tested])
    return accuracies


def _moments(sums: Floats, counts: Floats) -> tuple[Floats, Floats]:
    means, squares = np.split(sums / counts, 2, axis=-1)
    return means, np.maximum(squares - means**2, 0)

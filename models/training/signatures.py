"""How far each taught fault moves each measurement, so that others can be called unknown."""

from collections.abc import Sequence

import numpy as np

from models.guard import MOVED_SIGMAS, Guard, Signatures, Standing, softened
from models.training.rows import Rows

REACH_SIGMAS = 3.5
WORSE_FACTOR = 1.5


def fit_signatures(
    guard: Guard, standing: Standing, rows: Rows, labels: Sequence[str]
) -> Signatures:
    deviations = softened(standing.sigmas)
    # A bad motor is as likely as a good one to be just outside some unrelated limit.
    usual_low, usual_high = softened(guard.low_sigmas - 1), softened(guard.high_sigmas + 1)
    lows, highs, directions = [], [], []
    for label in labels:
        own = rows.labels == label
        centre, spread = deviations[own].mean(axis=0), deviations[own].std(axis=0)
        direction = np.sign(centre) * (np.abs(centre) > MOVED_SIGMAS)
        touched = np.abs(centre) + spread > 2
        few_motors = np.sqrt(1 + 3 / len(np.unique(rows.motors[own])))
        reach = REACH_SIGMAS * few_motors * np.maximum(spread, 1) * touched
        # A fault may come milder than any taught, down to nothing, or worse.
        lows.append(
            np.minimum(centre - reach * np.where(direction < 0, WORSE_FACTOR, 1), usual_low)
        )
        highs.append(
            np.maximum(centre + reach * np.where(direction > 0, WORSE_FACTOR, 1), usual_high)
        )
        directions.append(direction)
    hides = np.array([standing.missing[rows.labels == label].any(axis=0) for label in labels])
    return Signatures(np.array(lows), np.array(highs), np.array(directions), hides)

"""Two-sided t-tests of the differences in accuracy between two methods on the same splits."""

import numpy as np
from scipy import stats

from config.recording import Floats


def paired_p(differences: Floats, test_to_train: float = 0.0) -> float | None:
    """The p-value that the mean difference is 0; None with fewer than two differences.

    Random splits of one table overlap, so the plain test finds too much. Giving the ratio of
    test to training rows widens the variance for that (Nadeau and Bengio's correction).
    """
    count = differences.size
    if count < 2:
        return None
    mean = abs(differences.mean())
    spread = differences.std(ddof=1) * np.sqrt(1 / count + test_to_train)
    if spread < 1e-12:  # as on easy data, where every method scores the same each time
        return 1.0 if mean < 1e-12 else 0.0
    return float(2 * stats.t.sf(mean / spread, count - 1))

"""Random parts of a table that keep every class represented."""

import numpy as np

from models.selectors.ranking import Indices, Mask


def set_aside(
    classes: Indices, share: float, rng: np.random.Generator, motors: Indices | None = None
) -> Mask:
    """Marks about `share` of each class's rows, or of its whole motors, but never all of them."""
    units = np.arange(len(classes)) if motors is None else motors
    aside = np.zeros(units.max() + 1, dtype=bool)
    settled = np.zeros_like(aside)
    for each in np.unique(classes):
        own = np.unique(units[classes == each])
        wanted = min(max(1, round(share * len(own))), len(own) - 1)
        # A motor with two labels stays on the side where its first put it.
        free = rng.permutation(own[~settled[own]])
        aside[free[: max(0, wanted - aside[own].sum())]] = True
        settled[own] = True
        if aside[own].all():
            aside[own[0]] = False
    return aside[units]


def at_most_per_class(classes: Indices, most: int, rng: np.random.Generator) -> Indices:
    """Sorted rows, drawn at random from the classes that have more than `most`."""
    drawn = [rng.permutation(np.flatnonzero(classes == each))[:most] for each in np.unique(classes)]
    return np.sort(np.concatenate(drawn))

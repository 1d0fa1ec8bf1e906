"""Random parts of a table that keep every class represented."""

import numpy as np

from config.recording import Flags, Indices


def set_aside(
    classes: Indices, share: float, rng: np.random.Generator, motors: Indices | None = None
) -> Flags:
    """Marks about `share` of each class's rows, or of its whole motors, but never all of them."""
    units = np.arange(len(classes)) if motors is None else motors
    owned = [rng.permutation(np.unique(units[classes == each])) for each in np.unique(classes)]
    aside, settled = np.zeros((2, units.max() + 1), dtype=bool)
    # One motor may carry several labels, so each class first secures a motor to train on.
    for own in sorted(owned, key=len):
        settled[own[-1]] |= not settled[own].any()
    for own in owned:
        lacking = max(1, round(share * len(own))) - aside[own].sum()
        aside[own[~settled[own]][: max(0, lacking)]] = True
        settled[own] = True
    return aside[units]


def at_most_per_class(classes: Indices, most: int, rng: np.random.Generator) -> Indices:
    """Sorted rows, drawn at random from the classes that have more than `most`."""
    drawn = [rng.permutation(np.flatnonzero(classes == each))[:most] for each in np.unique(classes)]
    return np.sort(np.concatenate(drawn))

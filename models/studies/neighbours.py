"""k-nearest-neighbour accuracy for several k and a growing list of features, in one pass."""

from collections.abc import Sequence

import numpy as np

from config.recording import Floats, Indices
from models.compiled import compiled
from models.studies.protocols import Split

BLOCK_ROWS = 128  # test rows whose distances stay in the processor's cache


def neighbour_accuracies(
    split: Split, order: Indices, counts: Sequence[int], ks: Sequence[int]
) -> Floats:
    """Shaped (counts, ks): the accuracy with the first so many features of `order`.

    Squared distances add up over features, so each count only adds its new ones.
    """
    train, test = split.train.T[order], split.test[:, order]
    parts = [slice(*ends) for ends in zip([0, *counts], counts, strict=False)]
    # Half the squared distance, less the test row's own length, which is alike for every rival.
    half_lengths = np.cumsum([(train[part] ** 2).sum(axis=0) / 2 for part in parts], axis=0)
    usable_ks = np.minimum(ks, len(split.train))
    right = np.zeros((len(counts), len(ks)))
    for start in range(0, len(test), BLOCK_ROWS):
        block = test[start : start + BLOCK_ROWS]
        truth = split.test_classes[start : start + BLOCK_ROWS, None]
        products = np.zeros((len(block), len(split.train)))
        for step, part in enumerate(parts):
            products += block[:, part] @ train[part]
            named = _vote(products, half_lengths[step], split.train_classes, usable_ks)
            right[step] += (named == truth).sum(axis=0)
    return right / len(test)


@compiled
def _vote(products: Floats, half_lengths: Floats, classes: Indices, ks: Indices) -> Indices:
    """The winning class for each row and each of the rising `ks`; ties go to the lower class."""
    named = np.empty((len(products), len(ks)), dtype=np.intp)
    distances = np.empty(ks[-1])
    nearest = np.zeros(ks[-1], dtype=np.intp)
    votes = np.empty(classes.max() + 1, dtype=np.intp)
    for row in range(len(products)):
        distances[:] = farthest = np.inf
        for other in range(len(classes)):
            distance = half_lengths[other] - products[row, other]
            if distance < farthest:
                place = len(distances) - 1
                while place and distance < distances[place - 1]:
                    distances[place], nearest[place] = distances[place - 1], nearest[place - 1]
                    place -= 1
                distances[place], nearest[place] = distance, classes[other]
                farthest = distances[-1]
        for column, k in enumerate(ks):
            votes[:] = 0
            for place in range(k):
                votes[nearest[place]] += 1
            named[row, column] = votes.argmax()
    return named

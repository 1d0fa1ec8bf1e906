"""Cross-validated accuracy of an RBF SVM over a grid of C and gamma, and the choice from it.

One-against-one voting splits the work by pair of classes. A pair's distances serve every gamma,
and its kernel at one gamma serves every fold and every C.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage
from sklearn.model_selection import check_cv
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_X_y

from config.recording import Floats, Indices, Progress, no_progress
from models.threads import for_each

Fold = tuple[Indices, Indices]

PAPER_GRID: Floats = np.ldexp(1.0, np.arange(-8, 9))
PAPER_GRID.flags.writeable = False

PLATEAU_DEPTH = 0.005
KERNELS_BYTES = 800e6  # for all threads together
KEPT_DISTANCES_BYTES = 150e6  # for one pair; larger ones are computed again for each gamma
BLOCK_ROWS = 512


def svm_grid(
    X: ArrayLike,
    y: ArrayLike,
    Cs: ArrayLike = PAPER_GRID,
    gammas: ArrayLike = PAPER_GRID,
    cv: Any = 10,
    *,
    groups: ArrayLike | None = None,
    progress: Progress = no_progress,
) -> Floats:
    """Mean accuracy over the folds, shaped (Cs, gammas), as GridSearchCV(SVC()) would give.

    `cv` is a number of stratified folds, a splitter, or a list of (train, test) indices.
    """
    values, labels = check_X_y(X, y, dtype=np.float64)
    check_classification_targets(labels)
    names, classes = np.unique(labels, return_inverse=True)
    if len(names) < 2:
        raise ValueError("An SVM needs two classes or more; y holds one class.")
    rising_cs, c_places = np.unique(_positive("Cs", Cs), return_inverse=True)
    gamma_values = _positive("gammas", gammas)
    folds = _folds(cv, values, labels, groups)

    # A class that a fold trains on starts a vote ahead, so that an absent one never wins.
    votes = [
        np.zeros((len(gamma_values), len(names), len(rising_cs), len(test)), dtype=np.int16)
        + np.isin(np.arange(len(names)), classes[train])[:, None, None]
        for train, test in folds
    ]
    pairs = list(combinations(range(len(names)), 2))

    def count_votes(number: int, outcomes: dict[int, NDArray[np.bool_]]) -> None:
        pair, column = divmod(number, len(gamma_values))
        first, second = pairs[pair]
        for fold, first_won in outcomes.items():
            votes[fold][column, first] += first_won
            votes[fold][column, second] += ~first_won
        progress("Searching C and gamma", number + 1, len(pairs) * len(gamma_values))

    # Made one by one, so that only the pairs at work hold their distances.
    made = (_pair(values, classes, folds, *sides) for sides in pairs)
    duels = ((pair, gamma) for pair in made for gamma in gamma_values)
    for_each(lambda duel: _duel(*duel, rising_cs), duels, count_votes, _most_threads(classes))

    accuracies = [
        (tally.argmax(axis=1) == classes[test]).mean(axis=-1)
        for tally, (_, test) in zip(votes, folds, strict=True)
    ]
    return np.mean(accuracies, axis=0).T[c_places]


def middle_of_best_plateau(scores: ArrayLike, depth: float = PLATEAU_DEPTH) -> tuple[int, int]:
    """The row and column in the middle of the cells that score within `depth` of the best.

    Of several such patches, the largest that holds a best cell counts. Its middle is the cell
    farthest from its rim and then nearest its centroid, which a curved patch may not contain.
    """
    grid = np.asarray(scores, dtype=float)
    best = np.nanmax(grid)
    patches, _ = ndimage.label(grid >= best - depth - 1e-12, structure=np.ones((3, 3)))
    plateau = patches == max(np.unique(patches[grid == best]), key=lambda p: (patches == p).sum())
    inland = ndimage.distance_transform_edt(np.pad(plateau, 1))[1:-1, 1:-1]
    cells = np.argwhere(plateau)
    off_centre = ((cells - cells.mean(axis=0)) ** 2).sum(axis=1)
    row, column = cells[np.lexsort((-grid[plateau], off_centre, -inland[plateau]))[0]]
    return int(row), int(column)


def _positive(name: str, given: ArrayLike) -> Floats:
    values = np.atleast_1d(np.asarray(given, dtype=float))
    if values.ndim != 1 or not values.size or not (np.isfinite(values) & (values > 0)).all():
        raise ValueError(f"{name} must be a list of one or more finite numbers above 0.")
    return values


def _folds(cv: Any, X: Floats, y: NDArray[Any], groups: ArrayLike | None) -> list[Fold]:
    rows = np.arange(len(X))
    splitter = check_cv(cv, y, classifier=True)
    splits = splitter.split(X, y) if groups is None else splitter.split(X, y, groups)
    folds = [(rows[train], rows[test]) for train, test in splits]
    if not folds or not all(len(train) and len(test) for train, test in folds):
        raise ValueError("cv must give one fold or more, each with rows to train on and to test.")
    return folds


def _most_threads(classes: Indices) -> int:
    kernel_bytes = 4 * int(np.sort(np.bincount(classes))[-2:].sum()) ** 2
    return max(1, int(KERNELS_BYTES // kernel_bytes))


@dataclass(frozen=True)
class _PairFold:
    signs: Floats  # for each of the pair's rows; see `solve_for_each_c`
    turns: Indices
    test: Indices  # rows of the whole table


@dataclass(frozen=True)
class _Pair:
    members: Indices
    distances: Callable[[Indices], Floats]  # squared, from the given rows to the members
    folds: dict[int, _PairFold]  # those that train on both classes


def _pair(X: Floats, classes: Indices, folds: list[Fold], first: int, second: int) -> _Pair:
    members = np.flatnonzero((classes == first) | (classes == second))
    sign = np.where(classes[members] == first, 1.0, -1.0)
    own_folds = {}
    for number, (train, test) in enumerate(folds):
        sides = [train[classes[train] == side] for side in (first, second)]
        if all(len(side) for side in sides):
            turns = members.searchsorted(np.concatenate(sides))
            counts = np.bincount(turns, minlength=len(members))
            own_folds[number] = _PairFold(sign * counts, turns, test)
    return _Pair(members, _distances_to(X, members), own_folds)


def _distances_to(X: Floats, members: Indices) -> Callable[[Indices], Floats]:
    targets = X[members]
    lengths = np.einsum("ij,ij->i", X, X)

    def compute(rows: Indices) -> Floats:
        squared = X[rows] @ (-2 * targets.T)
        squared += lengths[rows, None] + lengths[members]
        squared[rows[:, None] == members] = 0
        return np.maximum(squared, 0, out=squared)

    if 8 * len(X) * len(members) > KEPT_DISTANCES_BYTES:
        return compute
    return compute(np.arange(len(X))).__getitem__


def _kernel_blocks(pair: _Pair, rows: Indices, gamma: float) -> Iterator[tuple[slice, Floats]]:
    for start in range(0, len(rows), BLOCK_ROWS):
        part = slice(start, start + BLOCK_ROWS)
        block = pair.distances(rows[part])
        block *= -gamma
        yield part, np.exp(block, out=block)


def _duel(pair: _Pair, gamma: float, rising_cs: Floats) -> dict[int, NDArray[np.bool_]]:
    """For each fold, C and test row, whether the pair's first class beats its second."""
    from models.smo import solve_for_each_c  # loads numba

    kernel = np.empty((len(pair.members),) * 2, dtype=np.float32)
    for part, block in _kernel_blocks(pair, pair.members, gamma):
        kernel[part] = block
    outcomes = {}
    for number, fold in pair.folds.items():
        weights, intercepts = solve_for_each_c(kernel, fold.signs, fold.turns, rising_cs)
        sums = [weights @ block.T for _, block in _kernel_blocks(pair, fold.test, gamma)]
        outcomes[number] = np.hstack(sums) + intercepts[:, None] > 0
    return outcomes

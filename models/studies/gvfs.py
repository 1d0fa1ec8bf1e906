"""The GVFS paper's three experiments: naive Bayes, k-NN over six selectors, and the SVM."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from config.recipe import SelectorName
from config.recording import Floats, Indices, Progress, no_progress
from models.selectors import fit_selector
from models.selectors.ranking import RankingSelector, kept_count
from models.studies.data import StudyData
from models.studies.naive_bayes import naive_bayes_accuracies
from models.studies.neighbours import neighbour_accuracies
from models.studies.protocols import Protocol, Split, rows_to_test, split
from models.studies.tuned_svm import TunedSvm, tuned_svm
from models.svm_search import PAPER_GRID
from models.threads import map_in_threads

TEST_SHARES = tuple(tenths / 10 for tenths in range(1, 10))
REPEAT_COUNTS = tuple(range(10, 101, 10))
SELECTORS: tuple[SelectorName, ...] = (
    "gvfs", "fisher", "mutual_information", "variance", "f_test", "chi_square",
)  # fmt: skip
FEATURE_SHARES = tuple(tenths / 10 for tenths in range(1, 11))
NEIGHBOURS = (3, 5, 7, 9)
ROUNDS = 20
SVM_SHARES: dict[SelectorName, float] = {"gvfs": 0.7, "variance": 0.4}
FOLDS = 10


@dataclass(frozen=True, eq=False)
class GvfsResults:
    """One protocol's results. Accuracies are shares of the test rows."""

    naive_bayes: Floats  # (test shares, repeat counts): the mean of the first so many repeats
    neighbours: Floats  # (rounds, selectors, feature shares, k)
    ranks: Floats  # (selectors, features): the mean place over the rounds, 1 being the best
    svms: dict[SelectorName, TunedSvm]


def gvfs_experiments(
    data: StudyData,
    protocol: Protocol,
    seed: int = 0,
    rounds: int = ROUNDS,
    progress: Progress = no_progress,
) -> GvfsResults:
    naive_bayes = map_in_threads(
        partial(_repeated_naive_bayes, data, protocol, seed),
        TEST_SHARES,
        partial(progress, f"Naive Bayes, {protocol}"),
    )
    compared = map_in_threads(
        lambda number: _compare_selectors(split(data, protocol, seed, number)),
        range(rounds),
        partial(progress, f"k-NN, {protocol}"),
    )
    accuracies, places = zip(*compared, strict=True)
    first = split(data, protocol, seed, 0)
    return GvfsResults(
        naive_bayes=np.array(naive_bayes),
        neighbours=np.array(accuracies),
        ranks=np.mean(places, axis=0),
        svms={name: _svm_after(name, first, progress) for name in SVM_SHARES},
    )


def feature_counts(features: int) -> list[int]:
    return [kept_count(share, features) for share in FEATURE_SHARES]


def _repeated_naive_bayes(data: StudyData, protocol: Protocol, seed: int, share: float) -> Floats:
    tests = [rows_to_test(data, protocol, seed, n, share) for n in range(max(REPEAT_COUNTS))]
    accuracies = naive_bayes_accuracies(data.values, data.classes, tests)
    return np.array([accuracies[:count].mean() for count in REPEAT_COUNTS])


def _best_first(name: SelectorName, part: Split) -> Indices:
    selector = fit_selector(name, 1.0, part.seed, part.train, part.train_classes, part.train_motors)
    assert isinstance(selector, RankingSelector)
    return selector.order_


def _compare_selectors(part: Split) -> tuple[Floats, Indices]:
    orders = [_best_first(name, part) for name in SELECTORS]
    counts = feature_counts(part.train.shape[1])
    accuracies = [neighbour_accuracies(part, order, counts, NEIGHBOURS) for order in orders]
    return np.array(accuracies), np.argsort(orders, axis=1) + 1


def _svm_after(name: SelectorName, part: Split, progress: Progress) -> TunedSvm:
    kept = _best_first(name, part)[: kept_count(SVM_SHARES[name], part.train.shape[1])]
    step = f"SVM grid after {name}, {part.protocol}"
    return tuned_svm(
        replace(part, train=part.train[:, kept], test=part.test[:, kept]),
        PAPER_GRID,
        FOLDS,
        lambda _, done, total: progress(step, done, total),
    )

"""The FF-FC-MIC paper's experiments: it and three rivals, each before an SVM and k-NN."""

from dataclasses import dataclass, replace

import numpy as np

from config.recording import Flags, Floats, Indices, Progress, no_progress
from models.selectors.ff_fc_mic import FFFCMIC
from models.selectors.filters import Variance
from models.selectors.model_based import BoostedTrees, RecursiveElimination
from models.studies.data import StudyData
from models.studies.neighbours import neighbour_accuracies
from models.studies.protocols import Protocol, Split, split
from models.studies.tuned_svm import tuned_svm
from models.svm_search import PAPER_GRID

# The last is not in the paper; it shows what selecting gains or costs.
METHODS = ("ff_fc_mic", "variance", "rfe", "gbdt", "all")
CLASSIFIERS = ("SVM", "k-NN")
FRAMES_A_CLASS = 150
ROUNDS = 10
WIDE_TABLE_ROUNDS = 3  # the FF matrix of 272 features has 120 times the pairs of that of 25
WIDE_TABLE_FEATURES = 100

# The paper gives no settings for its classifiers.
GRID = PAPER_GRID[::2]
FOLDS = 5
NEIGHBOURS = 5


@dataclass(frozen=True, eq=False)
class MicResults:
    """One protocol's results. Accuracies are shares of the test rows."""

    accuracies: Floats  # (rounds, methods, classifiers)
    kept: Flags  # (rounds, methods, features)
    selectors: list[FFFCMIC]  # one a round
    confusion: Indices  # of the SVM after FF-FC-MIC, summed over the rounds
    test_to_train: float  # the mean ratio of their sizes


def usual_rounds(data: StudyData) -> int:
    return WIDE_TABLE_ROUNDS if len(data.names) > WIDE_TABLE_FEATURES else ROUNDS


def mic_experiments(
    data: StudyData,
    protocol: Protocol,
    seed: int = 0,
    rounds: int = ROUNDS,
    progress: Progress = no_progress,
) -> MicResults:
    step, total = f"Selectors and classifiers, {protocol}", rounds * len(METHODS)
    accuracies = np.empty((rounds, len(METHODS), len(CLASSIFIERS)))
    kept = np.empty((rounds, len(METHODS), len(data.names)), dtype=bool)
    selectors, confusions, ratios = [], [], []
    progress(step, 0, total)
    for number in range(rounds):
        part = split(data, protocol, seed, number)
        selector = FFFCMIC(random_state=part.seed).fit(part.train, part.train_classes)
        selectors.append(selector)
        ratios.append(len(part.test) / len(part.train))
        for place, method in enumerate(METHODS):
            if method == "ff_fc_mic":
                mask = selector.get_support()
                train, test = selector.transform(part.train), selector.transform(part.test)
            else:
                mask = _rival_choice(method, part)
                train, test = part.train[:, mask], part.test[:, mask]
            reduced = replace(part, train=train, test=test)
            svm = tuned_svm(reduced, GRID, FOLDS)
            if method == "ff_fc_mic":
                confusions.append(svm.confusion)
            kept[number, place] = mask
            accuracies[number, place] = svm.accuracy, _neighbour_accuracy(reduced)
            progress(step, number * len(METHODS) + place + 1, total)
    confusion = np.sum(confusions, axis=0)
    return MicResults(accuracies, kept, selectors, confusion, float(np.mean(ratios)))


def _rival_choice(method: str, part: Split) -> Flags:
    """The paper gives no cut-offs, so these are the customary ones: half, or above the mean."""
    X, y = part.train, part.train_classes
    if method == "all":
        return np.ones(X.shape[1], dtype=bool)
    if method == "rfe":
        return RecursiveElimination(keep=0.5).fit(X, y).get_support()
    ranking = Variance() if method == "variance" else BoostedTrees(random_state=part.seed)
    scores = ranking.fit(X, y).scores_
    return scores >= min(scores.mean(), scores.max())  # equal scores can round under their mean


def _neighbour_accuracy(part: Split) -> float:
    features = part.train.shape[1]
    return neighbour_accuracies(part, np.arange(features), [features], [NEIGHBOURS]).item()

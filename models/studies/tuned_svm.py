"""An RBF SVM whose C and gamma are chosen on a split's training rows, tried on its test rows."""

from dataclasses import dataclass

import numpy as np
from sklearn.svm import SVC

from config.recording import Floats, Indices, Progress, no_progress
from models.studies.protocols import Split
from models.svm_search import middle_of_best_plateau, svm_grid


@dataclass(frozen=True, eq=False)
class TunedSvm:
    features: int
    scores: Floats  # cross-validated, shaped (Cs, gammas)
    chosen: tuple[int, int]
    confusion: Indices  # on the test rows, shaped (true, predicted)

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.confusion) / self.confusion.sum())


def tuned_svm(split: Split, grid: Floats, folds: int, progress: Progress = no_progress) -> TunedSvm:
    """`grid` serves for both C and gamma."""
    X, y = split.train, split.train_classes
    scores = svm_grid(X, y, grid, grid, split.folds(folds), progress=progress)
    row, column = middle_of_best_plateau(scores)
    predicted = SVC(C=grid[row], gamma=grid[column]).fit(X, y).predict(split.test)
    confusion = np.zeros((y.max() + 1,) * 2, dtype=np.intp)
    np.add.at(confusion, (split.test_classes, predicted), 1)
    return TunedSvm(X.shape[1], scores, (row, column), confusion)

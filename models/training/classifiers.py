"""Fitting each kind of classifier, and turning it into plain arrays."""

from itertools import combinations

import numpy as np
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

from config.recipe import ClassifierName
from config.recording import Floats, Indices
from models.stages import Classifier, NaiveBayes, Neighbours, Svm

NEIGHBOURS = 5


def fit_classifier(
    kind: ClassifierName, inputs: Floats, classes: Indices, c: float, gamma: float
) -> Classifier:
    """`classes` holds every number from 0 up. Only the SVM uses `c` and `gamma`."""
    if kind == "knn":
        return Neighbours(inputs, classes, min(NEIGHBOURS, len(inputs)))
    if kind == "naive_bayes":
        bayes = GaussianNB(var_smoothing=1e-4).fit(inputs, classes)
        return NaiveBayes(bayes.theta_, bayes.var_ + 1e-12)
    return _as_arrays(SVC(C=c, gamma=gamma).fit(inputs, classes), c, gamma)


def _as_arrays(svc: SVC, c: float, gamma: float) -> Svm:
    count = len(svc.classes_)
    owner = np.repeat(np.arange(count), svc.n_support_)
    weights = np.column_stack(
        [
            svc.dual_coef_[second - 1] * (owner == first)
            + svc.dual_coef_[first] * (owner == second)
            for first, second in combinations(range(count), 2)
        ]
    )
    sign = -1 if count == 2 else 1  # scikit-learn flips the two-class case alone
    return Svm(svc.support_vectors_, sign * weights, sign * svc.intercept_, gamma, c)

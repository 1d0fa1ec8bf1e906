"""The GVFS paper's experiments as one would write them in scikit-learn, on the study's splits.

The tests hold the study to these results, and the benchmark times it against them.
"""

import numpy as np
from joblib import Parallel, delayed
from sklearn.feature_selection import chi2, f_classif, mutual_info_classif
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

from models.selectors.gvfs import GVFS
from models.studies import gvfs
from models.studies.protocols import Protocol, rows_to_test, split
from models.svm_search import PAPER_GRID, middle_of_best_plateau


def naive_bayes_accuracy(X, y, tested):
    model = make_pipeline(MinMaxScaler(), GaussianNB()).fit(X[~tested], y[~tested])
    return model.score(X[tested], y[tested])


def naive_bayes(data, n_jobs=-1):
    def repeats(share):
        tests = [rows_to_test(data, Protocol.RANDOM, 0, number, share) for number in range(100)]
        scores = [naive_bayes_accuracy(data.values, data.classes, tested) for tested in tests]
        return [np.mean(scores[:count]) for count in gvfs.REPEAT_COUNTS]

    return np.array(Parallel(n_jobs)(map(delayed(repeats), gvfs.TEST_SHARES)))


def best_first(name, part):
    X, y = part.train, part.train_classes
    scores = {
        "gvfs": lambda: GVFS(random_state=part.seed).fit(X, y, part.train_motors).scores_,
        "fisher": lambda: f_classif(X, y)[0],  # a constant times Fisher's score
        "mutual_information": lambda: mutual_info_classif(X, y, random_state=part.seed),
        "variance": lambda: X.var(axis=0),
        "f_test": lambda: f_classif(X, y)[0],
        "chi_square": lambda: chi2(X, y)[0],
    }[name]()
    return np.argsort(-scores, kind="stable")


def neighbours(data, rounds=gvfs.ROUNDS, n_jobs=-1):
    def accuracy(part, kept, k):
        model = KNeighborsClassifier(k).fit(part.train[:, kept], part.train_classes)
        return model.score(part.test[:, kept], part.test_classes)

    def one_round(number):
        part = split(data, Protocol.RANDOM, 0, number)
        counts = gvfs.feature_counts(len(data.names))
        return [
            [[accuracy(part, order[:count], k) for k in gvfs.NEIGHBOURS] for count in counts]
            for order in (best_first(name, part) for name in gvfs.SELECTORS)
        ]

    return np.array(Parallel(n_jobs)(map(delayed(one_round), range(rounds))))


def svms(data):
    """For each of the two selectors, the grid's scores and the accuracy on the test rows."""
    part, found = split(data, Protocol.RANDOM, 0, 0), []
    for name, share in gvfs.SVM_SHARES.items():
        kept = best_first(name, part)[: round(share * len(data.names))]
        X, y = part.train[:, kept], part.train_classes
        grid = {"C": PAPER_GRID, "gamma": PAPER_GRID}
        search = GridSearchCV(SVC(), grid, cv=part.folds(gvfs.FOLDS), n_jobs=-1, refit=False)
        scores = search.fit(X, y).cv_results_["mean_test_score"].reshape(17, 17)
        row, column = middle_of_best_plateau(scores)
        model = SVC(C=PAPER_GRID[row], gamma=PAPER_GRID[column]).fit(X, y)
        found.append((scores, model.score(part.test[:, kept], part.test_classes)))
    return found

"""The GVFS study's tables and page, numbered as in the paper."""

import numpy as np
from matplotlib.figure import Figure

from config.recording import Floats
from models.html_report import Report, confusion_figure, heat_map_figure, new_figure
from models.studies.data import StudyData
from models.studies.gvfs import (
    FEATURE_SHARES,
    NEIGHBOURS,
    REPEAT_COUNTS,
    SELECTORS,
    SVM_SHARES,
    TEST_SHARES,
    GvfsResults,
    feature_counts,
)
from models.studies.output import METHOD_TITLES, Context, Findings, Table, as_accuracy
from models.studies.protocols import TEST_SHARE, Protocol
from models.svm_search import PAPER_GRID

Results = dict[Protocol, GvfsResults]

# As the paper reports them for its own motors, in the order of the summary.
PUBLISHED = (0.8689, 0.9789, 0.9754, 0.9739, 0.9700, 0.9944, 0.9889)
POWERS = [f"{power:.0f}" for power in np.log2(PAPER_GRID)]
FEATURES_LISTED = 10


def gvfs_findings(results: Results, context: Context) -> Findings:
    summary = _summary(results)
    caption = (
        "Accuracy on test samples. The SVMs meet one split only, so with few motors their figures"
        " held out depend on which were drawn. The paper's are for its own, unpublished motors."
    )
    page = context.open_report("GVFS study", summary, caption)
    _add_naive_bayes(page, results)
    _add_neighbours(page, results, context.data)
    _add_svms(page, results, context.data)
    return Findings(summary, _tables(results, context.data), page)


def _summary(results: Results) -> Table:
    names = [
        "Naive Bayes, all features",
        *(f"k-NN (k = {k}), GVFS at 70 %" for k in NEIGHBOURS),
        *(f"SVM, {METHOD_TITLES[name]} at {100 * s:.0f} %" for name, s in SVM_SHARES.items()),
    ]
    columns = [
        [
            result.naive_bayes[TEST_SHARES.index(TEST_SHARE), REPEAT_COUNTS.index(20)],
            *result.neighbours[:, SELECTORS.index("gvfs"), FEATURE_SHARES.index(0.7)].mean(axis=0),
            *(svm.accuracy for svm in result.svms.values()),
        ]
        for result in results.values()
    ]
    by_row = zip(names, *columns, PUBLISHED, strict=True)
    header = ["Experiment", *(protocol.capitalize() for protocol in results), "The paper"]
    return Table(header, [[name, *map(as_accuracy, shares)] for name, *shares in by_row])


def _with_variances(accuracies: Floats) -> list[list[float | None]]:
    """The paper's Table 5: percentages, with the sample variance of each row and column."""
    cells = 100 * accuracies
    rows = np.column_stack([cells, cells.var(axis=1, ddof=1)]).tolist()
    return [*rows, [*cells.var(axis=0, ddof=1).tolist(), None]]


def _add_naive_bayes(page: Report, results: Results) -> None:
    page.heading("Gaussian naive Bayes: how much to test, and how often")
    names = [*(f"{100 * share:.0f} %" for share in TEST_SHARES), "Variance"]
    for protocol, result in results.items():
        cells = _with_variances(result.naive_bayes)
        rows = [
            [name, *(None if cell is None else f"{cell:.2f}" for cell in row)]
            for name, row in zip(names, cells, strict=True)
        ]
        caption = f"Table 5, {protocol}: mean accuracy (%) by test share and number of repeats"
        page.table(["Test share", *map(str, REPEAT_COUNTS), "Variance"], rows, caption)
        caption = f"Figure 9, {protocol}: the variances, in squared percentage points"
        page.figure(_variances_figure(np.array(cells, dtype=float)), caption)


def _variances_figure(cells: Floats) -> Figure:
    figure, (by_count, by_share) = new_figure(8, 2.6, columns=2)
    by_count.plot(REPEAT_COUNTS, cells[-1, :-1], "o-", clip_on=False)
    by_count.set(xlabel="Repeats", ylabel="Variance over test shares", ylim=(0, None))
    by_share.plot(100 * np.array(TEST_SHARES), cells[:-1, -1], "o-", clip_on=False)
    by_share.set(xlabel="Test share (%)", ylabel="Variance over repeats", ylim=(0, None))
    return figure


def _add_neighbours(page: Report, results: Results, data: StudyData) -> None:
    page.heading("k-NN: which selector, and how many features")
    counts = feature_counts(len(data.names))
    for protocol, result in results.items():
        means = result.neighbours.mean(axis=0)
        caption = f"Figure 11, {protocol}: the mean of {len(result.neighbours)} rounds"
        page.figure(_neighbours_figure(means, counts), caption)
        rows = []
        for name, own in zip(SELECTORS, means, strict=True):
            share, k = np.unravel_index(own.argmax(), own.shape)
            rows.append((METHOD_TITLES[name], as_accuracy(own.max()), counts[share], NEIGHBOURS[k]))
        caption = f"Each selector at its best, {protocol}; a best of many flatters a little"
        page.table(("Selector", "Accuracy", "Features", "k"), rows, caption)
    page.paragraph("Fisher's score and the F-test rank features alike, so their curves coincide.")
    best = np.argsort(results[Protocol.RANDOM].ranks, axis=1, kind="stable")[:, :FEATURES_LISTED]
    page.table(
        [METHOD_TITLES[name] for name in SELECTORS],
        np.array(data.names)[best.T].tolist(),
        "The features with the best mean rank, random split",
    )


def _neighbours_figure(means: Floats, counts: list[int]) -> Figure:
    figure, panels = new_figure(8, 5.4, rows=2, columns=2, sharex=True, sharey=True)
    for column, (axes, k) in enumerate(zip(panels, NEIGHBOURS, strict=True)):
        for name, own, marker in zip(SELECTORS, means, "osD^xv", strict=True):
            line = {"linewidth": 2.2, "zorder": 3} if name == "gvfs" else {"linewidth": 1}
            axes.plot(counts, 100 * own[:, column], marker=marker, ms=4)[0].set(**line)
        axes.set_title(f"k = {k}", size=10)
        axes.grid(alpha=0.25)
        axes.ticklabel_format(useOffset=False)
    titles = [METHOD_TITLES[name] for name in SELECTORS]
    figure.legend(
        panels[0].lines, titles, loc="outside upper center", ncols=6, frameon=False, fontsize=8
    )
    figure.supxlabel("Features kept", size=10)
    figure.supylabel("Accuracy (%)", size=10)
    return figure


def _add_svms(page: Report, results: Results, data: StudyData) -> None:
    page.heading("SVM: C and gamma, then the samples set aside")
    page.paragraph(
        "The grid is cross-validated within the training samples of the first round, and the"
        " frame marks the middle of its best plateau. That one SVM then meets the test samples."
        " With motors held out, the folds are whole motors too if each tested class has two or"
        " more left to train on."
    )
    for name in SVM_SHARES:
        for protocol, result in results.items():
            svm = result.svms[name]
            page.heading(f"{METHOD_TITLES[name]}, {svm.features} features, {protocol}", 3)
            row, column = svm.chosen
            grid = heat_map_figure(
                100 * svm.scores,
                POWERS,
                POWERS,
                row_title="log₂ C",
                column_title="log₂ gamma",
                value_title="Cross-validated accuracy (%)",
                mark=svm.chosen,
                cell_format=".0f",
            )
            chosen = f"C = 2^{POWERS[row]} and gamma = 2^{POWERS[column]}"
            page.figure(grid, f"Figure 14: {as_accuracy(svm.scores[row, column])} at {chosen}")
            right = f"{np.trace(svm.confusion)} of {svm.confusion.sum()} right"
            caption = f"Figure 15: {right}, {as_accuracy(svm.accuracy)}"
            page.figure(confusion_figure(svm.confusion, data.labels), caption)


def _tables(results: Results, data: StudyData) -> dict[str, Table]:
    repeats = " ".join(f"percent_{count}_repeats" for count in REPEAT_COUNTS)
    headers = {
        "naive_bayes": f"test_share {repeats} variance",
        "knn": "selector feature_share features k accuracy standard_deviation",
        "feature_ranks": f"feature {' '.join(SELECTORS)}",
        "svm": "selector features C gamma cross_validated_accuracy test_accuracy",
        "svm_grid": "selector C gamma accuracy",
        "svm_confusion": "selector true predicted count",
    }
    rows: dict[str, list[list[object]]] = {name: [] for name in headers}
    counts = feature_counts(len(data.names))
    for protocol, result in results.items():
        cells = _with_variances(result.naive_bayes)
        for share, row in zip([*TEST_SHARES, "variance"], cells, strict=True):
            rows["naive_bayes"].append([protocol, share, *row])
        spreads = result.neighbours.std(axis=0)
        for (s, f, k), mean in np.ndenumerate(result.neighbours.mean(axis=0)):
            setting = [SELECTORS[s], FEATURE_SHARES[f], counts[f], NEIGHBOURS[k]]
            rows["knn"].append([protocol, *setting, mean, spreads[s, f, k]])
        for feature, ranks in zip(data.names, result.ranks.T, strict=True):
            rows["feature_ranks"].append([protocol, feature, *ranks])
        for name, svm in result.svms.items():
            chosen = [*PAPER_GRID[list(svm.chosen)], svm.scores[svm.chosen]]
            rows["svm"].append([protocol, name, svm.features, *chosen, svm.accuracy])
            for cell, score in np.ndenumerate(svm.scores):
                rows["svm_grid"].append([protocol, name, *PAPER_GRID[list(cell)], score])
            for (true, named), count in np.ndenumerate(svm.confusion):
                labels = data.labels[true], data.labels[named]
                rows["svm_confusion"].append([protocol, name, *labels, count])
    return {name: Table(["protocol", *headers[name].split()], rows[name]) for name in headers}

"""The FF-FC-MIC study's tables and page, numbered as in the paper."""

import numpy as np
from matplotlib.figure import Figure

from config.reasons import Reason, reason
from config.recording import Floats
from config.wording import listed
from models.html_report import Report, confusion_figure, heat_map_figure, new_figure
from models.studies.data import StudyData
from models.studies.mic import CLASSIFIERS, METHODS, NEIGHBOURS, MicResults
from models.studies.output import METHOD_TITLES, Context, Findings, Table, as_accuracy
from models.studies.protocols import Protocol
from models.studies.significance import paired_p

Results = dict[Protocol, MicResults]

SIGNIFICANCE = 0.05
FEATURES_LISTED = 25
TITLES = [METHOD_TITLES[method] for method in METHODS]


def mic_findings(results: Results, context: Context) -> Findings:
    summary = _summary(results)
    rounds = len(results[Protocol.RANDOM].accuracies)
    caption = f"Table 4: accuracy on test samples, the mean of {rounds} rounds"
    page = context.open_report("FF-FC-MIC study", summary, caption)
    _add_accuracy(page, results, context.data)
    _add_choices(page, results, context.data)
    _add_matrices(page, results[Protocol.RANDOM], context.data)
    _add_t_tests(page, results)
    return Findings(summary, _tables(results, context.data), page)


def filling_notes(results: Results) -> tuple[Reason, ...]:
    filled = [s.filled_.any() for result in results.values() for s in result.selectors]
    return (reason("study_filled_up", count=int(sum(filled)), fits=len(filled)),) * any(filled)


def _summary(results: Results) -> Table:
    header = ["Method", *(f"{name}, {protocol}" for name in CLASSIFIERS for protocol in results)]
    means = np.stack([result.accuracies.mean(axis=0) for result in results.values()], axis=-1)
    rows = [[title, *map(as_accuracy, own.flat)] for title, own in zip(TITLES, means, strict=True)]
    return Table(header, rows)


def _bars(by_protocol: dict[Protocol, Floats], panels: tuple[str, ...], unit: str) -> Figure:
    """Means and ranges over the rounds, from arrays shaped (rounds, methods, panels)."""
    figure, all_axes = new_figure(8, 3.2, columns=len(panels), sharey=True)
    width = 0.8 / len(by_protocol)
    for panel, axes in enumerate(all_axes):
        for place, (protocol, values) in enumerate(by_protocol.items()):
            own = values[..., panel]
            mean = own.mean(axis=0)
            reach = np.abs([mean - own.min(axis=0), own.max(axis=0) - mean])
            centres = np.arange(len(METHODS)) - 0.4 + width * (place + 0.5)
            axes.bar(centres, mean, width, yerr=reach, ecolor="#333333", label=protocol)
        axes.set_xticks(range(len(METHODS)), TITLES, size=8)
        axes.set_title(panels[panel], size=10)
    all_axes[0].set_ylabel(unit)
    legend = all_axes[0].get_legend_handles_labels()
    figure.legend(*legend, loc="outside upper center", ncols=2, frameon=False)
    return figure


def _add_accuracy(page: Report, results: Results, data: StudyData) -> None:
    page.heading("Accuracy").paragraph(
        f"The SVM's C and gamma are cross-validated within each round's training samples; k-NN"
        f" has k = {NEIGHBOURS}. After FF-FC-MIC both see the main components of its features."
    )
    accuracies = {protocol: 100 * result.accuracies for protocol, result in results.items()}
    page.figure(_bars(accuracies, CLASSIFIERS, "Accuracy (%)"), "Means and ranges over the rounds")
    for protocol, result in results.items():
        caption = f"The SVM after FF-FC-MIC, {protocol}: all rounds together"
        page.figure(confusion_figure(result.confusion, data.labels), caption)


def _add_choices(page: Report, results: Results, data: StudyData) -> None:
    page.heading("The features chosen").paragraph(
        "Variance and GBDT keep the features that score at least the mean, and RFE keeps half."
    )
    counts = {p: r.kept.sum(axis=2, keepdims=True).astype(float) for p, r in results.items()}
    page.figure(_bars(counts, ("",), "Features kept"), "Figure 3: means and ranges over the rounds")
    first = results[Protocol.RANDOM].kept[0]
    rows = [
        (title, int(kept.sum()), listed(np.array(data.names)[kept].tolist(), FEATURES_LISTED))
        for method, title, kept in zip(METHODS, TITLES, first, strict=True)
        if method != "all"
    ]
    page.table(
        ("Method", "Count", "Features"),
        rows,
        "Table 3: the first random split; rounds.csv has every list in full",
    )


def _add_matrices(page: Report, result: MicResults, data: StudyData) -> None:
    selector = result.selectors[0]
    in_both = selector.subset1_ & selector.subset2_
    page.heading("The MIC matrices of the first random split").bullets(
        [
            f"Subset 1, with any FF value under {selector.ff_threshold_:.4f}:"
            f" {selector.subset1_.sum()} of {len(data.names)} features.",
            f"Subset 2, with all FC values over {selector.fc_threshold_:.4f}:"
            f" {selector.subset2_.sum()} features.",
            f"In both: {in_both.sum()}. Added to fill up: {selector.filled_.sum()}."
            f" PCA gives {len(selector.components_)} components.",
        ]
    )
    names = data.names
    ff = heat_map_figure(selector.ff_mic_, names, names, value_title="MIC", limits=(0, 1))
    fc = heat_map_figure(selector.fc_mic_.T, data.labels, names, value_title="MIC", limits=(0, 1))
    page.figure(ff, "FF: each feature with each other")
    page.figure(fc, "FC: each feature with each class")


def _t_tests(result: MicResults) -> list[tuple[str, float, float | None, float | None]]:
    """For each rival: FF-FC-MIC's mean lead, the paper's p-value and the corrected one."""
    tests = []
    for place, rival in enumerate(METHODS[1:], start=1):
        lead = result.accuracies[:, 0] - result.accuracies[:, place]
        corrected = paired_p(lead.mean(axis=1), result.test_to_train)
        tests.append((rival, float(lead.mean()), paired_p(lead), corrected))
    return tests


def _add_t_tests(page: Report, results: Results) -> None:
    page.heading("Are the differences significant?").paragraph(
        "The paired t-test takes every round and both classifiers as independent pairs. Rounds"
        " share samples, so it finds too much; the corrected test allows for that, and decides"
        f" the last column at p < {SIGNIFICANCE}."
    )
    rows = []
    for protocol, result in results.items():
        for rival, lead, plain, corrected in _t_tests(result):
            significant = corrected is not None and corrected < SIGNIFICANCE
            better = (TITLES[0] if lead > 0 else METHOD_TITLES[rival]) if significant else "neither"
            shown = [None if p is None else f"{p:.2g}" for p in (plain, corrected)]
            rows.append((protocol, METHOD_TITLES[rival], f"{100 * lead:+.2f}", *shown, better))
    header = ("Protocol", "Rival", "FF-FC-MIC's lead (points)", "p", "Corrected p", "Better")
    page.table(header, rows, "Table 8")


def _tables(results: Results, data: StudyData) -> dict[str, Table]:
    headers = {
        "accuracy": "method classifier accuracy least greatest mean_features",
        "rounds": "round method features svm_accuracy knn_accuracy chosen_features",
        "thresholds": "round ff_threshold fc_threshold subset1 subset2 kept filled",
        "t_tests": "rival mean_lead p corrected_p",
    }
    rows: dict[str, list[list[object]]] = {name: [] for name in headers}
    for protocol, result in results.items():
        counts = result.kept.sum(axis=2)
        for method, classifier in np.ndindex(result.accuracies.shape[1:]):
            own = result.accuracies[:, method, classifier]
            figures = own.mean(), own.min(), own.max(), counts[:, method].mean()
            rows["accuracy"].append([protocol, METHODS[method], CLASSIFIERS[classifier], *figures])
        for (number, method), count in np.ndenumerate(counts):
            chosen = " ".join(np.array(data.names)[result.kept[number, method]])
            scores = result.accuracies[number, method]
            rows["rounds"].append([protocol, number + 1, METHODS[method], count, *scores, chosen])
        for number, fit in enumerate(result.selectors, start=1):
            sizes = np.sum([fit.subset1_, fit.subset2_, fit.support_, fit.filled_], axis=1)
            thresholds = fit.ff_threshold_, fit.fc_threshold_
            rows["thresholds"].append([protocol, number, *thresholds, *sizes])
        rows["t_tests"] += [[protocol, *test] for test in _t_tests(result)]

    first = results[Protocol.RANDOM].selectors[0]
    return {
        **{name: Table(["protocol", *headers[name].split()], rows[name]) for name in headers},
        "ff_mic": _matrix(first.ff_mic_, data.names, data.names),
        "fc_mic": _matrix(first.fc_mic_, data.names, data.labels),
    }


def _matrix(values: Floats, features: list[str], columns: list[str]) -> Table:
    rows = [[name, *row] for name, row in zip(features, values, strict=True)]
    return Table(["feature", *columns], rows)

"""The HTML report of a training run."""

import numpy as np
from matplotlib.figure import Figure

from config.catalogue import term
from config.recording import GOOD_LABEL
from config.wording import percent
from models.excerpt import feature_names
from models.features.windows import WINDOW_FEATURES
from models.guard import Guard
from models.html_report import COLOURS, Report, confusion_figure, heat_map_figure, new_figure
from models.model import Model
from models.stages import Histograms
from models.training.summary import figures_in_words, headline, reasons_in_words


def report_of(model: Model, name: str) -> Report:
    figures = model.validation
    page = Report(
        f"Training report: {name}",
        f"Recipe {model.recipe.name}, {model.method} method, {figures['recordings']} recordings",
    )
    page.notice(headline(model), "good" if model.fit_for_release else "bad")
    if model.simulated:
        page.notice("Trained on simulated data. It says nothing about real motors.", "warning")
    for shortfall in reasons_in_words(model, "shortfalls"):
        page.notice(shortfall, "warning")
    page.bullets(figures_in_words(model))
    release = model.recipe.release
    page.paragraph(
        "The motors were dealt into five folds, and each fold was judged by a model fitted from "
        "nothing on the others. Bounds are one-sided and counted in motors. The recipe asks for "
        f"{percent(release.false_rejects)} false rejects and {percent(release.escapes)} escapes."
    )
    if findings := reasons_in_words(model, "findings"):
        page.heading("Findings in the data").bullets(findings)
    _calls(page, model)
    _test_time(page, model)
    if model.guard:
        _limits(page, model, model.guard)
    _classifier(page, model)
    page.heading("Approval").table(["Name", "Date", "Signature"], [["\xa0"] * 3])
    return page


def _calls(page: Report, model: Model) -> None:
    if confusion := model.validation["confusion"]:
        calls = list(dict.fromkeys([*confusion, *(c for row in confusion.values() for c in row)]))
        counts = [[row.get(call, 0) for call in calls] for row in confusion.values()]
        page.heading("What held-out recordings were called")
        page.figure(confusion_figure(counts, list(confusion), calls), f"{GOOD_LABEL} means PASS.")
    if left_out := model.validation["left_out"]:
        page.heading("If a fault had never been taught")
        page.paragraph("Each fault in turn was left out of training, and its motors then judged.")
        page.table(
            ["Fault", "Motors", "Passed", "At most", "Failed as unknown"],
            [
                [
                    fault,
                    figures["escapes"]["motors"],
                    percent(figures["escapes"]["share"]),
                    percent(figures["escapes"]["bound"]),
                    percent(figures["unknown"]),
                ]
                for fault, figures in left_out.items()
            ],
        )


def _test_time(page: Report, model: Model) -> None:
    if len(trials := model.validation["by_test_time"]) < 2:
        return
    kinds = {"false_rejects": "Good rejected", "escapes": "Bad passed"}
    kinds = {kind: title for kind, title in kinds.items() if (trials[0][kind] or {}).get("motors")}
    if not kinds:
        return
    figure, (axes,) = new_figure(7, 2.8)
    seconds = [trial["seconds"] for trial in trials]
    for kind, title in kinds.items():
        axes.plot(seconds, [100 * trial[kind]["share"] for trial in trials], "o-", label=title)
    axes.set(xlabel="Test length (s)", ylabel="%", xticks=seconds, ylim=(0, None))
    axes.legend(frameon=False)
    page.heading("Error rates against test time").figure(figure)
    page.table(
        ["Seconds", *(text for title in kinds.values() for text in (title, "At most"))],
        [
            [
                trial["seconds"],
                *(percent(trial[k][key]) for k in kinds for key in ("share", "bound")),
            ]
            for trial in trials
        ],
    )
    if not model.validation["shortest_test_s"]:
        page.paragraph("A shorter test is recommended only for a fit model with bad motors to try.")


def _limits(page: Report, model: Model, guard: Guard) -> None:
    page.heading("Learned limits")
    profile = model.profile
    if profile.pulses_per_turn:
        page.paragraph(
            f"Speed and shaft orders take {profile.pulses_per_turn} ripple pulses as one turn. If "
            "that is wrong, set signal.pulses_per_turn in the recipe."
        )
    low, high = guard.limits()
    several = len(low) > 1
    header = [
        f"{side}, group {group + 1}" if several else side
        for group in range(len(low))
        for side in ("Low", "High")
    ]
    limits = np.stack((low, high), axis=1).reshape(-1, len(guard.names)).T
    page.table(
        ["Measurement", "Key", "Unit", *header],
        [
            [term("measurement", name), name, unit, *own]
            for name, unit, own in zip(guard.names, guard.units, limits, strict=True)
        ],
    )
    if model.histograms:
        page.figure(
            _histograms(model.histograms, guard),
            "Good motors in blue, bad in orange, limits in red.",
        )


def _histograms(histograms: Histograms, guard: Guard) -> Figure:
    lines = -(-len(guard.names) // 3)
    figure, panels = new_figure(8, 1.35 * lines, lines, 3)
    for axes in panels[len(guard.names) :]:
        axes.set_visible(False)
    all_limits = np.concatenate(guard.limits()).T
    for index, (name, unit) in enumerate(zip(guard.names, guard.units, strict=True)):
        axes, limits = panels[index], all_limits[index]
        for counts, colour in zip(
            (histograms.good[index], histograms.bad[index]), COLOURS, strict=False
        ):
            heights = counts / max(counts.max(), 1)
            axes.stairs(heights, histograms.edges[index], fill=True, color=colour, alpha=0.7)
        axes.vlines(limits[np.isfinite(limits)], 0, 1, color="#d00000")
        axes.set_title(term("measurement", name) + (f" ({unit})" if unit else ""), size=9)
        axes.set_yticks([])
        axes.locator_params(axis="x", nbins=4)
    return figure


def _classifier(page: Report, model: Model) -> None:
    grid = model.grid
    if model.selection is None:
        return
    training, count = model.recipe.training, len(feature_names(model.signal))
    page.heading("Classifier").paragraph(
        f"{training.selector} kept {len(model.selection.columns)} of {count} "
        f"features for the {training.classifier}, "
        f"which objects above a score of {model.margin:.2f}."
    )
    if model.selection.scores is not None and model.signal.kind == "start-up":
        scores = model.selection.scores.reshape(-1, len(WINDOW_FEATURES))
        windows = [str(number + 1) for number in range(len(scores))]
        page.figure(
            heat_map_figure(
                scores, windows, WINDOW_FEATURES, row_title="Window", value_title="Score"
            ),
            "The selector's score for each feature.",
        )
    if grid:
        cs, gammas = ([f"{value:.3g}" for value in axis] for axis in (grid.cs, grid.gammas))
        page.figure(
            heat_map_figure(
                grid.accuracy,
                cs,
                gammas,
                row_title="C",
                column_title="gamma",
                value_title="Accuracy",
            ),
            "Used only to choose C and gamma; the held-out figures above are the ones to trust.",
        )

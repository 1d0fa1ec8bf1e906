"""The HTML report of a training run."""

import numpy as np
from matplotlib.figure import Figure

from config.catalogue import Translate, term
from config.recording import GOOD_LABEL
from config.wording import percent
from models.excerpt import feature_names
from models.features.windows import WINDOW_FEATURES
from models.guard import Guard
from models.html_report import COLOURS, Report, confusion_figure, heat_map_figure, new_figure
from models.model import Model
from models.stages import Histograms
from models.training.summary import figures_in_words, headline, reasons_in_words


def report_of(model: Model, name: str, tr: Translate = str) -> Report:
    page = Report(
        tr("Training report: {name}").format(name=name),
        tr("Recipe {recipe}. {method}, from {count} recordings.").format(
            recipe=model.recipe.name,
            method=term("choice", model.method, tr),
            count=model.validation["recordings"],
        ),
    )
    page.notice(headline(model, tr), "good" if model.fit_for_release else "bad")
    if model.simulated:
        page.notice(tr("Trained on simulated data. It says nothing about real motors."), "warning")
    for shortfall in reasons_in_words(model, "shortfalls", tr):
        page.notice(shortfall, "warning")
    page.bullets(figures_in_words(model, tr))
    release = model.recipe.release
    page.paragraph(
        tr(
            "The motors were dealt into five folds, and each fold was judged by a model fitted "
            "from nothing on the others. Bounds are one-sided and counted in motors. The recipe "
            "asks for {false_rejects} false rejects and {escapes} escapes."
        ).format(false_rejects=percent(release.false_rejects), escapes=percent(release.escapes))
    )
    if findings := reasons_in_words(model, "findings", tr):
        page.heading(tr("Findings in the data")).bullets(findings)
    _calls(page, model, tr)
    _test_time(page, model, tr)
    if model.guard:
        _limits(page, model, model.guard, tr)
    _classifier(page, model, tr)
    page.heading(tr("Approval")).table([tr("Name"), tr("Date"), tr("Signature")], [["\xa0"] * 3])
    return page


def _calls(page: Report, model: Model, tr: Translate) -> None:
    if confusion := model.validation["confusion"]:
        calls = list(dict.fromkeys([*confusion, *(c for row in confusion.values() for c in row)]))
        counts = [[row.get(call, 0) for call in calls] for row in confusion.values()]
        labelled, called = ([term("fault", n, tr) for n in names] for names in (confusion, calls))
        page.heading(tr("What held-out recordings were called")).figure(
            confusion_figure(counts, labelled, called, (tr("Labelled as"), tr("Judged as"))),
            tr("“{good}” means PASS.").format(good=term("fault", GOOD_LABEL, tr)),
        )
    if left_out := model.validation["left_out"]:
        page.heading(tr("If a fault had never been taught"))
        page.paragraph(
            tr("Each fault in turn was left out of training, and its motors then judged.")
        )
        page.table(
            [tr("Fault"), tr("Motors"), tr("Bad passed"), tr("At most"), tr("Failed as unknown")],
            [
                [
                    term("fault", fault, tr),
                    figures["escapes"]["motors"],
                    percent(figures["escapes"]["share"]),
                    percent(figures["escapes"]["bound"]),
                    percent(figures["unknown"]),
                ]
                for fault, figures in left_out.items()
            ],
        )


def _test_time(page: Report, model: Model, tr: Translate) -> None:
    if len(trials := model.validation["by_test_time"]) < 2:
        return
    kinds = {"false_rejects": tr("Good rejected"), "escapes": tr("Bad passed")}
    kinds = {kind: title for kind, title in kinds.items() if (trials[0][kind] or {}).get("motors")}
    if not kinds:
        return
    figure, (axes,) = new_figure(7, 2.8)
    seconds, length = [trial["seconds"] for trial in trials], tr("Test length (s)")
    for kind, title in kinds.items():
        axes.plot(seconds, [100 * trial[kind]["share"] for trial in trials], "o-", label=title)
    axes.set(xlabel=length, ylabel="%", xticks=seconds, ylim=(0, None))
    axes.legend(frameon=False)
    page.heading(tr("Error rates against test time")).figure(figure)
    page.table(
        [length, *(text for title in kinds.values() for text in (title, tr("At most")))],
        [
            [
                trial["seconds"],
                *(percent(trial[k][key]) for k in kinds for key in ("share", "bound")),
            ]
            for trial in trials
        ],
    )
    if not model.validation["shortest_test_s"]:
        page.paragraph(
            tr("A shorter test is recommended only for a fit model with bad motors to try.")
        )


def _limits(page: Report, model: Model, guard: Guard, tr: Translate) -> None:
    page.heading(tr("Learned limits"))
    if pulses := model.profile.pulses_per_turn:
        page.paragraph(
            tr(
                "Speed and shaft orders take {pulses} ripple pulses as one turn. If that is "
                "wrong, set signal.pulses_per_turn in the recipe."
            ).format(pulses=pulses)
        )
    low, high = guard.limits()
    header = [
        tr("{limit}, group {number}").format(limit=side, number=group + 1) if len(low) > 1 else side
        for group in range(len(low))
        for side in (tr("Low"), tr("High"))
    ]
    limits = np.stack((low, high), axis=1).reshape(-1, len(guard.names)).T
    page.table(
        [tr("Measurement"), tr("Key"), tr("Unit"), *header],
        [
            [term("measurement", name, tr), name, unit, *own]
            for name, unit, own in zip(guard.names, guard.units, limits, strict=True)
        ],
    )
    if model.histograms:
        page.figure(
            _histograms(model.histograms, guard, tr),
            tr("Good motors in blue, bad in orange, limits in red."),
        )


def _histograms(histograms: Histograms, guard: Guard, tr: Translate) -> Figure:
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
        axes.set_title(term("measurement", name, tr) + (f" ({unit})" if unit else ""), size=9)
        axes.set_yticks([])
        axes.locator_params(axis="x", nbins=4)
    return figure


def _classifier(page: Report, model: Model, tr: Translate) -> None:
    if model.selection is None:
        return
    page.heading(tr("Classifier")).paragraph(
        tr(
            "{selector} kept {kept} of {count} features for the {classifier}, which objects above "
            "a score of {margin:.2f}."
        ).format(
            selector=term("choice", model.recipe.training.selector, tr),
            kept=len(model.selection.columns),
            count=len(feature_names(model.signal)),
            classifier=term("choice", model.recipe.training.classifier, tr),
            margin=model.margin,
        )
    )
    if model.selection.scores is not None and model.signal.kind == "start-up":
        scores = model.selection.scores.reshape(-1, len(WINDOW_FEATURES))
        windows = [str(number + 1) for number in range(len(scores))]
        page.figure(
            heat_map_figure(
                scores, windows, WINDOW_FEATURES, row_title=tr("Window"), value_title=tr("Score")
            ),
            tr("The selector's score for each feature."),
        )
    if grid := model.grid:
        cs, gammas = ([f"{value:.3g}" for value in axis] for axis in (grid.cs, grid.gammas))
        page.figure(
            heat_map_figure(
                grid.accuracy,
                cs,
                gammas,
                row_title="C",
                column_title="gamma",
                value_title=tr("Accuracy"),
            ),
            tr(
                "Used only to choose C and gamma; the held-out figures above are the ones to trust."
            ),
        )

"""From labelled examples to a validated model, and whether it is fit for release."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, get_args

import numpy as np
from threadpoolctl import threadpool_limits

from config.reasons import Reason, reason
from config.recipe import Recipe, Release, SelectorName, with_test_seconds
from config.recording import GOOD_LABEL, Example, Progress, no_progress, without_file_name_ids
from models.judging import trips_good_motors
from models.model import Method, Model
from models.stages import Histograms
from models.training.findings import group_findings, label_findings, suspect_findings
from models.training.lot import Lot
from models.training.rates import Rate
from models.training.rows import Rows
from models.training.validation import Outcomes, Trials

SHORTER_TESTS_S = (0.5, 1.0, 1.5)
# A shorter test keeps an error rate that it raises by no more than this.
KEPT_WITHIN = 0.003
HISTOGRAM_BINS = 50


def train(
    examples: Sequence[Example],
    recipe: Recipe,
    method: Method = "guarded",
    *,
    distinct_motors: bool = False,
    progress: Progress = no_progress,
) -> Model:
    """`distinct_motors` states that recordings with no motor id are each of another motor."""
    examples = without_file_name_ids(examples)
    # The matrices are small, and threads would only get in each other's way.
    with Lot(recipe, progress) as lot, threadpool_limits(1):
        lot.read(examples)
        trials = Trials(lot, recipe, method, progress)
        everyone = np.arange(len(lot.members))
        fitted, rows = trials.fit(everyone)
        rigs = {example.rig for example in examples}
        model = replace(
            fitted.model,
            histograms=_histograms(fitted.model, rows),
            trained_on=tuple(f"{m.digest} {m.label} {m.name}" for m in lot.members),
            rig=rigs.pop() if len(rigs) == 1 else None,
            simulated=any(example.simulated for example in examples),
        )
        if recipe.signal.kind == "start-up":
            good = rows.recordings[rows.labels == GOOD_LABEL]
            trusted = good[fitted.guard_fit.trusted] if fitted.guard_fit else good
            model = replace(model, band=lot.band(trusted, recipe.signal))

        held_out = trials.by_motor("Validating on held-out motors")
        findings = [*lot.findings, *suspect_findings(fitted, rows, lot)]
        findings += trips_good_motors(model, recipe)
        findings += label_findings(held_out)
        findings += group_findings(fitted, rows, trials, held_out)
        unnamed = 0 if distinct_motors else sum(example.motor is None for example in examples)
        shortfalls = list(_shortfalls(held_out, recipe.release, unnamed, lot))
        by_time = _by_test_time(trials, held_out)
        left_out = trials.without_each_fault()

    validation = {
        "fit": not shortfalls,
        "method": method,
        "recordings": len(lot.members),
        "motors": len({member.motor for member in lot.members}),
        "counted_in_motors": not unnamed,
        **_rates(held_out),
        "confusion": held_out.confusion(),
        "left_out": {
            fault: {"escapes": calls.escapes.to_json(), "unknown": calls.unknown.share}
            for fault, calls in left_out.items()
        },
        "by_test_time": [{"seconds": s, **_rates(calls)} for s, calls in by_time.items()],
        "shortest_test_s": _shortest(by_time, recipe.release) if not shortfalls else None,
        "shortfalls": [shortfall.to_json() for shortfall in shortfalls],
        "findings": [finding.to_json() for finding in findings],
    }
    return replace(model, validation=validation)


def compare_selectors(
    examples: Sequence[Example], recipe: Recipe, progress: Progress = no_progress
) -> Iterator[dict[str, Any]]:
    """The guarded method's held-out figures with each selector in turn."""
    with Lot(recipe, progress) as lot, threadpool_limits(1):
        lot.read(examples)
        for selector in get_args(SelectorName):
            training = recipe.training.model_copy(update={"selector": selector})
            trials = Trials(
                lot, recipe.model_copy(update={"training": training}), "guarded", progress
            )
            yield {"selector": selector, **_rates(trials.by_motor(f"Validating with {selector}"))}


def _histograms(model: Model, rows: Rows) -> Histograms | None:
    if model.guard is None:
        return None
    good, all_edges, counts = rows.labels == GOOD_LABEL, [], []
    columns = rows.measurements[:, model.guard_columns].T
    for values, limits in zip(columns, np.concatenate(model.guard.limits()).T, strict=True):
        shown = np.append(np.nanquantile(values[good], [0, 1]), limits[np.isfinite(limits)])
        room = np.ptp(shown) or 1.0
        edges = np.linspace(shown.min() - 0.2 * room, shown.max() + 0.8 * room, HISTOGRAM_BINS + 1)
        inside = values.clip(edges[0], edges[-1])
        all_edges.append(edges)
        counts.append([np.histogram(inside[members], edges)[0] for members in (good, ~good)])
    return Histograms(np.array(all_edges), *np.swapaxes(counts, 0, 1))


def _rates(outcomes: Outcomes) -> dict[str, Any]:
    escapes = outcomes.escapes
    return {
        "false_rejects": outcomes.false_rejects.to_json(),
        "escapes": escapes.to_json() if escapes.motors else None,
        "named_rightly": None if (share := outcomes.misnamed.share) is None else 1 - share,
    }


def _shortfalls(held_out: Outcomes, release: Release, unnamed: int, lot: Lot) -> Iterator[Reason]:
    if unnamed:
        yield reason("no_motor_ids", count=unnamed)
    if conflicts := sum(finding.code != "duplicate" for finding in lot.findings):
        yield reason("labels_disagree", count=conflicts)
    yield from _unmet("false_rejects", held_out.false_rejects, release.false_rejects)
    if any(member.tries_the_model for member in lot.members):
        yield from _unmet("escapes", held_out.escapes, release.escapes)


def _unmet(kind: str, rate: Rate, allowed: float) -> Iterator[Reason]:
    if rate.bound > allowed:
        yield reason(
            f"{kind}_unproven",
            bound=rate.bound,
            allowed=allowed,
            wrong=rate.wrong,
            motors=rate.motors,
            more=rate.more_motors_for(allowed),
        )


def _by_test_time(trials: Trials, full: Outcomes) -> dict[float, Outcomes]:
    signal = trials.recipe.signal
    if signal.kind != "start-up":
        return {}
    # The paper's grid takes too long to search again for every length.
    shorter = [s for s in SHORTER_TESTS_S if s < signal.test_seconds and trials.method != "paper"]
    return {
        seconds: replace(trials, recipe=with_test_seconds(trials.recipe, seconds)).by_motor(
            f"Validating {seconds:g} s tests"
        )
        for seconds in shorter
    } | {signal.test_seconds: full}


def _shortest(by_time: dict[float, Outcomes], release: Release) -> float | None:
    """With no bad motors, nothing shows what a shorter test would miss, so none is advised."""
    if not by_time or not (full := by_time[max(by_time)]).escapes.motors:
        return None

    def keeps(rate: Rate, longest: Rate, allowed: float, slack_motors: float) -> bool:
        slack = max(KEPT_WITHIN * rate.motors, slack_motors)
        return rate.bound <= allowed and rate.wrong <= longest.wrong + slack

    shortest = max(by_time)
    for seconds, outcomes in sorted(by_time.items(), reverse=True):
        if not (
            keeps(outcomes.false_rejects, full.false_rejects, release.false_rejects, 1)
            and keeps(outcomes.escapes, full.escapes, release.escapes, 0)
            and keeps(outcomes.near_escapes, full.near_escapes, 1, 0.5)
        ):
            break
        shortest = seconds
    return shortest

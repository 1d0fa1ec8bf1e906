"""The verdict: one pure function for the live cycle, files, replay and validation."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from config.reasons import Reason, StationError, Verdict, reason
from config.recipe import Limit, Recipe
from config.recording import Example, Flags, Floats, Indices, Recording
from models.excerpt import Evidence, Excerpt
from models.guard import Standing, missing_reason
from models.measurements.quantities import QUANTITIES
from models.model import Model
from models.screening import overcurrent, screen

UNKNOWN_FAULT = "unknown"
RULE_FAULTS = {"stalled": "locked_rotor", "overcurrent": "short_circuit"}


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    fault: str | None = None
    reasons: tuple[Reason, ...] = ()
    origin_s: float | None = None
    measurements: Mapping[str, float] = field(default_factory=dict)
    severity: float | None = None  # of the gravest learned limit: 1 is on it
    evidence: Evidence | None = field(default=None, compare=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "fault": self.fault,
            "reasons": [each.to_json_with_message() for each in self.reasons],
            "measurements": dict(self.measurements),
        }


def judge(recording: Recording, model: Model | None, recipe: Recipe) -> Judgement:
    """With no model, a sound recording is RECORDED."""
    signal = model.signal if model else recipe.signal
    screening = screen(recording, signal, recipe.power)
    if screening.errors:
        return Judgement(Verdict.ERROR, reasons=screening.errors)
    excerpt = Excerpt.of(recording, screening.onset, signal)
    if failures := screening.failures:
        return Judgement(Verdict.FAIL, RULE_FAULTS[failures[0].code], failures, excerpt.origin_s)
    if model is None:
        return Judgement(Verdict.RECORDED, origin_s=excerpt.origin_s)
    evidence = excerpt.evidence(signal, model.profile)
    return weigh(evidence, model, recipe.limits, excerpt.origin_s)


def judge_example(example: Example, model: Model, recipe: Recipe) -> Judgement:
    try:
        return judge(example.load(), model, recipe)
    except StationError as failure:
        return Judgement(Verdict.ERROR, reasons=failure.reasons)


def weigh(
    evidence: Evidence, model: Model, limits: Mapping[str, Limit], origin_s: float | None = None
) -> Judgement:
    """A motor passes only if no limit and no classifier objects to any of its rows."""
    reasons = list(_fixed_limit_reasons(evidence.measurements, model, limits))
    suspect = np.full(len(evidence.features), bool(reasons))
    standing = model.standing(evidence.measurements)
    if model.guard and standing and standing.objects.any():
        reasons += model.guard.reasons(evidence.measurements[:, model.guard_columns], standing)
        suspect |= standing.objects

    fault = UNKNOWN_FAULT
    if model.classifier:
        rows = model.classifier_input(evidence.features, standing)
        scores, likeliest = fault_scores(model.classifier.duels(rows, len(model.labels)))
        # Written so that a score of NaN objects.
        if (objects := ~(scores <= model.margin)).any():
            score, limit = float(np.nan_to_num(scores.max())), model.margin
            reasons.append(
                reason(
                    "resembles_fault", measurement="fault_score", value=score, limit=limit, unit=""
                )
            )
        if reasons:
            fault = _name(model, standing, likeliest, objects, suspect | objects)

    typical = np.median(evidence.measurements, axis=0)
    measurements = {
        quantity.name: float(value)
        for quantity, value in zip(QUANTITIES[model.signal.kind], typical, strict=True)
        if np.isfinite(value)
    }
    severity = float(min(standing.severity.max(), 1e6)) if standing else None
    verdict, named = (Verdict.FAIL, fault) if reasons else (Verdict.PASS, None)
    return Judgement(verdict, named, tuple(reasons), origin_s, measurements, severity, evidence)


def trips_good_motors(model: Model, recipe: Recipe) -> list[Reason]:
    """Files are not held to the current limit, so only the live cycle would find this out."""
    band = model.band
    trip = band and overcurrent(band.high, 1 / band.step_s, recipe.power)
    return [Reason("trips_good_motors", trip.values)] if trip else []


def evidence_basis(model: Model, recipe: Recipe) -> str:
    """Equal for two models where one's screening and evidence hold for the other too."""
    settings = (model.signal.model_dump_json(), repr(model.profile), recipe.power.model_dump_json())
    return hashlib.sha256(" ".join(settings).encode()).hexdigest()[:16]


def fault_scores(duels: Floats) -> tuple[Floats, Indices]:
    """Per row: how far the best fault beats the good class, and the winner among the faults."""
    among_faults = duels[:, 1:, 1:]
    closest_call = (among_faults + np.diag(np.full(among_faults.shape[1], 1e9))).min(axis=2)
    return duels[:, 1:, 0].max(axis=1), 1 + closest_call.argmax(axis=1)


def _name(
    model: Model, standing: Standing | None, likeliest: Indices, objects: Flags, suspect: Flags
) -> str:
    """The fault that most suspect rows point to, unless most of those are unlike it."""
    winner = int(np.bincount(likeliest[suspect]).argmax())
    alike = objects
    if model.signatures and standing:
        classes = np.full(len(likeliest), winner)
        shows = objects | (standing.objects & model.signatures.shows(standing, classes))
        alike = shows & ~model.signatures.strays(standing, classes).any(axis=1)
    return model.labels[winner] if alike[suspect].mean() >= 0.5 else UNKNOWN_FAULT


def _fixed_limit_reasons(
    measurements: Floats, model: Model, limits: Mapping[str, Limit]
) -> Iterator[Reason]:
    for quantity, values in zip(QUANTITIES[model.signal.kind], measurements.T, strict=True):
        if (limit := limits.get(quantity.name)) is None:
            continue
        about = {"measurement": quantity.name, "unit": quantity.unit}
        if not np.isfinite(values).all():
            yield missing_reason(quantity.name, quantity.unit)
        elif limit.high is not None and values.max() > limit.high:
            yield reason("above_fixed_limit", value=float(values.max()), limit=limit.high, **about)
        elif limit.low is not None and values.min() < limit.low:
            yield reason("below_fixed_limit", value=float(values.min()), limit=limit.low, **about)

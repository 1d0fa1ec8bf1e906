"""A model's validation in plain words, for the terminal and the report."""

from collections.abc import Mapping
from typing import Any

from config.catalogue import Translate
from config.reasons import Reason
from config.wording import percent
from models.model import Model


def headline(model: Model, tr: Translate = str) -> str:
    if model.simulated:
        if model.fit_for_release:
            return tr("Fit for release, on a simulated rig only.")
        return tr("NOT fit for release, on a simulated rig only.")
    return tr("Fit for release.") if model.fit_for_release else tr("NOT fit for release.")


def figures_in_words(model: Model, tr: Translate = str) -> list[str]:
    figures = model.validation
    in_motors = figures["counted_in_motors"]
    rejected = _rate_in_words(figures["false_rejects"], in_motors, tr)
    lines = [tr("Good motors rejected: {rate}.").format(rate=rejected)]
    if figures["escapes"]:
        passed = _rate_in_words(figures["escapes"], in_motors, tr)
        named = percent(figures["named_rightly"])
        lines.append(tr("Bad motors passed: {rate}.").format(rate=passed))
        lines.append(tr("Faults named rightly: {share}.").format(share=named))
    else:
        lines.append(tr("The escape rate is unknown: no bad motors were held out to measure it."))
    if shortest_s := figures["shortest_test_s"]:
        advice = tr("Recommended: the shortest test that keeps these rates is {seconds:g} s.")
        lines.append(advice.format(seconds=shortest_s))
    return lines


def reasons_in_words(model: Model, kind: str, tr: Translate = str) -> list[str]:
    """The `shortfalls` or the `findings`."""
    return [Reason.from_json(each).in_words(tr) for each in model.validation[kind]]


def _rate_in_words(rate: Mapping[str, Any], in_motors: bool, tr: Translate) -> str:
    if not rate["motors"]:
        return tr("unknown: there are too few motors to hold any out")
    text = (
        tr("{share} of {count} held-out motors; at most {bound}, with 95 % confidence")
        if in_motors
        else tr("{share} of {count} held-out recordings; at most {bound}, with 95 % confidence")
    )
    return text.format(
        share=percent(rate["share"]), count=rate["motors"], bound=percent(rate["bound"])
    )

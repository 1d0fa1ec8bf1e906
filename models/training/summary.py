"""A model's validation in plain words, for the terminal and the report."""

from collections.abc import Mapping
from typing import Any

from config.reasons import Reason
from config.wording import percent
from models.model import Model


def rate_in_words(rate: Mapping[str, Any], counted: str) -> str:
    if not rate["motors"]:
        return "unknown: there are too few motors to hold any out"
    return (
        f"{percent(rate['share'])} of {rate['motors']} held-out {counted}; "
        f"at most {percent(rate['bound'])}, with 95 % confidence"
    )


def headline(model: Model) -> str:
    standing = "Fit for release" if model.fit_for_release else "NOT fit for release"
    return standing + (", on a simulated rig only" if model.simulated else "") + "."


def figures_in_words(model: Model) -> list[str]:
    figures = model.validation
    counted = "motors" if figures["counted_in_motors"] else "recordings"
    lines = [f"Good motors rejected: {rate_in_words(figures['false_rejects'], counted)}."]
    if figures["escapes"]:
        lines.append(f"Bad motors passed: {rate_in_words(figures['escapes'], counted)}.")
        lines.append(f"Faults named rightly: {percent(figures['named_rightly'])}.")
    else:
        lines.append("The escape rate is unknown: no bad motors were held out to measure it.")
    if shortest_s := figures["shortest_test_s"]:
        lines.append(f"Recommended: the shortest test that keeps these rates is {shortest_s:g} s.")
    return lines


def reasons_in_words(model: Model, kind: str) -> list[str]:
    """The `shortfalls` or the `findings`."""
    return [str(Reason.from_json(each)) for each in model.validation[kind]]

"""The catalogue's sentences and names, in the window's language."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from config.catalogue import Sentences, known_terms, term
from config.reasons import Reason, Verdict
from config.wording import percent


def translated(text: str) -> str:
    return QCoreApplication.translate("catalogue", text)


def described(reason: Reason) -> Sentences:
    return reason.describe(translated)


def in_words(reasons: Iterable[Reason]) -> str:
    return "\n".join(each.in_words(translated) for each in reasons)


def fault_name(label: str) -> str:
    return term("fault", label, translated)


def measurement_name(key: str) -> str:
    return term("measurement", key, translated)


def choice_name(choice: str) -> str:
    return term("choice", choice, translated)


def step_name(step: str) -> str:
    """Progress arrives as English text, with a number or another term in place of each {}."""
    for text in known_terms("step", "progress").values():
        if found := re.fullmatch(re.escape(text).replace(r"\{\}", "(.+)"), step):
            return translated(text).format(*map(translated, found.groups()))
    return step


def percentage(share: float | None) -> str:
    return QCoreApplication.translate("share", "unknown") if share is None else percent(share)


def verdict_word(verdict: Verdict) -> str:
    return term("outcome", verdict, translated)

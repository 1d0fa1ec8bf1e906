"""Labels in one spelling, and the check that a source can be trained on."""

import unicodedata
from collections.abc import Iterable, Sequence

from config.reasons import StationError, reason
from config.recording import GOOD_LABEL, Example
from config.wording import listed

MAX_NAMED = 10


class Labels:
    def __init__(self, good_labels: Iterable[str] = ()) -> None:
        self._good = {_spelling(label) for label in good_labels}

    def normalised(self, label: str | None) -> str | None:
        spelled = _spelling(label or "")
        return (GOOD_LABEL if spelled in self._good else spelled) if spelled else None


def _spelling(label: str) -> str:
    """`Loud  Noise ` and `loud noise` are one label."""
    return " ".join(unicodedata.normalize("NFKC", label).lower().split())


def require_labels(examples: Sequence[Example]) -> None:
    reasons = []
    if unlabelled := [example.name for example in examples if not example.label]:
        names = listed(unlabelled, MAX_NAMED)
        reasons.append(reason("labels_missing", count=len(unlabelled), files=names))
    found = sorted({example.label for example in examples if example.label})
    if GOOD_LABEL not in found and (found or not unlabelled):
        reasons.append(reason("no_good_label", labels=", ".join(found) or "none"))
    if reasons:
        raise StationError(*reasons)

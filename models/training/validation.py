"""Verdicts on motors that the judging model never saw, with everything fitted anew each time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from config.recipe import Recipe
from config.recording import GOOD_LABEL, Indices, Progress
from models.excerpt import Evidence
from models.judging import UNKNOWN_FAULT, weigh
from models.model import Method
from models.training.fitting import Fitted, fit_model
from models.training.lot import Lot, Member
from models.training.rates import Rate
from models.training.rows import Rows, folds_by_motor

FOLDS = 5
NEAR_LIMIT = 1.5


class Call(NamedTuple):
    member: Member
    called: str  # the good label where it passed
    severity: float | None = None  # 1 is on a learned limit


@dataclass(frozen=True)
class Outcomes:
    """What each held-out recording was called."""

    calls: list[Call]

    @property
    def false_rejects(self) -> Rate:
        return Rate.of(
            (call.member.motor, call.called != GOOD_LABEL)
            for call in self.calls
            if call.member.label == GOOD_LABEL
        )

    @property
    def escapes(self) -> Rate:
        return self._of_bad(lambda call: call.called == GOOD_LABEL)

    @property
    def near_escapes(self) -> Rate:
        """Many more than the escapes, so a few motors show a trend in these first."""
        return self._of_bad(lambda call: call.severity is not None and call.severity < NEAR_LIMIT)

    @property
    def misnamed(self) -> Rate:
        return self._of_bad(lambda call: call.called != call.member.label)

    @property
    def unknown(self) -> Rate:
        return self._of_bad(lambda call: call.called == UNKNOWN_FAULT)

    def of_label(self, label: str) -> "Outcomes":
        return Outcomes([call for call in self.calls if call.member.label == label])

    def confusion(self) -> dict[str, dict[str, int]]:
        """Recordings by label and call, the good label first."""
        found = {call.member.label for call in self.calls}
        labels = sorted(found, key=lambda label: (label != GOOD_LABEL, label))
        return {
            label: dict(Counter(call.called for call in self.of_label(label).calls))
            for label in labels
        }

    def _of_bad(self, is_wrong: Callable[[Call], bool]) -> Rate:
        bad = (call for call in self.calls if call.member.tries_the_model)
        return Rate.of((call.member.motor, is_wrong(call)) for call in bad)


@dataclass(frozen=True)
class Trials:
    lot: Lot
    recipe: Recipe
    method: Method
    progress: Progress

    def fit(self, taught: Indices) -> tuple[Fitted, Rows]:
        """A model from those members alone, and every member measured in its way."""
        profile = self.lot.profile(taught, self.recipe.signal)
        rows = self.lot.rows(self.recipe.signal, profile)
        own = rows[np.isin(rows.recordings, taught)]
        return fit_model(own, self.recipe, self.method, profile), rows

    def by_motor(self, step: str, untaught: frozenset[str] = frozenset()) -> Outcomes:
        """Cross-validation. Motors in `untaught` are judged, but never trained on."""
        labels, motors = np.array([(m.label, m.motor) for m in self.lot.members]).T
        folds = folds_by_motor(labels, motors, FOLDS, self.recipe.training.seed)
        teachable = np.array([motor not in untaught for motor in motors])
        if len(set(motors[(labels == GOOD_LABEL) & teachable])) == 1:
            folds[labels == GOOD_LABEL] = -1  # nothing can be trained without it
        calls = []
        for fold in range(FOLDS):
            self.progress(step, fold, FOLDS)
            held_out = folds == fold
            calls += self._calls(np.flatnonzero(~held_out & teachable), np.flatnonzero(held_out))
        self.progress(step, FOLDS, FOLDS)
        return Outcomes(calls)

    def without_each_fault(self) -> dict[str, Outcomes]:
        labels, motors = np.array([(m.label, m.motor) for m in self.lot.members]).T
        tries = np.array([member.tries_the_model for member in self.lot.members])
        faults = [str(label) for label in np.unique(labels[tries])]
        outcomes = {}
        for done, fault in enumerate(faults, start=1):
            taught = np.flatnonzero(~np.isin(motors, motors[labels == fault]))
            if calls := self._calls(taught, np.flatnonzero(tries & (labels == fault))):
                outcomes[fault] = Outcomes(calls)
            self.progress("Leaving each fault out", done, len(faults))
        return outcomes

    def _calls(self, taught: Indices, held_out: Indices) -> list[Call]:
        members = self.lot.members
        labels = {members[index].label for index in taught if not members[index].rule_fault}
        if not len(held_out) or GOOD_LABEL not in labels:
            return []
        if self.method == "paper" and len(labels) < 2:
            return []
        fitted, rows = self.fit(taught)
        calls = []
        for index in held_out:
            if rule_fault := members[index].rule_fault:
                calls.append(Call(members[index], rule_fault))
                continue
            own = slice(*np.searchsorted(rows.recordings, [index, index + 1]))
            evidence = Evidence(rows.features[own], rows.measurements[own])
            judged = weigh(evidence, fitted.model, self.recipe.limits)
            calls.append(Call(members[index], judged.fault or GOOD_LABEL, judged.severity))
        return calls

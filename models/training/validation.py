"""Verdicts on motors that the judging model never saw, with everything fitted anew each time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Outcomes:
    """Each held-out recording, and what it was called: the good label where it passed."""

    calls: list[tuple[Member, str]]

    @property
    def false_rejects(self) -> Rate:
        return Rate.of(
            (member.motor, call != GOOD_LABEL)
            for member, call in self.calls
            if member.label == GOOD_LABEL
        )

    @property
    def escapes(self) -> Rate:
        return Rate.of((member.motor, call == GOOD_LABEL) for member, call in self._bad())

    @property
    def misnamed(self) -> Rate:
        return Rate.of((member.motor, call != member.label) for member, call in self._bad())

    @property
    def unknown(self) -> Rate:
        return Rate.of((member.motor, call == UNKNOWN_FAULT) for member, call in self._bad())

    def of_label(self, label: str) -> "Outcomes":
        return Outcomes([(member, call) for member, call in self.calls if member.label == label])

    def confusion(self) -> dict[str, dict[str, int]]:
        """Recordings by label and call, the good label first."""
        found = {member.label for member, _ in self.calls}
        labels = sorted(found, key=lambda label: (label != GOOD_LABEL, label))
        return {
            label: dict(Counter(call for _, call in self.of_label(label).calls)) for label in labels
        }

    def _bad(self) -> Iterator[tuple[Member, str]]:
        return ((member, call) for member, call in self.calls if member.tries_the_model)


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

    def _calls(self, taught: Indices, held_out: Indices) -> list[tuple[Member, str]]:
        members = self.lot.members
        labels = {members[index].label for index in taught if not members[index].rule_fault}
        if not len(held_out) or GOOD_LABEL not in labels:
            return []
        if self.method == "paper" and len(labels) < 2:
            return []
        fitted, rows = self.fit(taught)
        calls = []
        for index in held_out:
            own = slice(*np.searchsorted(rows.recordings, [index, index + 1]))
            evidence = Evidence(rows.features[own], rows.measurements[own])
            fault = (
                members[index].rule_fault or weigh(evidence, fitted.model, self.recipe.limits).fault
            )
            calls.append((members[index], fault or GOOD_LABEL))
        return calls

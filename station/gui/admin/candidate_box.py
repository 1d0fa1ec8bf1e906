"""The choice of model that the later steps share."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QComboBox

from config.wording import local_minute
from station.admin.candidates import Candidate, list_candidates
from station.gui.step import Step


def state_name(state: str) -> str:
    return {
        "live": QCoreApplication.translate("model", "live"),
        "provisional": QCoreApplication.translate("model", "live, provisional"),
        "shadow": QCoreApplication.translate("model", "in shadow"),
        "retired": QCoreApplication.translate("model", "retired"),
        "candidate": QCoreApplication.translate("model", "candidate"),
    }[state]


class CandidateBox(QComboBox):
    chosen = Signal()

    def __init__(self, step: Step) -> None:
        super().__init__()
        self._step, self._bench = step, step.bench
        self.candidates: list[Candidate] = []
        self.setPlaceholderText(self.tr("No model yet: train one first"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumWidth(330)
        self.activated.connect(self._choose)

    @property
    def candidate(self) -> Candidate | None:
        return self.candidates[self.currentIndex()] if self.candidates else None

    def refresh(self) -> None:
        name = self._bench.recipe.name
        self._step.read(lambda: list_candidates(self._bench.database, name), self._fill)

    def _fill(self, candidates: list[Candidate]) -> None:
        self.candidates = candidates
        self.clear()
        for each in candidates:
            name = each.name or local_minute(each.at)
            self.addItem(f"{each.number}: {name} ({state_name(each.state)})", each.number)
        self.setCurrentIndex(max(0, self.findData(self._bench.candidate)))
        self._choose()

    def _choose(self) -> None:
        self._bench.candidate = self.currentData()
        self.chosen.emit()

"""Training a candidate, in another process."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout

from config.reasons import Reason
from config.recipe import FULL_TEST_S
from config.recording import GOOD_LABEL
from station.admin.library import LabelCount
from station.gui.admin.stock import still_needed_in_words
from station.gui.bench import Bench
from station.gui.step import Step
from station.gui.widgets import button, column, frame, label, row
from station.gui.words import in_words


class TrainStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "This makes a candidate from the labelled recordings. Testing goes on meanwhile."
        )
        self.method = QComboBox()
        self.method.addItem(self.tr("Guarded: also fails faults that it was not taught"), "guarded")
        self.method.addItem(self.tr("The paper's: the classifier alone, for comparison"), "paper")
        self.seconds = QDoubleSpinBox(minimum=0.3, maximum=FULL_TEST_S, singleStep=0.1, decimals=2)
        self.seconds.setFixedWidth(150)
        self.distinct = QCheckBox(
            self.tr("Each recording with no motor id is of a different motor")
        )
        self.train_button = button(self.tr("Train"), self._train, "primary")
        self.headline, self.outcome = label(style="heading"), label(wrap=True)
        self.stock = label(wrap=True)
        self._recipe: object = None
        form = QFormLayout()
        form.addRow(self.tr("Method"), self.method)
        form.addRow(self.tr("Test length (s)"), self.seconds)
        form.addRow("", self.distinct)
        choices = frame(
            column(self.stock, row(form, None), row(self.train_button, None), margin=16)
        )
        self.lay_out(choices, self.headline, self.outcome, None)

    def refresh(self) -> None:
        if self._recipe != (recipe := self.bench.recipe):
            self._recipe = recipe
            self.seconds.setValue(recipe.signal.test_seconds)
            self.seconds.setEnabled(recipe.signal.kind == "start-up")
            self.headline.clear()
            self.outcome.clear()
        self.read(self.bench.library.counts, self._show_stock)

    def _show_stock(self, counts: list[LabelCount]) -> None:
        good = sum(each.motors for each in counts if each.label == GOOD_LABEL)
        bad = sum(each.motors for each in counts) - good
        labelled = self.tr("Labelled motors: {good} good, {bad} bad.").format(good=good, bad=bad)
        self.stock.setText(f"{labelled}\n{still_needed_in_words(counts, self.bench.recipe)}")

    def _train(self) -> None:
        name = self.bench.recipe.name
        arguments = [
            "library",
            "train",
            f"--recipe={name}",
            "--json",
            "--method",
            self.method.currentData(),
        ]
        arguments += [f"--test-seconds={self.seconds.value()}"] * self.seconds.isEnabled()
        arguments += ["--distinct-motors"] * self.distinct.isChecked()
        self.bench.gatekeeper.with_session(
            lambda session: self.run_apart(
                [*arguments, f"--by={session.name}"],
                lambda printed: self._trained(name, printed[-1]),
            )
        )

    def _trained(self, motor_type: str, figures: dict[str, Any]) -> None:
        if motor_type == self.bench.recipe.name:
            self.bench.candidate = figures["candidate"]
        headline = (
            self.tr("Candidate {number} is fit for release.")
            if figures["fit"]
            else self.tr("Candidate {number} is not fit for release.")
        )
        self.headline.setText(headline.format(number=figures["candidate"]))
        remarks = [
            Reason.from_json(each) for each in figures["shortfalls"] + figures["findings"][:4]
        ]
        self.outcome.setText(
            f"{in_words(remarks)}\n{self.tr('Go on to Understand for its figures.')}".strip()
        )
        self.bench.changed.emit()

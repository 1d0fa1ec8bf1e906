"""Gathering recordings, and how many more a release needs."""

import secrets
from collections.abc import Callable

from config.reasons import Verdict
from config.recording import GOOD_LABEL
from drivers.simulator.lots import practice_lot
from station.admin.labelling import set_label
from station.admin.library import LabelCount
from station.gui.admin.importer import Importer
from station.gui.admin.recorder import Recorder
from station.gui.admin.stock import still_needed_in_words
from station.gui.bench import Bench
from station.gui.step import Step
from station.gui.widgets import Table, button, column, frame, label, row
from station.records.entries import Purpose, Result

PRACTICE_GOOD, PRACTICE_BAD = 250, 12


class CollectStep(Step):
    def __init__(self, bench: Bench, to_production: Callable[[], None]) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "Good motors alone are enough to begin with. Add bad ones as you find them."
        )
        self.recorder = Recorder(bench, Purpose.COLLECTION, self.tr("Record"), self.status)
        self.recorder.recorded.connect(self._label_recorded)
        self.importer = Importer(self)
        self.counts = Table([self.tr("Label"), self.tr("Motors"), self.tr("Runs")], wide=0)
        self.needed = label(wrap=True)
        self.practice_button = button(self.tr("Add a simulated lot, to practise"), self._practise)
        record = column(
            label(self.tr("Record a motor at the station"), "caption"),
            self.recorder,
            margin=10,
            spacing=4,
        )
        files = column(
            label(self.tr("Import files"), "caption"), self.importer, margin=10, spacing=4
        )
        production = button(self.tr("Take tests from production"), to_production)
        stock = frame(column(self.counts, self.needed, production, self.practice_button, margin=10))
        stock.setFixedWidth(max(330, stock.minimumSizeHint().width()))  # for wide fonts
        self.lay_out((row((column(frame(record), (frame(files), 1)), 1), stock), 1))
        self.practice_button.setVisible(bench.station.rig.simulator is not None)

    def refresh(self) -> None:
        self.read(self.bench.library.counts, self._show_counts)

    def _show_counts(self, counts: list[LabelCount]) -> None:
        self.counts.show_rows([(each.label, each.motors, each.recordings) for each in counts])
        self.needed.setText(still_needed_in_words(counts, self.bench.recipe))

    def _label_recorded(self, result: Result) -> None:
        """The label is the one that the engineer chose before the run, never the verdict."""
        label, recipe, ids = result.start.known_label, self.bench.recipe, [result.start.id]
        verdict, session = result.judgement.verdict, self.bench.gatekeeper.session
        usable = verdict is Verdict.RECORDED or (verdict is Verdict.FAIL and label != GOOD_LABEL)
        if usable and label and session:
            self.read(
                lambda: set_label(session, recipe, ids, label, "collected"),
                lambda _: self.refresh(),
            )

    def _practise(self) -> None:
        self.importer.bring_in(practice_lot(PRACTICE_GOOD, PRACTICE_BAD, secrets.randbelow(10**6)))

"""Running one motor of known state from the Admin tab."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from config.preferences import load_preferences
from config.reasons import Reason, reason
from config.recording import GOOD_LABEL
from drivers.labels import Labels
from station.gui.bench import Bench
from station.gui.dialogs import Status
from station.gui.label_box import label_box
from station.gui.serial_field import SerialField
from station.gui.widgets import button, row, shortcut
from station.gui.words import in_words, verdict_word
from station.order import Order
from station.records.entries import Purpose, Result


class Recorder(QWidget):
    recorded = Signal(object)  # the Result

    def __init__(self, bench: Bench, purpose: Purpose, action: str, status: Status) -> None:
        super().__init__()
        self._bench, self._purpose, self._status = bench, purpose, status
        self._waiting = False
        self._operators_type = bench.station.recipe.name
        self.serial = SerialField(self.tr("Serial number"), compact=True)
        self.label, self.nest = label_box(), QComboBox()
        for nest in bench.station.rig.nests:
            self.nest.addItem(self.tr("Nest {number}").format(number=nest), nest)
        self.start_button = button(action, self._start, "primary")
        self.stop_button = button(
            self.tr("Stop  (Esc)"), lambda: bench.tester.stop(reason("stopped"))
        )
        self.stop_button.setEnabled(False)
        self.setLayout(
            row((self.serial, 1), self.label, self.nest, self.start_button, self.stop_button)
        )
        self.nest.setVisible(self.nest.count() > 1)
        # Or the next scan would be typed into the label.
        for box in (self.label, self.nest):
            box.activated.connect(lambda: self.serial.setFocus())
        for keys in ("F5", load_preferences(bench.home).foot_switch):
            shortcut(keys, self, self.start_button.click)
        bench.tester.finished.connect(self._finished)
        bench.tester.refused.connect(self._refused)

    def _start(self) -> None:
        tester, recipe, session = (
            self._bench.tester,
            self._bench.recipe,
            self._bench.gatekeeper.session,
        )
        if tester.job:
            self._status.show_reasons([reason("station_busy")])
            return
        self._set_waiting(True)
        self._operators_type = tester.station.recipe.name
        if self._operators_type != recipe.name:
            tester.select(recipe.name)
        if self._waiting:
            label = (
                Labels(recipe.files.good_labels).normalised(self.label.currentText()) or GOOD_LABEL
            )
            scans = {self.nest.currentData(): self.serial.scan}
            tester.start(
                Order(scans, self._purpose, label, operator=session.name if session else None)
            )

    def _set_waiting(self, waiting: bool) -> None:
        self._waiting = waiting
        self.start_button.setEnabled(not waiting)
        self.stop_button.setEnabled(waiting)
        self.serial.setReadOnly(waiting)
        if waiting:
            self._status.show_note(self.tr("The motor is powered. Keep your hands clear."))
        elif self._bench.station.recipe.name != self._operators_type:
            # Or the line's next motors would be judged as the engineer's type.
            self._bench.tester.select(self._operators_type)

    def _refused(self, reasons: Sequence[Reason]) -> None:
        if self._waiting:
            self._set_waiting(False)
            self.serial.await_next()
            self._status.show_reasons(reasons)

    def _finished(self, results: Sequence[Result]) -> None:
        if not self._waiting or not results:
            return
        self._set_waiting(False)
        self.serial.clear()
        self.serial.setFocus()
        start, judgement = results[0].start, results[0].judgement
        outcome = f"{start.serial}: {verdict_word(judgement.verdict)}"
        self._status.show_note(f"{outcome}\n{in_words(judgement.reasons[:2])}".strip())
        self.recorded.emit(results[0])

"""The page that an operator tests motors on, by touch, keys or scanner alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QLineEdit, QWidget

from config.reasons import Reason, StationError, error, reason
from config.recipe import live_recipe_names
from drivers.barcodes import serial_from_scan
from station.gui.serial_field import SerialField
from station.gui.tally import Tally
from station.gui.tester import Tester
from station.gui.trace import Trace
from station.gui.verdict_card import VerdictCard
from station.gui.widgets import button, column, frame, label, row, shortcut
from station.job import Job
from station.motor_types import type_of_scan
from station.order import LONGEST_TEXT, Order, checked_serial
from station.records.entries import Result

FRAME_MS = 33
CONTROLS_WIDTH = 380


class OperatorPage(QWidget):
    def __init__(self, tester: Tester) -> None:
        super().__init__()
        self._tester, self._station = tester, tester.station
        self._job: Job | None = None
        self.template = Order({})  # what each start carries besides its serials
        nests = self._station.rig.nests
        several = len(nests) > 1
        names = {n: self.tr("Nest {number}").format(number=n) if several else "" for n in nests}
        self.cards = {nest: VerdictCard(names[nest], compact=several) for nest in nests}
        self.traces = {nest: Trace(titled=not several) for nest in nests}
        hint = self.tr("Scan or type the serial")
        self.serials = {nest: SerialField(hint, compact=several) for nest in nests}
        self.motor_type = QComboBox()
        self.lot = QLineEdit(placeholderText=self.tr("Lot (F6)"), maxLength=LONGEST_TEXT)
        self.name = QLineEdit(placeholderText=self.tr("Operator (F7)"), maxLength=LONGEST_TEXT)
        self.start_button = button(self.tr("START  (F5)"), self.start, "start")
        self.stop_button = button(self.tr("Stop  (Esc)"), self.stop, "stop")
        self.tally = Tally(self._station)
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.setLayout(row((self._nest_grid(), 1), self._controls(names), spacing=12, margin=12))

        # Only the serial fields take keys, so no scan can press Start or change the type.
        for widget in (self.motor_type, self.start_button, self.stop_button):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            widget.setProperty("compact", several)
        for nest, field in self.serials.items():
            field.textEdited.connect(lambda _, nest=nest: self._show_ready(nest))
            field.scanned.connect(lambda nest=nest: self._scanned(nest))
        for keys, entry in (("F6", self.lot), ("F7", self.name)):
            # Tab passes them by and Enter leaves them, so the next scan is a serial again.
            entry.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            entry.setAccessibleName(entry.placeholderText())
            entry.returnPressed.connect(self._await_scan)
            entry.textChanged.connect(self._take_details)
            shortcut(keys, self, partial(self._edit, entry))
        shortcut("F5", self, self.start)
        shortcut("F2", self, self._choose_type)
        self.motor_type.textActivated.connect(tester.select)
        self._frames.timeout.connect(self._draw)
        tester.started.connect(self._started)
        tester.finished.connect(self._finished)
        tester.refused.connect(self._refused)
        tester.selected.connect(self._selected)
        self._selected()
        self._set_running(False)

    def start(self) -> None:
        scans = self._scans()
        if self._job or not all(map(self._accepts, reversed(scans))):
            return
        free = [n for n in self.serials if n not in self._station.nest_locks.locked]
        self._tester.start(replace(self.template, scans=scans or dict.fromkeys(free or [1], "")))

    def stop(self) -> None:
        self._tester.stop(reason("stopped"))

    def take_scan(self, scan: str) -> None:
        """From a serial scanner, into the field that a keyboard would have typed into."""
        focused = self.focusWidget()
        if focused is self.lot or focused is self.name:
            focused.setText(scan.strip())
            self._await_scan()
        else:
            (focused if isinstance(focused, SerialField) else self.serials[1]).enter(scan)

    def take_over(self, earlier: "OperatorPage") -> None:
        """From the page that this one replaces, in another language."""
        self.lot.setText(earlier.lot.text())
        self.name.setText(earlier.name.text())
        for nest, card in earlier.cards.items():
            self.serials[nest].setText(earlier.serials[nest].text())
            if card.result:
                self.cards[nest].show_result(card.result)
        self._await_scan()

    def showEvent(self, event: QShowEvent) -> None:
        self._await_scan()

    def _nest_grid(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(12)
        across = 2 if len(self.cards) > 2 else 1
        for place, nest in enumerate(self.cards):
            plot = frame(column(self.traces[nest], margin=6))
            spacing = 12 if len(self.cards) == 1 else 4
            grid.addLayout(
                column(self.cards[nest], (plot, 1), spacing=spacing), *divmod(place, across)
            )
            grid.setColumnStretch(place % across, 1)
        return grid

    def _controls(self, names: dict[int, str]) -> QWidget:
        fields = [
            row(label(names[nest], "caption"), (field, 1)) if names[nest] else field
            for nest, field in self.serials.items()
        ]
        entry = column(
            row(label(self.tr("Motor type (F2)"), "caption"), (self.motor_type, 1)),
            row(self.lot, self.name, spacing=6),
            *fields,
            spacing=6,
            margin=12,
        )
        parts = column(frame(entry), self.start_button, self.stop_button, (self.tally, 1))
        controls = frame(parts, style="")
        controls.setFixedWidth(CONTROLS_WIDTH)
        return controls

    def _edit(self, entry: QLineEdit) -> None:
        if entry.isEnabled():
            entry.setFocus()
            entry.selectAll()

    def _take_details(self) -> None:
        lot, operator = (entry.text().strip() or None for entry in (self.lot, self.name))
        self.template = replace(self.template, lot=lot, operator=operator)

    def _empty_fields(self) -> list[SerialField]:
        locked = self._station.nest_locks.locked
        return [field for n, field in self.serials.items() if not field.scan and n not in locked]

    def _await_scan(self) -> None:
        empty = [] if self._job else self._empty_fields()
        (empty[0] if empty else self.serials[1]).setFocus()

    def _choose_type(self) -> None:
        if self.motor_type.isEnabled():
            self.motor_type.showPopup()

    def _selected(self) -> None:
        recipe, active = self._station.recipe, self._station.active
        self.motor_type.clear()
        self.motor_type.addItems(sorted({recipe.name, *live_recipe_names(self._station.home)}))
        self.motor_type.setCurrentText(recipe.name)
        signal = active.model.signal if active else recipe.signal
        for trace in self.traces.values():
            trace.lay_out(signal, active.model.band if active else None)
        self._show_ready()

    def _scans(self) -> dict[int, str]:
        return {nest: field.scan for nest, field in self.serials.items() if field.scan.strip()}

    def _accepts(self, nest: int) -> bool:
        """Else the card says why, and the next scan corrects that nest."""
        scans, station = self._scans(), self._station
        scan = self.serials[nest].scan
        try:
            if (named := type_of_scan(scan, station.recipe, station.home)) != station.recipe.name:
                # The nests share one type, so only the first motor's label may choose it.
                if len(scans) > 1:
                    raise error("serial_other_type", serial=serial_from_scan(scan), recipe=named)
                self._tester.select(named)
                if station.recipe.name != named:
                    return False  # the refusal is on the screen
            serial = checked_serial(scan, station.recipe)
            if list(scans.values()).count(scan) > 1:
                raise error("serial_twice", serial=serial)
        except StationError as failure:
            self.cards[nest].show_refusal(failure.reasons)
            self.serials[nest].setFocus()
            self.serials[nest].await_next()
            return False
        return True

    def _scanned(self, nest: int) -> None:
        if not self._accepts(nest):
            return
        if empty := self._empty_fields():
            empty[0].setFocus()
        elif self._station.settings.scanner.scan_to_start:
            self.start()

    def _show_ready(self, loaded: int | None = None) -> None:
        """Where one nest is `loaded`, the others keep their verdicts: their motors may be in."""
        for nest, card in self.cards.items():
            if card.verdict:
                if loaded not in (None, nest):
                    continue
                self.traces[nest].draw(None, None)
            card.show_ready(self.tr("Load a motor, scan it and press Start."))

    def _refused(self, reasons: Sequence[Reason]) -> None:
        for nest in self._scans() or self.cards:
            self.traces[nest].draw(None, None)
            self.cards[nest].show_refusal(reasons)
            self.serials[nest].await_next()

    def _started(self, job: Job) -> None:
        self._job = job
        for nest, card in self.cards.items():
            card.show_ready(self.tr("Not in this test."))
            self.traces[nest].draw(None, None)
        for start in job.starts:
            self.serials[start.nest].setText(start.serial)
            self.cards[start.nest].show_testing(start.serial, start.motor_type)
        self._set_running(True)

    def _draw(self) -> None:
        if self._job is None:
            return
        cycle = self._job.cycle
        for nest in cycle.runs:
            if recording := cycle.recording(nest):
                self.traces[nest].draw(recording, cycle.origin_s(nest))
                self.cards[nest].show_progress(
                    recording.seconds / (cycle.signal.test_seconds + 0.1)
                )

    def _finished(self, results: Sequence[Result]) -> None:
        self._draw()
        self._job = None
        for result in results:
            self.cards[result.start.nest].show_result(result)
        for field in self.serials.values():
            field.clear()
        self._set_running(False)
        self.tally.refresh()

    def _set_running(self, running: bool) -> None:
        self.start_button.setEnabled(not running)
        self.stop_button.setEnabled(running)
        if self.isVisible():  # from the start, so that a scan across a test's end is in one field
            self.serials[1].setFocus()
        for widget in (self.motor_type, self.lot, self.name):
            widget.setEnabled(not running)
        for field in self.serials.values():
            field.setReadOnly(running)
        if running:
            self._frames.start()
        else:
            self._frames.stop()

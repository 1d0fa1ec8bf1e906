"""What to search the tests for."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from config.catalogue import known_terms
from config.reasons import Verdict
from config.recording import GOOD_LABEL
from drivers.barcodes import serial_from_scan
from drivers.simulator.motors import STATION_FAULTS
from station.gui.serial_field import SerialField
from station.gui.widgets import button, column, row
from station.gui.words import fault_name, verdict_word
from station.records.entries import NO_CURRENT
from station.records.history import Search, local_time


class SearchForm(QWidget):
    def __init__(self, find: Callable[[], object]) -> None:
        super().__init__()
        self.serial = SerialField(self.tr("Scan or type a serial"), compact=True)
        self.lot = QLineEdit(placeholderText=self.tr("Any lot"))
        self.since = QLineEdit(placeholderText=self.tr("From, as 2026-03-31 14:00"))
        self.until = QLineEdit(placeholderText=self.tr("Until"))
        self.verdict, self.fault = QComboBox(), QComboBox()
        self.held = QCheckBox(self.tr("Held motors only"))
        self.verdict.addItem(self.tr("Any verdict"))
        for verdict in Verdict:
            self.verdict.addItem(verdict_word(verdict), verdict.value)
        self.fault.addItem(self.tr("Any fault"))
        self.fault.addItem(self.tr("No current"), NO_CURRENT)
        self.offer_faults(known_terms("fault", "start-up"))
        go = button(self.tr("Search"), find, "primary")
        for field in (self.serial, self.lot, self.since, self.until):
            field.returnPressed.connect(go.click)
        for signal in (self.serial.scanned, self.verdict.activated, self.fault.activated):
            signal.connect(go.click)
        self.held.toggled.connect(go.click)
        first = row((self.serial, 1), self.held, go)
        second = row((self.lot, 2), (self.since, 3), (self.until, 3), self.verdict, self.fault)
        self.setLayout(column(first, second, spacing=6))
        self.setFocusProxy(self.serial)

    def offer_faults(self, labels: Iterable[str]) -> None:
        for label in labels:
            if label not in (GOOD_LABEL, *STATION_FAULTS) and self.fault.findData(label) < 0:
                self.fault.addItem(fault_name(label), label)

    def search(self) -> Search:
        scan, verdict = self.serial.scan, self.verdict.currentData()
        return Search(
            serial=serial_from_scan(scan) if scan.strip() else None,
            lot=self.lot.text().strip() or None,
            since=local_time(self.since.text()),
            until=local_time(self.until.text()),
            verdict=Verdict(verdict) if verdict else None,
            fault=self.fault.currentData(),
            held=self.held.isChecked(),
        )


def as_options(search: Search) -> list[str]:
    """The same search, for a command."""
    names = ("serial", "lot", "since", "until", "verdict", "fault")
    values = {name: getattr(search, name) for name in names}
    return [f"--{name}={value}" for name, value in values.items() if value] + [
        "--held"
    ] * search.held

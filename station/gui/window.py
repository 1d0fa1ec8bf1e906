"""The main window: its pages, and the strips that show on all of them."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QMainWindow, QStackedWidget, QWidget

from config.reasons import Reason, reason
from drivers.simulator.motors import SIMULATED_LOADS
from station.gui.admin.page import AdminPage
from station.gui.background import Background
from station.gui.operator_page import OperatorPage, shortcut
from station.gui.rig_page import RigPage
from station.gui.scanner_link import ScannerLink
from station.gui.sign_in import Gatekeeper
from station.gui.tester import Tester
from station.gui.widgets import button, column, frame, label, row
from station.gui.words import fault_name, in_words
from station.service import Station

ALARM_MS = 100


class Window(QMainWindow):
    def __init__(self, station: Station) -> None:
        super().__init__()
        self._station = station
        self._close_cause = reason("window_closed")
        self._crash: tuple[Reason, ...] = ()
        self.tester = Tester(station, self)
        self.operator = OperatorPage(self.tester)
        self.rig_page = RigPage(self.tester)
        self.gatekeeper = Gatekeeper(station.database, self)
        self.admin = AdminPage(self.tester, self.gatekeeper)
        self.pages = QStackedWidget()
        self.model_label = label()
        self.next_motor = QComboBox()
        self.alarm = label(style="alarm", wrap=True)
        self.simulation = self._simulation_strip()
        self._scanner = ScannerLink(station.settings.scanner, self)
        self._scanner.scanned.connect(self.operator.take_scan)
        header = self._header(
            {
                self.tr("Test"): self.operator,
                self.tr("Rig check"): self.rig_page,
                self.tr("Admin"): self.admin,
            }
        )
        strips = column(header, self.simulation, self.alarm, (self.pages, 1), spacing=0)
        self.setCentralWidget(frame(strips, style=""))
        title = self.tr("Motor Station")
        self.setWindowTitle(
            self.tr("Motor Station: SIMULATION") if station.rig.simulator else title
        )
        self.resize(1366, 768)

        shortcut("Esc", self, self.operator.stop)
        self.tester.selected.connect(self._show_model)
        self.tester.started.connect(self._forget_crash)
        # It also hands Python the moments that it needs to notice Ctrl-C.
        self._alarm_timer = QTimer(self, interval=ALARM_MS)
        self._alarm_timer.timeout.connect(self._show_alarm)
        self._alarm_timer.start()
        self._show_model()
        self._show_alarm()

    def quit_because(self, cause: Reason) -> None:
        self._close_cause = cause
        QTimer.singleShot(0, self.close)

    def show_crash(self, cause: Reason) -> None:
        """From any thread."""
        self._crash = (cause,)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.tester.close(self._close_cause)
        self._alarm_timer.stop()
        self.admin.cancel_jobs()
        self._scanner.close()
        for background in self.findChildren(Background):
            background.close()

    def _header(self, pages: dict[str, QWidget]) -> QWidget:
        self.tabs = QButtonGroup(self)
        for number, (name, page) in enumerate(pages.items(), start=1):
            self.pages.addWidget(page)
            tab = button(name, lambda page=page: self.pages.setCurrentWidget(page))  # type: ignore[misc]
            tab.setCheckable(True)
            tab.setChecked(number == 1)
            tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.tabs.addButton(tab)
            shortcut(f"Ctrl+{number}", self, tab.click)
        brand = label(self.tr("Motor Station"), "brand")
        parts = row(brand, row(*self.tabs.buttons(), spacing=0), None, self.model_label, spacing=28)
        parts.setContentsMargins(16, 0, 16, 0)
        return frame(parts, "header")

    def _simulation_strip(self) -> QWidget:
        self.next_motor.addItem(self.tr("Any, by chance"))
        for load in SIMULATED_LOADS:
            self.next_motor.addItem(fault_name(load), load)
        self.next_motor.setMaxVisibleItems(len(SIMULATED_LOADS) + 1)
        self.next_motor.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.next_motor.currentIndexChanged.connect(self._choose_load)
        warning = self.tr("The current is simulated. No real motor is judged.")
        if self._station.settings.relay.kind != "simulated":
            warning = self.tr("The current is simulated, but the relays really switch.")
        parts = row(
            label(self.tr("SIMULATION"), "title"),
            label(warning),
            None,
            label(self.tr("Next motor (F3)")),
            self.next_motor,
            spacing=16,
        )
        parts.setContentsMargins(16, 5, 12, 5)
        strip = frame(parts, "simulation")
        if self._station.rig.simulator:
            shortcut("F3", strip, self.next_motor.showPopup)
        else:
            strip.hide()
        return strip

    def _choose_load(self) -> None:
        load = self.next_motor.currentData()
        loads = dict.fromkeys(self._station.rig.nests, load) if load else {}
        self.operator.template = replace(self.operator.template, simulate=loads)

    def _show_model(self) -> None:
        active = self._station.active
        if active is None:
            text = self.tr("No model: tests are only recorded")
        elif active.model.demonstration:
            text = self.tr("Demonstration model, trained on simulated motors")
        elif active.provisional:
            text = self.tr("Model: {name} (provisional)").format(name=active.name[:40])
        else:
            text = self.tr("Model: {name}").format(name=active.name[:40])
        self.model_label.setText(text)

    def _forget_crash(self) -> None:
        self._crash = ()

    def _show_alarm(self) -> None:
        reasons = [*self._station.alarms(), *self._scanner.trouble, *self._crash]
        self.alarm.setText(in_words(reasons[:3]))
        self.alarm.setVisible(bool(reasons))

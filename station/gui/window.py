"""The main window: its pages, and the strips that show on all of them."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QSizePolicy, QStackedWidget, QWidget

from config.preferences import load_preferences
from config.reasons import Reason, reason
from config.wording import shortened
from station.admin.accounts import accounts
from station.gui.admin.page import AdminPage
from station.gui.background import Background
from station.gui.chimes import chime, tune_for
from station.gui.operator_page import OperatorPage
from station.gui.options import Options
from station.gui.plant_links import PlantLinks
from station.gui.preloader import Preloader
from station.gui.rig_page import RigPage
from station.gui.scanner_link import ScannerLink
from station.gui.serial_field import SerialField
from station.gui.sign_in import Gatekeeper
from station.gui.simulation_strip import SimulationStrip
from station.gui.stop_key import StopKey
from station.gui.tester import Tester
from station.gui.widgets import button, column, frame, label, row, shortcut
from station.gui.words import in_words
from station.records.entries import Result
from station.service import Station

if TYPE_CHECKING:
    from station.gui.quality import QualityPage

ALARM_MS = 100
MOST_ALARMS = 3


def _condensed(alarms: list[Reason]) -> list[Reason]:
    """One sentence for all locked nests, so that none is crowded out of the strip."""
    locked = [each for each in alarms if each.code == "nest_locked"]
    if len(locked) < 2:
        return alarms
    together = reason("nests_locked", nests=", ".join(str(each.values["nest"]) for each in locked))
    return [together if each is locked[0] else each for each in alarms if each not in locked[1:]]


class Window(QMainWindow):
    outdated = Signal()  # another language was chosen, and nothing is running
    _closing = Signal()

    def __init__(self, station: Station, kiosk: bool = False) -> None:
        super().__init__()
        self._station, self._locked = station, kiosk
        self._close_cause = reason("window_closed")
        self._crash: tuple[Reason, ...] = ()
        self._awaits_rebuild = False
        self.options = Options(station.home, load_preferences(station.home))
        self.tester, self.gatekeeper = Tester(station, self), Gatekeeper(station.database, self)
        self.operator, self.rig_page = OperatorPage(self.tester), RigPage(self.tester)
        self.admin = AdminPage(self.tester, self.gatekeeper)
        self.links, self._preloader = PlantLinks(self.tester, self), Preloader(self)
        self.simulation = SimulationStrip(station, self.operator)
        self.next_motor = self.simulation.next_motor
        self.pages, self.tabs = QStackedWidget(), QButtonGroup(self)
        for page in (self.operator, self.rig_page, self.admin):
            self.pages.addWidget(page)
        self.model_label, self.links_label = label(), label()
        self.alarm = label(style="alarm", wrap=True)
        strips = column(self._header(), self.simulation, self.alarm, (self.pages, 1), spacing=0)
        self.setCentralWidget(frame(strips, style=""))
        simulated = self.tr("Motor Station: SIMULATION")
        self.setWindowTitle(simulated if station.rig.simulator else self.tr("Motor Station"))
        self.resize(1366, 768)

        self._scanner = ScannerLink(station.settings.scanner, self)
        self._scanner.scanned.connect(self._take_scan)
        self._stop_key = StopKey(self, self.operator.stop)
        shortcut("F1", self, self.options.showMenu)
        shortcut(self.options.preferences.foot_switch, self.operator, self.operator.start)
        self.options.language_chosen.connect(self._rebuild_when_idle)
        self.options.quit_chosen.connect(self.close)
        self._closing.connect(self.admin.cancel_jobs)
        self.tester.selected.connect(self._show_model)
        self.tester.started.connect(self._forget_crash)
        self.tester.finished.connect(self._sound_verdicts)
        for field in self.operator.serials.values():  # the operator looks at the motor
            field.dropped.connect(partial(self._chime, "attention"))
        # It also hands Python the moments that it needs to notice Ctrl-C.
        self._watch = QTimer(self, interval=ALARM_MS)
        self._watch.timeout.connect(self._show_state)
        self._watch.start()
        self._show_model()
        self._show_state()

    @cached_property
    def quality(self) -> "QualityPage":
        """Loaded at first need, since most launches have none."""
        from station.gui.quality import QualityPage

        page = QualityPage(self.tester, self.gatekeeper)
        if plant := self.links.plant_source():
            page.add_source(self.tr("Whole plant"), plant)
        self.pages.addWidget(page)
        self._closing.connect(page.cancel_jobs)
        return page

    def quit_because(self, cause: Reason) -> None:
        self._close_cause = cause
        QTimer.singleShot(0, self.shut)

    def shut(self) -> None:
        """Closes even a kiosk."""
        self._locked = False
        self.close()

    def show_crash(self, cause: Reason) -> None:
        """From any thread."""
        self._crash = (cause,)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.tester.stop(self._close_cause)
        if self._locked and accounts(self._station.database):
            event.ignore()
            self.gatekeeper.with_session(lambda _: QTimer.singleShot(0, self.shut))
            return
        self._watch.stop()
        self._closing.emit()
        self.tester.close(self._close_cause)
        self._scanner.close()
        self.links.close()
        for background in self.findChildren(Background):
            background.close()

    def _header(self) -> QWidget:
        turn_to = self.pages.setCurrentWidget
        actions: dict[str, Callable[[], None]] = {
            self.tr("Test"): partial(turn_to, self.operator),
            self.tr("Rig check"): partial(turn_to, self.rig_page),
            self.tr("Quality"): self._turn_to_quality,
            self.tr("Admin"): partial(turn_to, self.admin),
        }
        for number, (name, action) in enumerate(actions.items(), start=1):
            tab = button(name, action)
            tab.setCheckable(True)
            tab.setChecked(number == 1)
            tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.tabs.addButton(tab)
            shortcut(f"Ctrl+{number}", self, tab.click)
        for each in (self.model_label, self.links_label):
            each.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        standing = column(self.model_label, self.links_label, spacing=0)
        brand, tabs = label(self.tr("Motor Station"), "brand"), row(*self.tabs.buttons(), spacing=0)
        parts = row(brand, tabs, (standing, 1), self.options, spacing=16)
        parts.setContentsMargins(16, 0, 0, 0)
        return frame(parts, "header")

    def _turn_to_quality(self) -> None:
        tab = self.tabs.checkedButton()

        def turn() -> None:
            if self.tabs.checkedButton() is tab:
                self.pages.setCurrentWidget(self.quality)

        self._preloader.load(turn)

    def _show_model(self) -> None:
        active = self._station.active
        if active is None:
            text = self.tr("No model: tests are only recorded")
        elif active.model.demonstration:
            text = self.tr("Demonstration model, trained on simulated motors")
        elif active.provisional:
            text = self.tr("Model: {name} (provisional)").format(name=shortened(active.name, 32))
        else:
            text = self.tr("Model: {name}").format(name=shortened(active.name, 32))
        self.model_label.setText(text)

    def _take_scan(self, scan: str) -> None:
        if self.operator.isVisible():
            self.operator.take_scan(scan)
        elif fields := [each for each in self.findChildren(SerialField) if each.isVisible()]:
            fields[0].enter(scan)

    def _forget_crash(self) -> None:
        self._crash = ()

    def _sound_verdicts(self, results: Sequence[Result]) -> None:
        self._chime(tune_for(results))

    def _chime(self, tune: str) -> None:
        if self.options.preferences.sounds:
            QTimer.singleShot(0, self, partial(chime, self._station.home / "sounds", tune))

    def _rebuild_when_idle(self) -> None:
        self._awaits_rebuild = True

    def _show_state(self) -> None:
        standing = [
            *_condensed(self._station.alarms()),
            *self.links.trouble,
            *self._scanner.trouble,
        ]
        reasons = [*standing[: MOST_ALARMS - len(self._crash)], *self._crash]
        self.alarm.setText(in_words(reasons))
        self.alarm.setVisible(bool(reasons))
        waits = self.tr("The language changes when the job ends") if self._awaits_rebuild else ""
        self.links_label.setText(links := waits or self.links.status())
        self.links_label.setVisible(bool(links))
        if self._awaits_rebuild and self._is_idle():
            self._awaits_rebuild = False
            self.outdated.emit()

    def _is_idle(self) -> bool:
        working = any(each.pending for each in self.findChildren(Background))
        return not (working or self.links.owe_an_answer)

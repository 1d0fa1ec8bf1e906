"""`doctor` in the window."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTableWidgetItem, QWidget

from config.reasons import Reason, reason
from station import doctor
from station.doctor import Check
from station.gui.tester import Tester
from station.gui.theme import COLOURS
from station.gui.widgets import Table, button, coloured, column, label, row
from station.gui.words import in_words


class RigPage(QWidget):
    def __init__(self, tester: Tester) -> None:
        super().__init__()
        self._tester, self._station = tester, tester.station
        self.checks: list[Check] = []
        self.table = Table([self.tr("State"), self.tr("Finding")])
        self.table.setWordWrap(True)
        self.check_button = button(self.tr("&Check again"), self.check, "primary")
        self.click_button = button(self.tr("&Power each nest for 0.3 s"), self._click)
        self.unlock_button = button(self.tr("&Unlock repaired nests"), self._unlock)
        self._stop_button = button(self.tr("Stop  (Esc)"), lambda: tester.stop(reason("stopped")))
        buttons = row(
            self.check_button, self.click_button, self.unlock_button, None, self._stop_button
        )
        hint = self.tr(
            "Powering a nest clicks its relay and, with a motor in it, measures polarity and "
            "relay delay. The motor will turn."
        )
        heading = label(self.tr("Rig check"), "heading")
        self.setLayout(
            column(heading, label(hint, "muted", wrap=True), buttons, self.table, margin=16)
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not self.checks:
            self.check()

    def check(self) -> None:
        self.checks = []
        self._run(
            lambda: [*doctor.check_desk(self._station.home), *doctor.check_rig(self._station)]
        )

    def _unlock(self) -> None:
        def unlock() -> list[Check]:
            with self._station.reserved():
                self._station.nest_locks.unlock_repaired(self._station.recipe)
            return list(doctor.check_rig(self._station))

        self.checks = []
        self._run(unlock)

    def _click(self, nest: int = 1) -> None:
        if self._tester.job or nest not in self._station.rig.nests:
            return
        cycle = self._tester.cycle = doctor.click_cycle(self._station, nest)

        def ended(refused: bool) -> None:
            self._tester.forget(cycle)
            if not (refused or cycle.stopped):
                self._click(nest + 1)

        self._run(lambda: doctor.click(self._station, cycle), ended)

    def _run(
        self, work: Callable[[], list[Check]], then: Callable[[bool], None] = lambda _: None
    ) -> None:
        """`then` is told whether the work was refused."""

        def done(checks: list[Check]) -> None:
            self._show(checks)
            then(False)

        def refused(reasons: Sequence[Reason]) -> None:
            self._show([Check("bad", each) for each in reasons])
            then(True)

        if not self.checks:
            self.table.show_rows([("", self.tr("Checking…"))])
        self._set_busy(True)
        self._tester.rig_thread.run(work, done, refused)

    def _set_busy(self, busy: bool) -> None:
        for each in (self.check_button, self.click_button, self.unlock_button):
            each.setEnabled(not busy)
        self._stop_button.setEnabled(busy)

    def _show(self, checks: list[Check]) -> None:
        self.checks += checks
        self._set_busy(False)
        self.table.show_rows([(self._state(c), in_words([c.reason])) for c in self.checks])
        self.table.resizeRowsToContents()
        self.table.scrollToBottom()

    def _state(self, check: Check) -> QTableWidgetItem:
        words = {"ok": self.tr("OK"), "note": "", "bad": self.tr("Problem")}
        return coloured(words[check.state], COLOURS["bad" if check.state == "bad" else "good"])

"""The shift's counts and the last tests."""

import math
from datetime import UTC, datetime, timedelta

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTableWidgetItem

from config.reasons import Reason, Verdict
from station.gui.background import Background
from station.gui.theme import COLOURS, VERDICT_COLOURS
from station.gui.widgets import Table, column, label, row
from station.gui.words import described, verdict_word
from station.quality.drift import drift_in
from station.quality.scope import Scope
from station.quality.yields import ShiftCounts, shift_counts
from station.records.disk import disk_use
from station.records.entries import Result
from station.records.history import Search, results
from station.service import Station

LAST_TESTS = 12
LEAST_HEIGHT = 130
REFRESH_MS = 30_000  # so that a new shift begins at zero with nobody pressing anything


def verdict_cell(verdict: Verdict) -> QTableWidgetItem:
    cell = QTableWidgetItem(verdict_word(verdict))
    background, ink = VERDICT_COLOURS[verdict]
    cell.setBackground(QColor(background))
    cell.setForeground(QColor(ink))
    cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    return cell


class Tally(QFrame):
    def __init__(self, station: Station) -> None:
        super().__init__()
        self.setObjectName("card")
        self._station = station
        self._counts: ShiftCounts | None = None  # only the reader's thread touches it
        self.reader = Background(self)
        self._caption = label(style="caption")
        self.passed, self.failed, self.errors, self.share = (label("0", "figure") for _ in range(4))
        self.passed.setStyleSheet(f"color: {COLOURS['good']}")
        self.failed.setStyleSheet(f"color: {COLOURS['bad']}")
        subject = self.tr("Nest: serial") if len(station.rig.nests) > 1 else self.tr("Serial")
        self.last = Table([self.tr("Time"), subject, self.tr("Verdict")], wide=1)
        self.last.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.last.setSelectionMode(Table.SelectionMode.NoSelection)
        self.last.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.last.setMinimumHeight(30)
        self.setMinimumHeight(LEAST_HEIGHT)  # a warning must not make the window outgrow the screen
        figures = {
            self.tr("Passed"): self.passed,
            self.tr("Failed"): self.failed,
            self.tr("Not judged"): self.errors,
            self.tr("First pass"): self.share,
        }
        counts = row(
            *(column(figure, label(name, "muted"), spacing=0) for name, figure in figures.items())
        )
        self.warning = label(style="problem", wrap=True)
        self.warning.hide()
        parts = (self._caption, counts, self.warning, (self.last, 1))
        self.setLayout(column(*parts, spacing=4, margin=12))
        timer = QTimer(self, interval=REFRESH_MS)
        timer.timeout.connect(self.refresh)
        timer.timeout.connect(self._look_ahead)
        timer.start()
        self.refresh()
        self._look_ahead()

    def refresh(self) -> None:
        self.reader.run(self._read, self._show, lambda _: None)  # a test will name the trouble

    def _read(self) -> tuple[ShiftCounts, list[Result]]:
        database, source = self._station.database, self._station.rig.source
        shift_starts = self._station.settings.shift_starts
        self._counts = counts = shift_counts(database, source, shift_starts, self._counts)
        return counts, list(results(database, Search(source=source), LAST_TESTS))

    def _show(self, read: tuple[ShiftCounts, list[Result]]) -> None:
        counts, latest = read
        since, share = f"{counts.since:%H:%M}", counts.first_pass.share
        self._caption.setText(self.tr("This shift, since {time}").format(time=since))
        self.passed.setText(str(counts.passed))
        self.failed.setText(str(counts.failed))
        self.errors.setText(str(counts.not_judged))
        self.share.setText("-" if share is None else f"{math.floor(share * 100 + 1e-9)}%")
        several = len(self._station.rig.nests) > 1
        self.last.show_rows(
            [
                (
                    f"{result.start.started_at.astimezone():%H:%M:%S}",
                    f"{result.start.nest}: " * several + result.start.serial,
                    self._cell(result),
                )
                for result in reversed(latest)
            ]
        )

    def _cell(self, result: Result) -> QTableWidgetItem:
        verdict = result.judgement.verdict
        if verdict is not Verdict.PASS or result.clears_motor:
            return verdict_cell(verdict)
        cell = verdict_cell(Verdict.FAIL if result.held else Verdict.RECORDED)
        cell.setText(self.tr("HELD") if result.held else verdict_word(verdict))
        return cell

    def _look_ahead(self) -> None:
        self.reader.run(self._read_warnings, self._warn, lambda _: None)

    def _read_warnings(self) -> list[Reason]:
        """What needs an engineer soon, but stops nothing."""
        station = self._station
        found = disk_use(station.database, station.settings.storage).warnings
        yesterday = datetime.now(UTC) - timedelta(days=1)
        scope = Scope(station.rig.source, station.recipe.name, since=yesterday)
        return found + drift_in(station.database, scope).alarms

    def _warn(self, reasons: list[Reason]) -> None:
        self.warning.setText(described(reasons[0]).what if reasons else "")
        self.warning.setVisible(bool(reasons))

"""The shift's counts and the last tests."""

from collections import Counter
from datetime import UTC, datetime

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTableWidgetItem

from config.reasons import Verdict
from station.gui.background import Background
from station.gui.theme import COLOURS, VERDICT_COLOURS
from station.gui.widgets import Table, column, label, row
from station.gui.words import verdict_word
from station.records.entries import Purpose, Result
from station.records.history import Search, results, verdict_counts
from station.service import Station
from station.shifts import shift_start

LAST_TESTS = 12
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
        self.reader = Background(self)
        self._caption = label(style="caption")
        self.passed, self.failed, self.errors, self.share = (label("0", "figure") for _ in range(4))
        self.passed.setStyleSheet(f"color: {COLOURS['good']}")
        self.failed.setStyleSheet(f"color: {COLOURS['bad']}")
        self.last = Table([self.tr("Time"), self.tr("Serial"), self.tr("Verdict")], wide=1)
        self.last.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.last.setSelectionMode(Table.SelectionMode.NoSelection)
        self.last.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.last.setMinimumHeight(30)
        figures = {
            self.tr("Passed"): self.passed,
            self.tr("Failed"): self.failed,
            self.tr("Not judged"): self.errors,
            self.tr("Pass rate"): self.share,
        }
        counts = row(
            *(column(figure, label(name, "muted"), spacing=0) for name, figure in figures.items())
        )
        self.setLayout(column(self._caption, counts, (self.last, 1), spacing=4, margin=12))
        timer = QTimer(self, interval=REFRESH_MS)
        timer.timeout.connect(self.refresh)
        timer.start()
        self.refresh()

    def refresh(self) -> None:
        self.reader.run(self._read, self._show, lambda _: None)  # a test will name the trouble

    def _read(self) -> tuple[datetime, Counter[Verdict], list[Result]]:
        database, source = self._station.database, self._station.rig.source
        since = shift_start(datetime.now(UTC), self._station.settings.shift_starts)
        shift = Search(purpose=Purpose.PRODUCTION, source=source, since=since)
        latest = list(results(database, Search(source=source), LAST_TESTS))
        return since, verdict_counts(database, shift), latest

    def _show(self, read: tuple[datetime, Counter[Verdict], list[Result]]) -> None:
        since, counts, latest = read
        passed, failed = counts[Verdict.PASS], counts[Verdict.FAIL]
        self._caption.setText(self.tr("This shift, since {time}").format(time=f"{since:%H:%M}"))
        self.passed.setText(str(passed))
        self.failed.setText(str(failed))
        self.errors.setText(str(counts[Verdict.ERROR] + counts[Verdict.ABORTED]))
        self.share.setText(f"{passed / (passed + failed):.0%}" if passed + failed else "-")
        self.last.show_rows(
            [
                (
                    f"{result.start.started_at.astimezone():%H:%M:%S}",
                    result.start.serial,
                    verdict_cell(result.judgement.verdict),
                )
                for result in reversed(latest)
            ]
        )

"""Which motors the statistics are of. One bar moves with the user from screen to screen."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from config.reasons import Reason
from station.gui.bench import Bench
from station.gui.step import Step
from station.gui.widgets import Part, button, row
from station.quality.scope import Records, Scope
from station.shifts import shift_start

Outcome = TypeVar("Outcome")
THIS_SHIFT, EVER = 0, None


class Selection(QWidget):
    def __init__(self, bench: Bench, own_name: str) -> None:
        super().__init__()
        self._bench = bench
        self._sources: list[Records] = [bench.database]
        self.source, self.period = QComboBox(), QComboBox()
        self.station = QLineEdit(placeholderText=self.tr("Any station"))
        self.lot = QLineEdit(placeholderText=self.tr("Any lot"))
        self.source.addItem(own_name)
        for name, days in (
            (self.tr("This shift"), THIS_SHIFT),
            (self.tr("Last 24 hours"), 1),
            (self.tr("Last 7 days"), 7),
            (self.tr("Last 30 days"), 30),
            (self.tr("All time"), EVER),
        ):
            self.period.addItem(name, days)
        self.period.setCurrentIndex(1)
        again = button(self.tr("Refresh"), bench.changed.emit)
        self.setLayout(row(self.source, self.station, self.period, self.lot, again, None))
        for field in (self.station, self.lot):
            field.setFixedWidth(180)
            field.returnPressed.connect(again.click)
        for box in (self.source, self.period):
            box.currentIndexChanged.connect(self._changed)
        self.source.hide()
        self.station.hide()

    def add_source(self, name: str, source: Records) -> None:
        self._sources.append(source)
        self.source.addItem(name)
        self.source.show()

    @property
    def records(self) -> Records:
        return self._sources[self.source.currentIndex()]

    @property
    def scope(self) -> Scope:
        station, now, days = self._bench.station, datetime.now(UTC), self.period.currentData()
        since = None if days is EVER else now - timedelta(days=days)
        if days == THIS_SHIFT:
            since = shift_start(now, station.settings.shift_starts)
        name = self.station.text().strip() if self.source.currentIndex() else None
        lot = self.lot.text().strip()
        return Scope(station.rig.source, self._bench.recipe.name, name or None, lot or None, since)

    def _changed(self) -> None:
        self.station.setVisible(self.source.currentIndex() > 0)
        self._bench.changed.emit()


class StatisticsScreen(Step):
    def __init__(self, bench: Bench, selection: Selection) -> None:
        super().__init__(bench)
        self.selection = selection
        self._bar, self._body = row(), QWidget()
        policy = self._body.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._body.setSizePolicy(policy)

    def lay_out(self, *body: Part) -> None:
        self._body.setLayout(row(*body, spacing=12))
        super().lay_out(self._bar, (self._body, 1))

    def ask(
        self, question: Callable[[Records, Scope], Outcome], done: Callable[[Outcome], object]
    ) -> None:
        """Until the answer comes, and if none does, the former one is not shown as if it were."""
        if self.selection.parentWidget() is not self:
            self._bar.addWidget(self.selection)
            self.selection.show()
        records, scope = self.selection.records, self.selection.scope
        self.status.show_note("")
        self._body.setEnabled(False)

        def answered(outcome: Outcome) -> None:
            self._body.setEnabled(True)
            self._body.show()
            done(outcome)

        def refused(reasons: tuple[Reason, ...]) -> None:
            self._body.hide()
            self.status.show_reasons(reasons)

        self.reader.run(lambda: question(records, scope), answered, refused)

"""The frame of the Admin and Quality tabs: a motor type, a menu of steps, and the chosen step."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar, cast

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QStackedWidget, QWidget

from config.reasons import StationError
from station.gui.bench import Bench
from station.gui.sign_in import Gatekeeper
from station.gui.step import Step
from station.gui.tester import Tester
from station.gui.widgets import Part, column, frame, row

Kind = TypeVar("Kind", bound=Step)


class StepMenu(QWidget):
    """Each step is built at first need, since building all at once would stall the window."""

    def __init__(
        self, tester: Tester, gatekeeper: Gatekeeper, type_names: Callable[[Path], Iterable[str]]
    ) -> None:
        super().__init__()
        self.bench, self._type_names = Bench(tester, gatekeeper, self), type_names
        self._titles: dict[type[Step], str] = {}
        self._built: dict[type[Step], Step] = {}
        self.types, self.menu, self._pages = QComboBox(), QListWidget(), QStackedWidget()
        self.types.setAccessibleName(QCoreApplication.translate("StepMenu", "Motor type"))
        self.menu.setObjectName("menu")
        self.types.textActivated.connect(self._choose_type)
        self.bench.changed.connect(self._list_types)

    @property
    def steps(self) -> list[Step]:
        """Those built so far."""
        return list(self._built.values())

    @property
    def current(self) -> Step:
        return self.step(list(self._titles)[self.menu.currentRow()])

    def lay_out(
        self, titles: dict[type[Step], str], width: int, *foot: Part, numbered: int = 0
    ) -> None:
        self._titles = titles
        for number, title in enumerate(titles.values(), start=1):
            self.menu.addItem(f"{number}   {title}" if number <= numbered else title)
        self.menu.setCurrentRow(0)
        self.menu.currentRowChanged.connect(self._show_current)
        side = frame(column(self.types, (self.menu, 1), *foot, spacing=6), style="")
        side.setFixedWidth(width)
        self.setLayout(row(side, (self._pages, 1), spacing=16, margin=12))

    def build(self, kind: type[Step]) -> Step:
        return kind(self.bench)

    def step(self, kind: type[Kind]) -> Kind:
        if kind not in self._built:
            self._built[kind] = built = self.build(kind)
            built.heading.setText(self._titles[kind])
            self._pages.addWidget(built)
        return cast(Kind, self._built[kind])

    def go_to(self, step: Step) -> None:
        self.menu.setCurrentRow(list(self._titles).index(type(step)))

    def cancel_jobs(self) -> None:
        for step in self.steps:
            step.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_types()
        QTimer.singleShot(0, self, self._show_current)  # apart from the tab's own loading

    def _show_current(self) -> None:
        self._pages.setCurrentWidget(self.current)

    def _list_types(self) -> None:
        chosen = self.bench.recipe.name
        self.types.clear()
        self.types.addItems(sorted({chosen, *self._type_names(self.bench.home)}))
        self.types.setCurrentText(chosen)

    def _choose_type(self, name: str) -> None:
        try:
            self.bench.choose(name)
        except StationError as failure:
            self._list_types()
            self.current.status.show_reasons(failure.reasons)

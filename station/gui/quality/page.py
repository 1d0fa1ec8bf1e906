"""The tab itself: a menu of screens. Looking needs no sign-in; changing something does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QStackedWidget, QWidget

from config.reasons import StationError
from config.recipe import live_recipe_names
from station.gui.admin.step import Bench, Step
from station.gui.quality.capability import CapabilityScreen
from station.gui.quality.checks import ChecksScreen
from station.gui.quality.drift import DriftScreen
from station.gui.quality.gauge import GaugeScreen
from station.gui.quality.search import SearchScreen
from station.gui.quality.selection import Selection
from station.gui.quality.storage import StorageScreen
from station.gui.quality.yields import YieldScreen
from station.gui.sign_in import Gatekeeper
from station.gui.tester import Tester
from station.gui.widgets import column, frame, row
from station.quality.scope import Records


class QualityPage(QWidget):
    """Each screen is built when it is first shown."""

    def __init__(self, tester: Tester, gatekeeper: Gatekeeper) -> None:
        super().__init__()
        self.bench = Bench(tester, gatekeeper, self)
        self.selection = Selection(self.bench, self.tr("This station"))
        self.selection.setParent(self)
        self.selection.hide()  # until a screen takes it
        self.screens: dict[int, Step] = {}
        self.types, self.menu, self._pages = QComboBox(), QListWidget(), QStackedWidget()
        self.types.setAccessibleName(self.tr("Motor type"))
        self.menu.setObjectName("menu")
        statistics = (self.bench, self.selection)
        self._builders: dict[str, Callable[[], Step]] = {
            self.tr("Yield and faults"): partial(YieldScreen, *statistics),
            self.tr("Capability"): partial(CapabilityScreen, *statistics),
            self.tr("Drift"): partial(DriftScreen, *statistics),
            self.tr("Search"): partial(SearchScreen, self.bench),
            self.tr("Station checks"): partial(ChecksScreen, self.bench),
            self.tr("Gauge study"): partial(GaugeScreen, self.bench),
            self.tr("Storage"): partial(StorageScreen, self.bench),
        }
        self.menu.addItems(list(self._builders))
        self.menu.setCurrentRow(0)
        side = frame(column(self.types, (self.menu, 1), spacing=6), style="")
        side.setFixedWidth(170)
        self.setLayout(row(side, (self._pages, 1), spacing=16, margin=12))
        self.menu.currentRowChanged.connect(self._show_screen)
        self.types.textActivated.connect(self._choose_type)
        tester.selected.connect(self._follow_station)

    @property
    def current(self) -> Step:
        return self.screens[self.menu.currentRow()]

    def add_source(self, name: str, source: Records) -> None:
        """Other records that the statistics can be shown for, such as the whole plant's."""
        self.selection.add_source(name, source)

    def cancel_jobs(self) -> None:
        for screen in self.screens.values():
            screen.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_types()
        self._show_screen(self.menu.currentRow())

    def _show_screen(self, place: int) -> None:
        if place not in self.screens:
            self.screens[place] = [*self._builders.values()][place]()
            self._pages.addWidget(self.screens[place])
        self._pages.setCurrentWidget(self.screens[place])

    def _follow_station(self) -> None:
        self.bench.recipe = self.bench.station.recipe
        if self.isVisible():
            self._list_types()
            self.bench.changed.emit()

    def _list_types(self) -> None:
        self.types.clear()
        self.types.addItems(sorted({self.bench.recipe.name, *live_recipe_names(self.bench.home)}))
        self.types.setCurrentText(self.bench.recipe.name)

    def _choose_type(self, name: str) -> None:
        try:
            self.bench.choose(name)
        except StationError as failure:
            self._list_types()
            self.current.status.show_reasons(failure.reasons)

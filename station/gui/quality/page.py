"""The tab itself: a menu of screens. Looking needs no sign-in; changing something does."""

from config.recipe import live_recipe_names
from station.gui.quality.capability import CapabilityScreen
from station.gui.quality.checks import ChecksScreen
from station.gui.quality.drift import DriftScreen
from station.gui.quality.gauge import GaugeScreen
from station.gui.quality.search import SearchScreen
from station.gui.quality.selection import Selection, StatisticsScreen
from station.gui.quality.storage import StorageScreen
from station.gui.quality.yields import YieldScreen
from station.gui.sign_in import Gatekeeper
from station.gui.step import Step
from station.gui.step_menu import StepMenu
from station.gui.tester import Tester
from station.quality.scope import Records


class QualityPage(StepMenu):
    def __init__(self, tester: Tester, gatekeeper: Gatekeeper) -> None:
        super().__init__(tester, gatekeeper, live_recipe_names)
        self.selection = Selection(self.bench, self.tr("This station"))
        self.selection.setParent(self)
        self.selection.hide()  # until a screen takes it
        titles: dict[type[Step], str] = {
            YieldScreen: self.tr("Yield and faults"),
            CapabilityScreen: self.tr("Capability"),
            DriftScreen: self.tr("Drift"),
            SearchScreen: self.tr("Search"),
            ChecksScreen: self.tr("Station checks"),
            GaugeScreen: self.tr("Gauge study"),
            StorageScreen: self.tr("Storage"),
        }
        self.lay_out(titles, 170)
        tester.selected.connect(self._follow_station)

    def add_source(self, name: str, source: Records) -> None:
        """Other records that the statistics can be shown for, such as the whole plant's."""
        self.selection.add_source(name, source)

    def build(self, kind: type[Step]) -> Step:
        if issubclass(kind, StatisticsScreen):
            return kind(self.bench, self.selection)
        return super().build(kind)

    def _follow_station(self) -> None:
        self.bench.recipe = self.bench.station.recipe
        if self.isVisible():
            self.bench.changed.emit()

"""What the steps of one tab share."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from config.recipe import Recipe, load_recipe
from station.admin.library import Library
from station.gui.sign_in import Gatekeeper
from station.gui.tester import Tester
from station.gui.translations import station_language
from station.records.entries import Source


class Bench(QObject):
    """The motor type and the model that the engineer is working on."""

    changed = Signal()

    def __init__(self, tester: Tester, gatekeeper: Gatekeeper, parent: QObject) -> None:
        super().__init__(parent)
        self.tester, self.gatekeeper, self.station = tester, gatekeeper, tester.station
        self.database, self.home = self.station.database, self.station.home
        self.recipe, self.language = self.station.recipe, station_language(self.home)
        self.candidate: int | None = None
        self.draft: Callable[[], Recipe] = lambda: self.recipe  # with the form's unsaved edits

    @property
    def library(self) -> Library:
        return Library(self.database, self.recipe.name, self.station.rig.source is Source.MEASURED)

    def choose(self, motor_type: str) -> None:
        recipe = load_recipe(motor_type, self.home)
        if recipe.name != self.recipe.name:
            self.candidate = None
        self.recipe = recipe
        self.changed.emit()

"""The header's menu: language, sounds, the support bundle and the way out."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton

from config.languages import LANGUAGES
from config.preferences import Preferences, save_preferences
from config.reasons import StationError
from station.gui.background import Background
from station.gui.dialogs import tell
from station.gui.translations import station_language
from station.gui.words import in_words
from station.support import write_bundle


class Options(QPushButton):
    language_chosen = Signal()
    quit_chosen = Signal()

    def __init__(self, home: Path, preferences: Preferences) -> None:
        super().__init__()
        self.preferences, self._home = preferences, home
        self.writer = Background(self)
        self.setText(self.tr("Menu (F1)"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMenu(menu := QMenu(self))
        self.languages = QActionGroup(self)
        spoken = station_language(home)
        for language, name in LANGUAGES.items():
            action = self.languages.addAction(menu.addAction(name))
            action.setCheckable(True)
            action.setChecked(language == spoken)
            action.triggered.connect(partial(self._choose_language, language))
        menu.addSeparator()
        self.sounds = menu.addAction(self.tr("Sounds"))
        self.sounds.setCheckable(True)
        self.sounds.setChecked(preferences.sounds)
        self.sounds.toggled.connect(lambda on: self._keep(sounds=on))
        self.support = menu.addAction(self.tr("Save a support bundle"), self._save_bundle)
        menu.addSeparator()
        menu.addAction(self.tr("Quit"), self.quit_chosen.emit)

    def _choose_language(self, language: str, _checked: bool = True) -> None:
        self._keep(language=language)
        self.language_chosen.emit()

    def _keep(self, **change: object) -> None:
        self.preferences = self.preferences.model_copy(update=change)
        try:
            save_preferences(self._home, self.preferences)
        except StationError as failure:
            tell(self, in_words(failure.reasons))

    def _save_bundle(self) -> None:
        path = self._home / f"support-{datetime.now():%Y%m%d-%H%M%S}.zip"
        saved = self.tr("Saved as {file}. It holds no passwords.").format(file=path)
        self.writer.run(
            partial(write_bundle, self._home, path),
            lambda _: tell(self, saved),
            lambda reasons: tell(self, in_words(reasons)),
        )

"""window.toml: how the window looks and sounds. It changes no verdict, so it needs no sign-in."""

from pathlib import Path
from typing import Literal

from config.languages import Language
from config.schema import Section, read_toml, validated

FILE_NAME = "window.toml"


class Preferences(Section):
    language: Language | None = None  # None: the system's, where it is one of ours
    sounds: bool = True
    # A key that types a character would end up in a serial, and one in a scan would start a test.
    foot_switch: Literal["F8", "F9", "F10", "F11", "F12", "Pause", "PgDown", "PgUp"] = "F12"


def load_preferences(home: Path) -> Preferences:
    path = home / FILE_NAME
    return validated(Preferences, read_toml(path) if path.exists() else {}, str(path))


def save_preferences(home: Path, preferences: Preferences) -> None:
    from config.toml_writing import write_toml  # slow to import, and a launch needs none

    write_toml(home / FILE_NAME, preferences)

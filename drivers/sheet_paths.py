"""The file that a label sheet's cell names, found as the sheet's author would find it."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath


class SheetFolder:
    """Either slash and any letter case, as on Windows; accents composed or not, as on a Mac."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, written: str) -> Path | None:
        exact = self._folder / written.replace("\\", "/")
        if os.path.exists(exact):  # noqa: PTH110 (Path.exists raises for a name that is too long)
            return exact
        path = self._folder
        for part in self._parts_from_here(PureWindowsPath(written)):
            names = [part] if part == ".." else self._listing(path).get(_loose(part), [])
            if len(names) != 1:
                return None
            path /= names[0]
        return path

    def _parts_from_here(self, written: PureWindowsPath) -> tuple[str, ...]:
        """A full path on another PC still serves if it passes through a folder of our name."""
        own_name = _loose(self._folder.resolve().name) if written.anchor else None
        passes = [n for n, part in enumerate(written.parts[:-1]) if _loose(part) == own_name]
        return written.parts[passes[-1] + 1 :] if passes else written.parts

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            _, folders, files = next(os.walk(folder), (folder, [], []))
            for name in folders + files:
                listing.setdefault(_loose(name), []).append(name)
        return self._listings[folder]


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()

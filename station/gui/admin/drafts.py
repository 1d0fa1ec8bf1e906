"""Unsaved edits, kept on disk as they are typed, so that no end of the window loses them."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote


class Draft:
    def __init__(self, home: Path, name: str) -> None:
        self._path = home / "drafts" / f"{quote(name, safe='')}.json"

    def load(self) -> dict[str, Any]:
        with suppress(OSError, ValueError):
            return json.loads(self._path.read_text(encoding="utf-8"))
        return {}

    def keep(self, edits: dict[str, Any]) -> None:
        with suppress(OSError):  # the form still holds them, and saving will name the trouble
            if edits:
                self._path.parent.mkdir(exist_ok=True)
                self._path.write_text(json.dumps(edits), encoding="utf-8")
            else:
                self._path.unlink(missing_ok=True)

"""Gathers every text into the .ts files, for Qt Linguist, and compiles them into .qm files."""

import subprocess
import sys
import tempfile
from pathlib import Path

from config.catalogue import all_texts
from station.gui.translations import FOLDER, LANGUAGES


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def update(folder: Path) -> None:
    sources = [folder / f"{language}.ts" for language in LANGUAGES if language != "en"]
    with tempfile.TemporaryDirectory() as scratch:
        # lupdate reads only code, so the catalogue is shown to it as calls.
        calls = Path(scratch, "catalogue.py")
        lines = (f'QCoreApplication.translate("catalogue", {text!r})\n' for text in all_texts())
        calls.write_text("".join(lines), encoding="utf-8")
        code = sorted(FOLDER.parent.rglob("*.py"))
        qt_tool("lupdate", "-no-obsolete", "-locations", "none", calls, *code, "-ts", *sources)
    qt_tool("lrelease", *sources)


if __name__ == "__main__":
    update(FOLDER)

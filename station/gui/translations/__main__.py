"""Gathers every text into the .ts files, for Qt Linguist, and compiles them into .qm files."""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from config.catalogue import all_texts
from config.languages import LANGUAGES
from station.gui.translations import FOLDER


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def page_texts() -> Iterator[str]:
    """Reports and certificates know no Qt; they pass their texts to a `tr` that they are given."""
    root = FOLDER.parents[2]
    for path in sorted([*root.glob("models/**/*.py"), *root.glob("station/quality/*.py")]):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="tr"), args=[ast.Constant(value=str(text))]):
                    yield text


def update(folder: Path) -> None:
    sources = [folder / f"{language}.ts" for language in LANGUAGES if language != "en"]
    with tempfile.TemporaryDirectory() as scratch:
        # lupdate reads only code, so the catalogue is shown to it as calls.
        calls = Path(scratch, "catalogue.py")
        texts = (*all_texts(), *page_texts())
        lines = (f'QCoreApplication.translate("catalogue", {text!r})\n' for text in texts)
        calls.write_text("".join(lines), encoding="utf-8")
        code = sorted(FOLDER.parent.rglob("*.py"))
        qt_tool("lupdate", "-no-obsolete", "-locations", "none", calls, *code, "-ts", *sources)
    qt_tool("lrelease", *sources)


if __name__ == "__main__":
    update(FOLDER)

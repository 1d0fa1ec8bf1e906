"""Freezes the installed wheel into dist/PLATFORM/motor-station, with its icon and licences."""

import ast
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__
from licences import write_licences
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
PLATFORM = "windows" if sys.platform == "win32" else "linux"
WORK = HERE.parent / "build" / PLATFORM
PROGRAM = HERE.parent / "dist" / PLATFORM / "motor-station"
ICON_PIXELS = 256


def draw_icon(path: Path) -> None:
    image = QImage(ICON_PIXELS, ICON_PIXELS, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(HERE / "icon.svg")).render(painter)
    image.save(str(path))


def bundled_binaries() -> list[Path]:
    listing = (WORK / "motor-station" / "COLLECT-00.toc").read_text(encoding="utf-8")
    (entries,) = ast.literal_eval(listing)
    return [Path(source) for _, source, kind in entries if kind == "BINARY"]


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    draw_icon(WORK / "icon.png")
    folders = ["--workpath", str(WORK), "--distpath", str(PROGRAM.parent)]
    PyInstaller.__main__.run(["--noconfirm", *folders, str(HERE / "motor-station.spec")])
    write_licences(PROGRAM / "licences", bundled_binaries(), WORK.parent / "qt-notices")
    shutil.copy(HERE / "icon.svg", PROGRAM)


if __name__ == "__main__":
    main()

"""An HTML report inside the window. Its figures are drawn beforehand, off the GUI thread."""

import base64
import re
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QImage, QPainter, QTextCursor, QTextDocument
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QTextBrowser

FIGURE = re.compile(r'<img src="data:image/svg\+xml;base64,([^"]*)"')
SHARPNESS = 2  # pixels for each of the screen's, so that scaled screens stay crisp
ZOOM = 1.4
# Qt knows only a little CSS, so the page's own gives way to this.
STYLE = """
h1 { font-size: large; } h2 { font-size: large; margin-top: 22px; }
.subtitle, .caption { color: #566476; } .notice { font-weight: bold; background: #e1edf9; }
.good { background: #d5efe4; } .warning { background: #fff1c9; } .bad { background: #fbdcdc; }
table { border-collapse: collapse; } th { text-align: left; color: #566476; }
th, td { padding: 3px 12px 3px 0; border-bottom: 1px solid #d3dae3; }
"""


@dataclass(frozen=True)
class Page:
    path: Path
    html: str
    figures: list[QImage]


def read_page(path: Path) -> Page:
    figures: list[QImage] = []

    def drawn(found: re.Match[str]) -> str:
        renderer = QSvgRenderer(base64.b64decode(found[1]))
        size = renderer.viewBox().size() * ZOOM
        image = QImage(size * SHARPNESS, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            renderer.render(painter)
        image.setDevicePixelRatio(SHARPNESS)
        figures.append(image)
        return (
            f'<img src="figure:{len(figures) - 1}" width="{size.width()}" height="{size.height()}"'
        )

    html = re.sub(r"<style>.*?</style>", "", path.read_text(encoding="utf-8"), count=1, flags=re.S)
    html = html.replace("figcaption>", "p>").replace("figure>", "div>")
    return Page(path, FIGURE.sub(drawn, html), figures)


class ReportView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self.setOpenLinks(False)

    def show_page(self, page: Page) -> None:
        self.page = page
        document = self.document()
        document.clear()
        document.setDocumentMargin(16)
        document.setDefaultStyleSheet(STYLE)
        for number, image in enumerate(page.figures):
            document.addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"figure:{number}"), image
            )
        document.setHtml(page.html)
        self.moveCursor(QTextCursor.MoveOperation.Start)  # or a hidden view opens at its end

    def show_text(self, text: str) -> None:
        self.page = None
        self.setPlainText(text)

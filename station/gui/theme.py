"""Colours and the style sheet. Verdict colours differ in lightness too, for colour-blind eyes."""

from pathlib import Path

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from config.reasons import Verdict

COLOURS = {
    "ink": "#16212e",
    "muted": "#566476",
    "line": "#d3dae3",
    "page": "#eef1f5",
    "card": "#ffffff",
    "header": "#16212e",
    "accent": "#0b5cad",
    "accent_dark": "#084685",
    "accent_pale": "#e1edf9",
    "good": "#00805f",
    "bad": "#a8151d",
    "caution": "#ffc83d",
    "simulation": "#5f2ea8",
}
FONTS = ["Segoe UI", "Noto Sans", "DejaVu Sans", "sans-serif"]
BAND, BAND_EDGE = "#d5efe4", "#2fb98b"

# Background and text.
VERDICT_COLOURS = {
    Verdict.PASS: ("#1fc79a", COLOURS["ink"]),
    Verdict.FAIL: (COLOURS["bad"], "#ffffff"),
    Verdict.ERROR: (COLOURS["caution"], COLOURS["ink"]),
    Verdict.ABORTED: ("#3d4958", "#ffffff"),
    Verdict.RECORDED: (COLOURS["accent"], "#ffffff"),
}


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    font = application.font()  # not in the style sheet, which plots and figures never see
    font.setFamilies(FONTS)
    application.setFont(font)
    palette = QPalette(QColor(COLOURS["page"]), QColor(COLOURS["page"]))  # also on a dark desktop
    palette.setColor(QPalette.ColorRole.Highlight, QColor(COLOURS["accent"]))
    palette.setColor(QPalette.ColorRole.HighlightedText, QColor("white"))
    palette.setColor(QPalette.ColorRole.PlaceholderText, QColor("#7c8898"))
    application.setPalette(palette)
    sheet = Path(__file__).with_name("theme.qss").read_text(encoding="utf-8")
    for name in sorted(COLOURS, key=len, reverse=True):
        sheet = sheet.replace(f"@{name}", COLOURS[name])
    application.setStyleSheet(sheet)

"""What every plot in the window is made of."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame

from station.gui.theme import COLOURS


def plain_plot(plot: pg.PlotItem) -> pg.PlotItem:
    """In the theme's colours, and deaf to stray touches."""
    plot.setMenuEnabled(False)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    font = QFont()
    font.setPixelSize(13)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setPen(COLOURS["line"])
        axis.setTextPen(COLOURS["muted"])
        axis.setStyle(tickFont=font, maxTickLevel=0)
        axis.enableAutoSIPrefix(False)
    return plot


class Plot(pg.PlotWidget):
    def __init__(self) -> None:
        super().__init__(background=COLOURS["card"])
        self.item = plain_plot(self.getPlotItem())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumHeight(90)

    def name_axis(self, side: str, text: str) -> None:
        """It is read as markup, so never a user's text."""
        self.item.setLabel(side, text, color=COLOURS["muted"])

    def mark(self, at: float, upright: bool, colour: str, text: str = "") -> None:
        pen = pg.mkPen(colour, width=1.5, style=Qt.PenStyle.DashLine)
        line = pg.InfiniteLine(at, 90 if upright else 0, pen)
        if text:
            pg.InfLineLabel(line, text, position=0.96, color=colour)
        self.item.addItem(line)

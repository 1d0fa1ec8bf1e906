"""The current of one test: the short windows on the left, the long ones on the right."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from config.recipe import Signal
from config.recording import Floats, Recording
from models.features.windows import WINDOW_SECONDS, window_edges_s
from models.resampling import outline
from models.stages import Band
from station.gui.plots import plain_plot
from station.gui.theme import BAND, BAND_EDGE, COLOURS

SHORT_WINDOWS = WINDOW_SECONDS.count(WINDOW_SECONDS[0])
LEAD_S = 0.02


class _Panel:
    """Its items are made once and reused; a long shift must not gather more."""

    def __init__(self, plot: pg.PlotItem, windows: range, number_every: int) -> None:
        self._number_every = number_every
        self.plot, self._windows = plain_plot(plot), windows
        self._span_s = (0.0, 1.0)
        self._usual: tuple[float, float] | None = None
        self._drawn: tuple[int, int, float] | None = None
        self._band_edges = [pg.PlotCurveItem(pen=pg.mkPen(BAND_EDGE)) for _ in range(2)]
        plot.addItem(pg.FillBetweenItem(*self._band_edges, brush=BAND))
        pen = pg.mkPen("#b4bfcc", style=Qt.PenStyle.DashLine)
        self.marks = [pg.InfiniteLine(pen=pen) for _ in range(len(windows) + 1)]
        self._numbers = [
            pg.TextItem(str(n + 1), COLOURS["muted"], anchor=(0.5, 0)) for n in windows
        ]
        self.curve = pg.PlotCurveItem(pen=pg.mkPen(COLOURS["accent"]))  # wider pens are slow
        for item in (*self.marks, *self._numbers, self.curve, *self._band_edges):
            plot.addItem(item)

    def lay_out(self, edges_s: Floats, band: Band | None) -> None:
        edges_s = edges_s[self._windows.start : self._windows.stop + 1]
        self.plot.setVisible(len(edges_s) > 1)
        for index, mark in enumerate(self.marks):
            mark.setVisible(index < len(edges_s))
            mark.setValue(edges_s[min(index, len(edges_s) - 1)])
        self._middles_s = (edges_s[1:] + edges_s[:-1]) / 2
        self._span_s = (edges_s[0] - LEAD_S * (self._windows.start == 0), edges_s[-1] + 1e-3)
        self.plot.setXRange(*self._span_s, padding=0.01)
        self._usual = self._drawn = None
        seconds = low = high = np.empty(0)
        if band:
            seconds = (np.arange(len(band.low)) + 0.5) * band.step_s
            shown = (seconds >= self._span_s[0]) & (seconds <= self._span_s[1])
            seconds, low, high = seconds[shown], band.low[shown], band.high[shown]
        if len(seconds):
            self._usual = (float(low.min()), float(high.max()))
        for edge, values in zip(self._band_edges, (low, high), strict=True):
            edge.setData(seconds, values)

    def draw(self, samples: Floats, rate_hz: float, origin_s: float) -> None:
        first, last = (max(0, round((origin_s + at) * rate_hz)) for at in self._span_s)
        values = np.nan_to_num(samples[first:last], posinf=0, neginf=0)
        if self._drawn == (drawn := (first, len(values), values.sum())):
            return  # painting is the dear part, and most frames change one panel only
        self._drawn = drawn
        seconds, values = outline((first + np.arange(len(values))) / rate_hz - origin_s, values)
        self.curve.setData(seconds, values)
        extremes = np.concatenate((values, self._usual or ([] if len(values) else [0, 1])))
        low, high = float(extremes.min()), float(extremes.max())
        room = max(high - low, 0.05)
        top = low + 1.16 * room
        self.plot.setYRange(low - 0.05 * room, top, padding=0)
        for index, number in enumerate(self._numbers):
            number.setVisible(index < len(self._middles_s) and index % self._number_every == 0)
            if index < len(self._middles_s):
                number.setPos(self._middles_s[index], top)


class Trace(pg.GraphicsLayoutWidget):
    def __init__(self, titled: bool = True) -> None:
        super().__init__()
        self.setBackground(COLOURS["card"])
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.ci.setContentsMargins(2, 2, 6, 2)
        self.panels = (
            _Panel(self.addPlot(), range(SHORT_WINDOWS), 1 if titled else 3),
            _Panel(self.addPlot(), range(SHORT_WINDOWS, len(WINDOW_SECONDS)), 1),
        )
        captions = (self.tr("Start-up (s)"), self.tr("Running (s). Green: good motors"))
        for panel, caption in zip(self.panels, captions, strict=True):
            panel.plot.getAxis("left").setWidth(54 if titled else 36)
            if titled:
                panel.plot.setLabel("bottom", caption, color=COLOURS["muted"])
        if titled:
            self.panels[0].plot.setLabel("left", self.tr("Current (A)"), color=COLOURS["muted"])

    def lay_out(self, signal: Signal, band: Band | None) -> None:
        for panel in self.panels:
            panel.lay_out(window_edges_s(signal), band)
        self.draw(None, None)

    def draw(self, recording: Recording | None, origin_s: float | None) -> None:
        """Until the onset is known, time counts from the command to switch on."""
        if origin_s is None:
            origin_s = (recording and recording.capture and recording.capture.on_s) or 0.0
        samples, rate_hz = (recording.samples, recording.rate_hz) if recording else (np.empty(0), 1)
        for panel in self.panels:
            panel.draw(samples, rate_hz, origin_s)

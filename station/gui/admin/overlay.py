"""Waveforms and spectra laid over the band of good motors."""

from collections.abc import Sequence
from html import escape

import numpy as np
import pyqtgraph as pg

from station.admin.looking import Look
from station.gui.plots import plain_plot
from station.gui.theme import BAND, COLOURS

PENS = ("#0b5cad", "#d55e00", "#5f2ea8", "#16212e", "#cc79a7", "#e69f00")


class Overlay(pg.GraphicsLayoutWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setBackground(COLOURS["card"])
        self.waveform = plain_plot(self.addPlot(row=0, col=0))
        self.spectrum = plain_plot(self.addPlot(row=1, col=0))
        self.waveform.setLabel(
            "bottom", self.tr("Time (s). Green: good motors"), color=COLOURS["muted"]
        )
        self.spectrum.setLabel(
            "bottom", self.tr("Spectrum while running (Hz, dB)"), color=COLOURS["muted"]
        )
        self.legend = self.waveform.addLegend(offset=(-4, 4), labelTextColor=COLOURS["ink"])
        self._edges, self.curves = {}, {}
        for plot in (self.waveform, self.spectrum):
            plot.setMouseEnabled(True, True)
            plot.showButtons()
            plot.getAxis("left").setWidth(40)
            self._edges[plot] = [pg.PlotCurveItem(pen=BAND) for _ in range(2)]
            for edge in self._edges[plot]:
                plot.addItem(edge)
            plot.addItem(pg.FillBetweenItem(*self._edges[plot], brush=BAND))
            self.curves[plot] = [plot.plot(pen=pen) for pen in PENS]

    def show_band(self, band: Sequence[Look] | None) -> None:
        self._draw(self._edges, band or ())

    def show_looks(self, looks: Sequence[Look], serials: Sequence[str]) -> None:
        self._draw(self.curves, looks)
        self.legend.clear()
        for curve, serial in zip(self.curves[self.waveform], serials, strict=False):
            self.legend.addItem(curve, escape(serial))

    def _draw(
        self, curves: dict[pg.PlotItem, list[pg.PlotDataItem]], looks: Sequence[Look]
    ) -> None:
        for place, (in_time, in_frequency) in enumerate(zip(*curves.values(), strict=True)):
            if place < len(looks):
                look = looks[place]
                in_time.setData(np.repeat(look.seconds, 2), np.ravel([look.low, look.high], "F"))
                in_frequency.setData(look.hz, look.level_db)
            else:
                in_time.setData([], [])
                in_frequency.setData([], [])

"""Control charts, and their alarms."""

import numpy as np
import pyqtgraph as pg

from station.gui.bench import Bench
from station.gui.plots import Plot
from station.gui.quality.charts import PALE_BAR, MeasurementTable, number, with_unit
from station.gui.quality.selection import Selection, StatisticsScreen
from station.gui.theme import COLOURS
from station.gui.widgets import card, coloured, label
from station.quality.drift import BASELINE_MOTORS, Chart, Drift, drift_in

MOST_ALARMS = 2  # the table shows them all


class DriftScreen(StatisticsScreen):
    def __init__(self, bench: Bench, selection: Selection) -> None:
        super().__init__(bench, selection)
        self.purpose = self.tr(
            "The latest good motors, against the first {count} that this model passed."
        ).format(count=BASELINE_MOTORS)
        self.drift = Drift({}, 0)
        self.table = MeasurementTable([self.tr("Measurement"), self.tr("Now"), self.tr("State")])
        self.table.itemSelectionChanged.connect(self._show_chosen)
        self.plot = Plot()
        self.plot.name_axis("bottom", self.tr("Motors, oldest first"))
        key = self.tr(
            "Dots: each motor. Line: their running mean. Dashed: where it raises the alarm."
        )
        chart = card((self.plot, 1), label(key, "muted", wrap=True))
        self.lay_out((card(self.table), 2), (chart, 3))

    def refresh(self) -> None:
        self.ask(drift_in, self._show)

    def _show(self, drift: Drift) -> None:
        self.drift = drift
        self.plot.item.clear()
        charts = sorted(drift.charts.items(), key=lambda each: each[1].alarm is None)
        self.table.show_measurements(
            {name: (number(chart.now), self._state(chart)) for name, chart in charts}
        )
        self.status.show_reasons(drift.remarks[:MOST_ALARMS])

    def _state(self, chart: Chart) -> object:
        if chart.alarm:
            return coloured(self.tr("DRIFTED"), COLOURS["bad"])
        if chart.quantity.by_chance or not len(chart.values):
            return coloured(self.tr("Not watched"), COLOURS["muted"])
        return coloured(self.tr("Steady"), COLOURS["good"])

    def _show_chosen(self) -> None:
        if (chart := self.drift.charts.get(self.table.chosen or "")) is None:
            return
        plot, places = self.plot.item, np.arange(len(chart.values)) + 1
        plot.clear()
        self.plot.name_axis("left", with_unit(chart.quantity.name))
        plot.addItem(pg.ScatterPlotItem(places, chart.values, size=4, pen=None, brush=PALE_BAR))
        self.plot.mark(chart.centre, False, COLOURS["muted"])
        for end in (chart.low, chart.high):
            self.plot.mark(end, False, COLOURS["bad"])
        plot.plot(places, chart.smoothed, pen=pg.mkPen(COLOURS["accent_dark"], width=2))
        beyond = (places[chart.outside], chart.smoothed[chart.outside])
        plot.addItem(pg.ScatterPlotItem(*beyond, size=6, pen=None, brush=COLOURS["bad"]))
        shown = np.append(chart.values, [chart.low, chart.high])
        plot.setRange(xRange=(0, len(places) + 1), yRange=(shown.min(), shown.max()), padding=0.03)

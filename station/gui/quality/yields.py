"""First-pass yield, and the Pareto of faults."""

from datetime import datetime
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QComboBox

from config.wording import grouped, local_minute, share_of_whole, shortened
from station.gui.bench import Bench
from station.gui.lazy_table import LazyTable
from station.gui.plots import Plot
from station.gui.quality.charts import PALE_BAR, Figures
from station.gui.quality.selection import Selection, StatisticsScreen
from station.gui.theme import COLOURS
from station.gui.widgets import card, column, label, row
from station.gui.words import fault_name
from station.quality.yields import Yields, first_pass_yields
from station.records.entries import NO_CURRENT

MOST_BARS = 10
LONGEST_NAME = 22


class YieldScreen(StatisticsScreen):
    def __init__(self, bench: Bench, selection: Selection) -> None:
        super().__init__(bench, selection)
        self.purpose = self.tr(
            "Each motor counts once, by its first verdict. Retests do not count."
        )
        self.yields = Yields([])
        self.figures = Figures(self.tr("First-pass yield"), self.tr("Motors"), self.tr("Rejected"))
        self.grouping = QComboBox()
        self.grouping.addItem(self.tr("By shift"), "shift")
        self.grouping.addItem(self.tr("By lot"), "lot")
        self.grouping.addItem(self.tr("By nest"), "nest")
        self.grouping.addItem(self.tr("By station"), "station")
        self.grouping.currentIndexChanged.connect(self._show_groups)
        self.table = LazyTable(
            {"": 190, self.tr("Motors"): 100, self.tr("Rejected"): 100, self.tr("Yield"): 80}
        )
        self.pareto, self._caption = Plot(), label(style="caption")
        self.pareto.name_axis("bottom", self.tr("Share of the rejects (%). Line: running total"))
        self.pareto.item.invertY()
        groups = card(row(self.grouping, None), (self.table, 1))
        faults = card(self._caption, (self.pareto, 1))
        self.lay_out((column(self.figures, (groups, 1), spacing=12), 1), (faults, 1))

    def refresh(self) -> None:
        shifts = self.bench.station.settings.shift_starts
        self.ask(partial(first_pass_yields, shift_starts=shifts), self._show)

    def _show(self, yields: Yields) -> None:
        self.yields, total = yields, yields.total
        rejected = total.tested - total.passed
        self.figures.show_values(
            share_of_whole(total.share), grouped(total.tested), grouped(rejected)
        )
        self._show_groups()
        self._show_pareto()

    def _show_groups(self) -> None:
        grouping = self.grouping.currentData()
        rows = [
            (
                self._name(key),
                grouped(y.tested),
                grouped(y.tested - y.passed),
                share_of_whole(y.share),
            )
            for key, y in self.yields.by(grouping).items()
        ]
        self.table.show_keys(rows[::-1] if grouping in ("shift", "lot") else rows)

    def _name(self, key: datetime | int | str | None) -> str:
        if isinstance(key, datetime):
            return local_minute(key)
        if isinstance(key, int):
            return self.tr("Nest {number}").format(number=key)
        return key or self.tr("No lot")

    def _show_pareto(self) -> None:
        faults, plot = self.yields.pareto()[:MOST_BARS], self.pareto.item
        self._caption.setText(self.tr("Commonest faults") if faults else self.tr("No rejects"))
        places = np.arange(len(faults))
        names = [
            self.tr("No current") if each.fault == NO_CURRENT else fault_name(each.fault)
            for each in faults
        ]
        ticks = [
            f"{shortened(name, LONGEST_NAME)}  {grouped(each.motors)}"
            for name, each in zip(names, faults, strict=True)
        ]
        plot.clear()
        plot.getAxis("left").setTicks([list(enumerate(ticks))])
        plot.getAxis("left").setWidth(
            20 + max(map(self.fontMetrics().horizontalAdvance, ticks), default=0)
        )
        plot.setRange(xRange=(0, 104), yRange=(-0.6, max(len(faults), 5) - 0.4), padding=0)
        if faults:
            shares = [100 * each.share for each in faults]
            bars = {"x0": 0, "y": places, "height": 0.62, "width": shares}
            plot.addItem(pg.BarGraphItem(**bars, brush=PALE_BAR, pen=PALE_BAR))
            ink, totals = COLOURS["accent_dark"], [100 * each.cumulative_share for each in faults]
            dots = {"symbol": "o", "symbolSize": 7, "symbolBrush": ink, "symbolPen": None}
            plot.plot(totals, places, pen=pg.mkPen(ink, width=2), antialias=True, **dots)

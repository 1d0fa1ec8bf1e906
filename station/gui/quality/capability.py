"""Histograms with their limits, Cpk and Ppk."""

import pyqtgraph as pg

from config.wording import grouped
from station.gui.bench import Bench
from station.gui.plots import Plot
from station.gui.quality.charts import AMBER, PALE_BAR, Figures, MeasurementTable, number, with_unit
from station.gui.quality.selection import Selection, StatisticsScreen
from station.gui.theme import COLOURS
from station.gui.widgets import card, coloured, column, label
from station.quality.capability import (
    FEWEST_MOTORS,
    MOST_MOTORS,
    Capability,
    capabilities,
    judging_model,
)

CAPABLE, BARELY_CAPABLE = 1.33, 1.0


class CapabilityScreen(StatisticsScreen):
    def __init__(self, bench: Bench, selection: Selection) -> None:
        super().__init__(bench, selection)
        self.purpose = self.tr(
            "The latest {most} motors at most, rejects included. An index needs {fewest}."
        ).format(most=MOST_MOTORS, fewest=FEWEST_MOTORS)
        self.found: dict[str, Capability] = {}
        self.table = MeasurementTable([self.tr("Measurement"), self.tr("Mean"), self.tr("Cpk")])
        self.table.itemSelectionChanged.connect(self._show_chosen)
        names = (
            self.tr("Cpk"),
            self.tr("Ppk"),
            self.tr("Mean"),
            self.tr("Sigma"),
            self.tr("Motors"),
        )
        self.figures, self.plot, self.note = Figures(*names), Plot(), label("", "muted", wrap=True)
        self.plot.name_axis("left", self.tr("Motors"))
        right = column(self.figures, (card((self.plot, 1), self.note), 1), spacing=12)
        self.lay_out((card(self.table), 2), (right, 3))

    def refresh(self) -> None:
        database, recipe = self.bench.database, self.bench.recipe
        self.ask(
            lambda records, scope: capabilities(
                records, scope, recipe, judging_model(database, recipe, scope.source)
            ),
            self._show,
        )

    def _show(self, found: dict[str, Capability]) -> None:
        self.found = found
        self.table.show_measurements(
            {
                name: (number(each.mean), coloured(number(each.cpk, ".2f"), _colour(each)))
                for name, each in found.items()
            }
        )

    def _show_chosen(self) -> None:
        if (name := self.table.chosen or "") not in self.found:
            return
        each, plot = self.found[name], self.plot.item
        indices = (number(each.cpk, ".2f"), number(each.ppk, ".2f"))
        spread = (number(each.mean), number(each.sigma, ".3g"))
        self.figures.show_values(*indices, *spread, grouped(len(each.values)))
        plot.clear()
        self.plot.name_axis("bottom", with_unit(name))
        if not len(each.values):
            self.note.setText(self.tr("No motors match."))
            return
        counts, edges = each.histogram()
        bars = {"x0": edges[:-1], "x1": edges[1:], "height": counts}
        plot.addItem(pg.BarGraphItem(**bars, brush=PALE_BAR, pen=COLOURS["card"]))
        limits = [end for end in (each.limit.low, each.limit.high) if end is not None]
        for end in limits:
            self.plot.mark(end, True, COLOURS["bad"], number(end))
        plot.setXRange(min(*edges, *limits), max(*edges, *limits), padding=0.08)
        plot.setYRange(0, 1.12 * max(counts), padding=0)
        if each.learned:
            note = self.tr(
                "Dashed: the model's learned limits, which are no specification. "
                "Set fixed limits in the recipe for a Cpk that a customer can use."
            )
        else:
            note = (
                self.tr("Dashed: the recipe's fixed limits.") if limits else self.tr("No limits.")
            )
        self.note.setText(note)


def _colour(capability: Capability) -> str:
    """Learned limits are drawn around the spread, so an index against them rates nothing."""
    if (cpk := capability.cpk) is None or capability.learned or cpk >= CAPABLE:
        return COLOURS["ink"]
    return AMBER if cpk >= BARELY_CAPABLE else COLOURS["bad"]

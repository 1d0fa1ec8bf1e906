"""A finished gauge study: each measurement's rating, and the ANOVA behind it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from config.recipe import Limit
from config.wording import share_of_whole
from station.gui.quality.charts import AMBER, Figures, MeasurementTable, number
from station.gui.theme import COLOURS
from station.gui.widgets import Table, card, coloured, column, label, row
from station.quality.anova import GaugeAnalysis


class GaugeReport(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._analyses: Mapping[str, GaugeAnalysis] = {}
        self._limits: Mapping[str, Limit] = {}
        self.table = MeasurementTable([self.tr("Measurement"), self.tr("R&R"), self.tr("Rating")])
        self.table.itemSelectionChanged.connect(self._show_chosen)
        self.figures = Figures(
            self.tr("Repeatability"),
            self.tr("Reproducibility"),
            self.tr("R&R of tolerance"),
            self.tr("Distinct categories"),
        )
        squares = (self.tr("Sum of squares"), self.tr("Mean square"))
        self.anova = Table([self.tr("Source"), self.tr("DF"), *squares, "F", "p"], wide=0)
        self.anova.horizontalHeader().setMinimumSectionSize(72)
        self.table.horizontalHeader().setMinimumSectionSize(68)
        self.note = label(style="muted", wrap=True)
        right = column(self.figures, (card((self.anova, 1), self.note), 1), spacing=12)
        self.setLayout(row((card(self.table), 3), (right, 4), spacing=12))

    def show_analyses(
        self, analyses: Mapping[str, GaugeAnalysis], limits: Mapping[str, Limit]
    ) -> None:
        self._analyses, self._limits = analyses, limits
        ratings = {
            "acceptable": (self.tr("Acceptable"), COLOURS["good"]),
            "marginal": (self.tr("Marginal"), AMBER),
            "unacceptable": (self.tr("Unacceptable"), COLOURS["bad"]),
        }
        self.table.show_measurements(
            {
                name: (share_of_whole(each.study_share("gauge")), coloured(*ratings[each.rating]))
                for name, each in analyses.items()
            }
        )

    def _show_chosen(self) -> None:
        if (analysis := self._analyses.get(name := self.table.chosen or "")) is None:
            return
        self.figures.show_values(
            share_of_whole(analysis.study_share("repeatability")),
            share_of_whole(analysis.study_share("reproducibility")),
            share_of_whole(analysis.tolerance_share(self._limits.get(name))),
            number(analysis.distinct_categories),
        )
        sources = {
            "part": self.tr("Motors"),
            "operator": self.tr("Operators"),
            "interaction": self.tr("Interaction"),
            "repeatability": self.tr("Repeatability"),
        }
        self.anova.show_rows(
            [
                (
                    sources[source],
                    *map(number, (effect.freedom, effect.squares, effect.mean_square, effect.f)),
                    number(effect.p, ".3f"),
                )
                for source, effect in analysis.effects.items()
            ]
        )
        note = self.tr(
            "Shares are of the total standard deviation. R&R under 10 % is acceptable, and up to "
            "30 % marginal. The share of tolerance needs both fixed limits in the recipe."
        )
        if analysis.pooled:
            note += " " + self.tr("The interaction is weak, and counts as repeatability.")
        self.note.setText(note)

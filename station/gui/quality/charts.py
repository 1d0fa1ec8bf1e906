"""The parts that the quality screens draw with."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLabel

from station.gui.widgets import Table, column, label, row
from station.gui.words import measurement_name
from station.quality.measured import UNITS

PALE_BAR = "#8dbbe8"
AMBER = "#9a6400"  # the theme's caution colour is too light for text


class Figures(QFrame):
    """A card of large numbers, each over its name."""

    def __init__(self, *names: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.values: list[QLabel] = [label("-", "figure") for _ in names]
        pairs = zip(self.values, names, strict=True)
        columns = (column(value, label(name, "muted"), spacing=0) for value, name in pairs)
        self.setLayout(row(*columns, spacing=20, margin=12))

    def show_values(self, *texts: str) -> None:
        for value, text in zip(self.values, texts, strict=True):
            value.setText(text)


class MeasurementTable(Table):
    """Keeps its selected measurement when its rows are replaced."""

    def __init__(self, headings: Sequence[str]) -> None:
        super().__init__(headings, wide=0)
        self._names: list[str] = []

    @property
    def chosen(self) -> str | None:
        return self._names[self.currentRow()] if 0 <= self.currentRow() < len(self._names) else None

    def show_measurements(self, rows: dict[str, Sequence[object]]) -> None:
        before, self._names = self.chosen, []
        self.show_rows([(with_unit(name), *cells) for name, cells in rows.items()])
        self._names = list(rows)
        self.setCurrentCell(self._names.index(before) if before in rows else 0, 0)


def number(value: float | None, digits: str = ".4g") -> str:
    if value is None:
        return "-"
    return format(value, ".0f" if abs(value) >= 1e4 else digits)


def with_unit(name: str) -> str:
    unit = UNITS.get(name)
    return f"{measurement_name(name)} ({unit})" if unit else measurement_name(name)

"""A table of any length, which fetches only the rows that come into view."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtWidgets import QAbstractItemView, QTableView

PAGE = 64
PAGES_KEPT = 32

Fetch = Callable[[Sequence[Any]], Sequence[Sequence[object]]]
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class _Rows(QAbstractTableModel):
    def __init__(self, headings: Sequence[str]) -> None:
        super().__init__()
        self.headings = headings
        self.replace((), lambda keys: keys)

    def replace(self, keys: Sequence[Any], fetch: Fetch) -> None:
        self.beginResetModel()
        self.keys = keys
        self.page = lru_cache(PAGES_KEPT)(lambda n: fetch(keys[n * PAGE : (n + 1) * PAGE]))
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        number, place = divmod(index.row(), PAGE)
        cell = self.page(number)[place][index.column()]
        return "" if cell is None else str(cell)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if shown else None


class LazyTable(QTableView):
    """`widths` gives each heading's least width in pixels; the last column takes what is left."""

    def __init__(self, widths: dict[str, int]) -> None:
        super().__init__()
        self._rows = _Rows(list(widths))
        self.setModel(self._rows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        # To highlight a heading, Qt would ask every row whether it is selected.
        header.setHighlightSections(False)
        header.setSelectionModel(QItemSelectionModel(self._rows, self))
        header.ensurePolished()
        for place, width in enumerate(widths.values()):
            self.setColumnWidth(place, max(width, header.sectionSizeHint(place)))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)

    @property
    def keys(self) -> Sequence[Any]:
        return self._rows.keys

    def show_keys(self, keys: Sequence[Any], fetch: Fetch = lambda rows: rows) -> None:
        """`fetch` turns a few keys into their rows of cells. Without it, the keys are the rows."""
        self._rows.replace(keys, fetch)

    def reload(self) -> None:
        """The same keys and selection, with their cells fetched again."""
        self._rows.page.cache_clear()
        self.viewport().update()

    def selected_keys(self) -> list[Any]:
        selection = self.selectionModel().selection()
        spans = (selection.at(place) for place in range(selection.size()))
        return [key for span in spans for key in self.keys[span.top() : span.bottom() + 1]]

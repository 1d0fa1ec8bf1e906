"""The few building blocks that every page is laid out from."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QFrame,
    QHeaderView,
    QLabel,
    QLayout,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

# A widget or layout, one of them with its stretch, or None for empty space that stretches.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, so that a serial such as <b>1 shows as it is."""
    made = QLabel(text)
    made.setObjectName(style)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    return made


def button(text: str, action: Callable[[], object], style: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setObjectName(style)
    made.clicked.connect(lambda: action())
    return made


def shortcut(keys: str, parent: QWidget, action: Callable[[], object]) -> None:
    made = QShortcut(QKeySequence(keys), parent)
    made.setAutoRepeat(False)  # a held key or foot switch acts once
    made.activated.connect(action)


def _box(
    direction: QBoxLayout.Direction, parts: Sequence[Part], spacing: int, margin: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def row(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def frame(layout: QLayout, style: str = "card") -> QFrame:
    made = QFrame()
    made.setObjectName(style)
    made.setLayout(layout)
    return made


def card(*parts: Part) -> QFrame:
    return frame(column(*parts, spacing=6, margin=12))


def coloured(text: str, colour: str) -> QTableWidgetItem:
    cell = QTableWidgetItem(text)
    cell.setForeground(QColor(colour))
    return cell


class _RoomyCells(QStyledItemDelegate):
    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index) + QSize(14, 0)


class Table(QTableWidget):
    """A short read-only table, whose column `wide` takes the spare width."""

    def __init__(self, headings: Sequence[str], wide: int = -1) -> None:
        super().__init__(0, len(headings))
        self.setItemDelegate(_RoomyCells(self))
        self.setHorizontalHeaderLabels(list(headings))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide % len(headings), QHeaderView.ResizeMode.Stretch)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)

    def show_rows(self, rows: Sequence[Sequence[object]]) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for index, cells in enumerate(rows):
            for place, cell in enumerate(cells):
                text = "" if cell is None else str(cell)
                self.setItem(
                    index,
                    place,
                    cell if isinstance(cell, QTableWidgetItem) else QTableWidgetItem(text),
                )

"""The field that a serial number is typed or scanned into."""

import time

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from drivers.barcodes import SEPARATOR

SHOWN_SEPARATOR = "\N{SYMBOL FOR GROUP SEPARATOR}"
TYPING_GAP_S = 1.5  # between two characters of one serial, even by hand
ENDS_A_SCAN = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
CURSOR_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class SerialField(QLineEdit):
    """It never joins two serials or keeps the tail of one: either would hide a motor's past."""

    scanned = Signal()
    dropped = Signal()  # a scan that came too early

    def __init__(self, hint: str, compact: bool) -> None:
        super().__init__(placeholderText=hint)
        self.setObjectName("serial")
        self.setProperty("compact", compact)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)  # it swallows letters
        self._hint = hint
        self._ignoring_until = 0.0
        self._whole = False  # so the next scan replaces it, whatever is selected by then
        self.textEdited.connect(self._edited)

    @property
    def scan(self) -> str:
        return self.text().replace(SHOWN_SEPARATOR, SEPARATOR)

    def enter(self, scan: str) -> None:
        """A whole scan, from a scanner on a serial port."""
        if self.isReadOnly():
            self._ask_again()
            self.dropped.emit()
        else:
            self.setText(scan.replace(SEPARATOR, SHOWN_SEPARATOR))
            self.textEdited.emit(self.text())
            self._end_scan()

    def await_next(self) -> None:
        self._whole = True
        self.selectAll()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.await_next()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return super().event(event)
        ends = event.key() in ENDS_A_SCAN
        separates = event.text() == SEPARATOR or (
            event.key() == Qt.Key.Key_BracketRight
            and event.modifiers() == Qt.KeyboardModifier.ControlModifier
        )
        types = separates or (event.text().isprintable() and bool(event.text()))
        if self.isReadOnly() or time.monotonic() < self._ignoring_until:
            if types:
                self._ignoring_until = time.monotonic() + TYPING_GAP_S
                self._ask_again()
            elif ends and self._ignoring_until:
                self._ignoring_until = 0.0
                self.dropped.emit()
            return True
        if event.key() in CURSOR_KEYS:
            self._whole = False
        elif self._whole and (types or event.matches(QKeySequence.StandardKey.Paste)):
            self.selectAll()
        if separates:
            self.insert(SHOWN_SEPARATOR)
        elif ends and self.text() and not self.hasSelectedText():
            self._end_scan()
        else:
            return super().event(event)
        return True

    def _edited(self) -> None:
        self._whole = False
        self.setPlaceholderText(self._hint)

    def _ask_again(self) -> None:
        self.setPlaceholderText(self.tr("Too early: scan again"))

    def _end_scan(self) -> None:
        self.await_next()
        self.scanned.emit()

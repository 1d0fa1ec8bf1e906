"""The field that a serial number is typed or scanned into."""

import time

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from drivers.barcodes import SEPARATOR

SHOWN_SEPARATOR = "\N{SYMBOL FOR GROUP SEPARATOR}"
BURST_GAP_S = 0.1  # a scanner types faster than this
ENDS_A_SCAN = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class SerialField(QLineEdit):
    scanned = Signal()

    def __init__(self, compact: bool) -> None:
        super().__init__()
        self.setObjectName("serial")
        self.setProperty("compact", compact)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)  # it swallows letters
        self._ignored_at = 0.0

    @property
    def scan(self) -> str:
        return self.text().replace(SHOWN_SEPARATOR, SEPARATOR)

    def enter(self, scan: str) -> None:
        """A whole scan, from a scanner on a serial port."""
        if not self.isReadOnly():
            self.setText(scan.replace(SEPARATOR, SHOWN_SEPARATOR))
            self.textEdited.emit(self.text())
            self._end_scan()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return super().event(event)
        # The tail of a scan that began during a test must not pass for a whole serial.
        if self.isReadOnly() or time.monotonic() - self._ignored_at < BURST_GAP_S:
            self._ignored_at = time.monotonic()
        elif event.text() == SEPARATOR or (
            event.key() == Qt.Key.Key_BracketRight
            and event.modifiers() == Qt.KeyboardModifier.ControlModifier
        ):
            self.insert(SHOWN_SEPARATOR)
        elif event.key() in ENDS_A_SCAN and self.text() and not self.hasSelectedText():
            self._end_scan()
        else:
            return super().event(event)
        return True

    def _end_scan(self) -> None:
        self.selectAll()  # so that the next scan replaces this one
        self.scanned.emit()

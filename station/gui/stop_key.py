"""Esc stops the motor, whatever has the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from station.gui.widgets import shortcut

WATCH_MS = 50


class StopKey(QObject):
    """A menu, a list or a dialog hides the window's shortcuts, so each is listened to as well."""

    def __init__(self, window: QWidget, stop: Callable[[], None]) -> None:
        super().__init__(window)
        self._stop = stop
        shortcut("Esc", window, stop)
        # Qt has no signal for a popup, and a filter on the whole application slows every event.
        timer = QTimer(self, interval=WATCH_MS)
        timer.timeout.connect(self._listen)
        timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._stop()
        return False

    def _listen(self) -> None:
        for cover in (QApplication.activePopupWidget(), QApplication.activeModalWidget()):
            if cover and (handle := cover.windowHandle()):
                handle.installEventFilter(self)  # a second time changes nothing

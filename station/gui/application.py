"""Running the window, such that any way out of it switches power off."""

import gc
import logging
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from config.reasons import Reason, StationError, reason
from config.settings import load_settings, station_home
from station.gui.theme import apply_theme
from station.gui.translations import station_language, use_language
from station.gui.window import Window
from station.gui.words import in_words
from station.logs import start_logging
from station.rig import build_rig
from station.service import Station
from station.signals import on_quit

log = logging.getLogger(__name__)


class Screen(QObject):
    """Holds the window, which is built anew when the language changes."""

    def __init__(self, application: QCoreApplication, station: Station, kiosk: bool) -> None:
        super().__init__()
        self._application, self._station, self._kiosk = application, station, kiosk
        self.window = self._built()

    def _built(self) -> Window:
        use_language(self._application, station_language(self._station.home))
        window = Window(self._station, self._kiosk)
        window.outdated.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        window.showFullScreen() if self._kiosk else window.showMaximized()
        return window

    def _rebuild(self) -> None:
        old, quits = self.window, QApplication.quitOnLastWindowClosed()
        QApplication.setQuitOnLastWindowClosed(False)
        old.shut()  # first, since it holds the scanner's port and the PLC's
        self.window = self._built()
        QApplication.setQuitOnLastWindowClosed(quits)
        self.window.operator.take_over(old.operator)
        self.window.next_motor.setCurrentIndex(old.next_motor.currentIndex())
        old.deleteLater()


def run_window(kiosk: bool = False) -> int:
    # We set our own colours, and asking Windows for its own aborts Qt under Wine 8.
    QApplication.setDesktopSettingsAware(sys.platform != "win32")
    application = QApplication(sys.argv[:1])
    apply_theme(application)
    home = station_home()
    start_logging(home)
    try:
        settings = load_settings(home)
        with Station(home, settings, build_rig(settings, real_time=True)) as station:
            screen = Screen(application, station, kiosk)
            _collector = settle_interpreter()
            with stopping_safely(lambda: screen.window):
                return application.exec()
    except StationError as failure:
        log.info("Cannot start: %s", failure)
        tell_why_not(application, failure.reasons)
        raise
    except Exception as failure:
        log.info("Cannot start: %r", failure)
        tell_why_not(application, [reason("unexpected_error", detail=repr(failure))])
        raise


def tell_why_not(application: QApplication, reasons: Sequence[Reason]) -> None:
    """From a desktop icon, no terminal shows it."""
    if application.platformName() != "offscreen":
        with suppress(StationError):  # the preferences may be the trouble
            use_language(application, station_language(station_home()))
        title = QCoreApplication.translate("application", "Motor Station cannot start")
        box = QMessageBox(QMessageBox.Icon.Critical, title, in_words(reasons))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def settle_interpreter() -> GarbageCollector:
    """Keep what this returns: it collects on the GUI thread, where Qt objects must be destroyed."""
    gc.freeze()
    # Each call that Qt makes into Python waits this long behind a busy background thread.
    sys.setswitchinterval(0.0002)
    return GarbageCollector(interval=1.0)


@contextmanager
def stopping_safely(window: Callable[[], Window]) -> Iterator[None]:
    def on_exception(
        kind: type[BaseException], cause: BaseException | None, trace: TracebackType | None
    ) -> None:
        crash = reason("unexpected_error", detail=repr(cause))
        window().tester.stop(crash)
        log.error("Unexpected error", exc_info=cause)
        window().show_crash(crash)

    def on_signal() -> None:
        # In a thread, since the signal may have cut into a stop that holds the cycle's lock.
        threading.Thread(target=window().tester.stop, args=[reason("interrupted")]).start()
        window().quit_because(reason("interrupted"))

    earlier = sys.excepthook, threading.excepthook
    sys.excepthook, threading.excepthook = on_exception, lambda failure: on_exception(*failure[:3])
    try:
        with on_quit(on_signal):
            yield
    finally:
        sys.excepthook, threading.excepthook = earlier
        window().shut()

"""Running the window, such that any way out of it switches power off."""

import gc
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from config.reasons import StationError, reason
from config.settings import load_settings, station_home
from station.gui.theme import apply_theme
from station.gui.window import Window
from station.gui.words import in_words
from station.logs import start_logging
from station.rig import build_rig
from station.service import Station
from station.signals import on_quit

log = logging.getLogger(__name__)


def run_window() -> int:
    application = QApplication(sys.argv[:1])
    apply_theme(application)
    home = station_home()
    start_logging(home)
    try:
        settings = load_settings(home)
        with Station(home, settings, build_rig(settings, real_time=True)) as station:
            window = Window(station)
            _collector = settle_interpreter()
            with stopping_safely(window):
                window.showMaximized()
                return application.exec()
    except StationError as failure:
        if application.platformName() != "offscreen":  # from a desktop icon, no terminal shows it
            print(failure, file=sys.stderr)
            title = QCoreApplication.translate("application", "Motor Station cannot start")
            box = QMessageBox(QMessageBox.Icon.Critical, title, in_words(failure.reasons))
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.exec()
            return 2
        raise


def settle_interpreter() -> GarbageCollector:
    """Keep what this returns: it collects on the GUI thread, where Qt objects must be destroyed."""
    gc.freeze()
    # Each call that Qt makes into Python waits this long behind a busy background thread.
    sys.setswitchinterval(0.0002)
    return GarbageCollector(interval=1.0)


@contextmanager
def stopping_safely(window: Window) -> Iterator[None]:
    def on_exception(
        kind: type[BaseException], cause: BaseException, trace: TracebackType | None
    ) -> None:
        crash = reason("unexpected_error", detail=repr(cause))
        window.tester.stop(crash)
        log.error("Unexpected error", exc_info=(kind, cause, trace))
        window.show_crash(crash)

    def on_signal() -> None:
        # In a thread, since the signal may have cut into a stop that holds the cycle's lock.
        threading.Thread(target=window.tester.stop, args=[reason("interrupted")]).start()
        window.quit_because(reason("interrupted"))

    earlier, sys.excepthook = sys.excepthook, on_exception
    try:
        with on_quit(on_signal):
            yield
    finally:
        sys.excepthook = earlier
        window.close()

"""A serial barcode scanner, read in a thread of its own and reopened after an unplugging."""

import threading

from PySide6.QtCore import QObject, Signal

from config.reasons import Reason, StationError
from config.settings import ScannerSettings
from drivers.serial_scanner import SerialScanner

RETRY_S = 1.0


class ScannerLink(QObject):
    scanned = Signal(str)

    def __init__(self, settings: ScannerSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.trouble: tuple[Reason, ...] = ()
        self._closing = threading.Event()
        self._thread = threading.Thread(
            target=self._listen, args=[SerialScanner(settings)], daemon=True
        )
        if settings.port:
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _listen(self, scanner: SerialScanner) -> None:
        while not self._closing.is_set():
            try:
                scanner.open()
                self.trouble = ()
                while not self._closing.is_set():
                    if scan := scanner.read_scan():
                        self.scanned.emit(scan)
            except StationError as failure:
                self.trouble = failure.reasons
                self._closing.wait(RETRY_S)
            finally:
                scanner.close()

"""Work off the GUI thread, with its outcome brought back onto it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from config.reasons import Reason, StationError

Outcome = TypeVar("Outcome")
OnRefusal = Callable[[tuple[Reason, ...]], object]


class Background(QObject):
    """One thread, so jobs run in the order given."""

    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pending = 0
        self._thread = ThreadPoolExecutor(1)
        self._closed = False
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self, work: Callable[[], Outcome], done: Callable[[Outcome], object], refused: OnRefusal
    ) -> None:
        """Any other exception than a StationError is raised again on the GUI thread."""
        if self._closed:
            return
        self.pending += 1
        future = self._thread.submit(work)
        future.add_done_callback(lambda ended: self._ended.emit((ended, done, refused)))

    def close(self) -> None:
        """Waits for what was handed over, but delivers nothing more."""
        self._closed = True
        self._thread.shutdown()

    def _deliver(self, ended: tuple[Future[Any], Callable[[Any], object], OnRefusal]) -> None:
        future, done, refused = ended
        self.pending -= 1
        if self._closed:
            return
        failure = future.exception()
        if isinstance(failure, StationError):
            refused(failure.reasons)
        elif failure:
            refused((Reason("unexpected_error", {"detail": repr(failure)}),))
            raise failure
        else:
            done(future.result())

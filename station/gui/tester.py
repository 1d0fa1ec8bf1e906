"""The station, as the window's pages see it: start, stop and signals."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from config.reasons import Reason, StationError
from station.cycle import Cycle
from station.gui.background import Background
from station.job import Job
from station.order import Order
from station.records.entries import Result
from station.service import Station


class Tester(QObject):
    started = Signal(object)  # the Job
    finished = Signal(object)  # its results, which are on the disk
    refused = Signal(object)  # reasons
    selected = Signal()  # the motor type, its recipe or its model has changed

    def __init__(self, station: Station, parent: QObject) -> None:
        super().__init__(parent)
        self.station = station
        self.job: Job | None = None
        self.cycle: Cycle | None = None  # whatever may have power: a test's, or a rig check's
        self.rig_thread = Background(self)
        self._after_test: list[Callable[[], None]] = []

    def start(self, order: Order) -> None:
        """A second press during a test does nothing."""
        if self.job:
            return
        try:
            if self.station.take_up_changes():
                self.selected.emit()
            self.job = self.station.prepare(order)
        except StationError as failure:
            self.refused.emit(failure.reasons)
            return
        self.cycle = self.job.cycle
        self.rig_thread.run(self.job.run, self._finish, self._fail)
        self.started.emit(self.job)

    def forget(self, cycle: Cycle) -> None:
        """A rig check's cycle has ended. A test may have taken its place meanwhile."""
        if self.cycle is cycle:
            self.cycle = None

    def stop(self, cause: Reason) -> None:
        """From any thread. An "off" that fails is reported by the cycle and the alarm."""
        if cycle := self.cycle:
            with suppress(StationError):
                cycle.stop(cause)

    def select(self, motor_type: str) -> None:
        """Between tests: during one, it waits for the verdict."""
        if self.job:
            self._after_test.append(lambda: self.select(motor_type))
            return
        try:
            self.station.select(motor_type)
        except StationError as failure:
            self.selected.emit()
            self.refused.emit(failure.reasons)
        else:
            self.selected.emit()

    def reselect(self) -> None:
        """After a release or a saved recipe."""
        if self.job:  # by the verdict, another type may have been chosen
            self._after_test.append(self.reselect)
        else:
            self.select(self.station.recipe.name)

    def close(self, cause: Reason) -> None:
        self.stop(cause)
        self.rig_thread.close()

    def _finish(self, results: list[Result]) -> None:
        self.job = self.cycle = None
        self.finished.emit(results)
        while self._after_test and not self.job:
            self._after_test.pop(0)()

    def _fail(self, reasons: tuple[Reason, ...]) -> None:
        self._finish([])
        self.refused.emit(reasons)

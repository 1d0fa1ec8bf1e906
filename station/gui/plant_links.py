"""The window's links to the PLC and to the plant's database, where station.toml has them."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from config.reasons import Reason, StationError, reason
from station.gui.tester import Tester
from station.order import Order
from station.plant import forwarding
from station.plc.link import POLL_S, PlcLink
from station.records.entries import Result

if TYPE_CHECKING:
    from station.plant.connection import Plant

RETRY_S = 2.0
FEW_WAITING = 20  # tests; some are always on their way


class PlantLinks(QObject):
    def __init__(self, tester: Tester, parent: QObject) -> None:
        super().__init__(parent)
        station = tester.station
        self._tester = tester
        self._links = ExitStack()
        self._forwarder = self._links.enter_context(
            forwarding(station.home, station.settings, station.database)
        )
        self._plc = PlcLink(station) if station.settings.plc.address else None
        self._deaf: tuple[Reason, ...] = ()  # why the PLC cannot be listened for
        self._retry_at = 0.0
        self._testing_for_plc = False
        self._refusal: Sequence[Reason] = ()
        self._timer = QTimer(self, interval=round(POLL_S * 1000))
        if self._plc:
            tester.finished.connect(self._finished)
            tester.refused.connect(self._note_refusal)
            tester.started.connect(self._poll)  # the PLC sees an operator's test at once
            self._timer.timeout.connect(self._poll)
            self._listen(self._plc)
            self._timer.start()

    @property
    def trouble(self) -> tuple[Reason, ...]:
        """For the alarm strip. A plant that is down stops nothing, so it is only in `status`."""
        refusals = self._forwarder.follower.refusals if self._forwarder else ()
        unreal = self._plc.rig_trouble if self._plc else ()
        return (*self._deaf, *unreal, *refusals)

    @property
    def owe_an_answer(self) -> bool:
        """New links would know nothing of a result that the PLC has yet to read."""
        return self._plc is not None and self._plc.handshake.in_exchange

    def status(self) -> str:
        return "  ·  ".join(filter(None, (self._plc_status(), self._plant_status())))

    def plant_source(self) -> "Plant | None":
        return self._forwarder.plant if self._forwarder else None

    def close(self) -> None:
        """After the tester's, so that the last test is forwarded too."""
        self._timer.stop()
        self._links.close()

    def _plc_status(self) -> str:
        if self._plc is None:
            return ""
        return self.tr("PLC linked") if self._plc.handshake.linked else self.tr("PLC silent")

    def _plant_status(self) -> str:
        if self._forwarder is None:
            return ""
        state = self._forwarder.state
        if state.reached is None:
            return self.tr("Plant: connecting")
        if not state.reached:
            return self.tr("Plant offline, {count} waiting").format(count=state.waiting)
        if (holds := self._tester.station.plant_holds) and holds.unanswered:
            return self.tr("Plant: holds not checked")
        if state.waiting > FEW_WAITING:
            return self.tr("Plant: sending {count}").format(count=state.waiting)
        return self.tr("Plant online")

    def _listen(self, plc: PlcLink) -> None:
        """Tried again and again, since the PC may start before its network does."""
        try:
            self._links.enter_context(plc.listening())
            self._deaf = ()
        except StationError as failure:
            self._deaf, self._retry_at = failure.reasons, time.monotonic() + RETRY_S

    def _poll(self) -> None:
        plc, tester = self._plc, self._tester
        assert plc
        if self._deaf and time.monotonic() >= self._retry_at:
            self._listen(plc)
        busy = bool(tester.job or tester.cycle) and not self._testing_for_plc
        try:
            if order := plc.poll(busy, self._select):
                self._start(plc, order)
        except StationError as failure:
            plc.refuse(failure.reasons)
            tester.refused.emit(failure.reasons)
        except Exception:
            self._testing_for_plc = False
            plc.handshake.abandon()
            raise

    def _select(self, motor_type: str) -> None:
        self._refusal = ()
        self._tester.select(motor_type)
        if self._tester.station.recipe.name != motor_type:
            raise StationError(*self._refusal or [reason("station_busy")])

    def _start(self, plc: PlcLink, order: Order) -> None:
        self._refusal, self._testing_for_plc = (), True
        self._tester.start(order)
        if job := self._tester.job:
            plc.handshake.started(job.stop)
        else:
            self._testing_for_plc = False
            plc.refuse(self._refusal)

    def _note_refusal(self, reasons: Sequence[Reason]) -> None:
        self._refusal = reasons

    def _finished(self, results: Sequence[Result]) -> None:
        if self._plc and self._testing_for_plc:
            self._testing_for_plc = False
            self._plc.handshake.finished(results)

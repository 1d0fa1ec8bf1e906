"""What joins the handshake to a station, with or without the window."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from config.reasons import Reason, StationError, error, reason
from config.recipe import recipe_files
from drivers.clock import RealClock
from station.order import Order
from station.plc.handshake import Condition, Handshake
from station.records.entries import Source
from station.service import Station

log = logging.getLogger(__name__)

POLL_S = 0.02


class PlcLink:
    def __init__(self, station: Station) -> None:
        self.handshake = Handshake(station.settings.plc, RealClock())
        self._station = station
        source, relay = station.rig.source, station.settings.relay.kind
        self._wholly_simulated = source is Source.SIMULATED and relay == "simulated"
        is_one_thing = source is Source.MEASURED or self._wholly_simulated
        self.rig_trouble = () if is_one_thing else (reason("plc_rig_not_real"),)

    @contextmanager
    def listening(self) -> Iterator[None]:
        from station.plc.server import serving  # only a station with a PLC loads pymodbus

        closing = threading.Event()
        # A thread of its own, so that a lost heartbeat stops the motor even if the window hangs.
        watchdog = threading.Thread(target=self._watch, args=[closing], daemon=True)
        with serving(self._station.settings.plc, self.handshake):
            watchdog.start()
            try:
                yield
            finally:
                closing.set()
                watchdog.join()

    def poll(self, busy: bool, select: Callable[[str], None]) -> Order | None:
        """An order that the PLC has started, its motor type selected. Call it during tests too.

        A StationError from it is for `refuse`.
        """
        self.handshake.observe(self._condition(busy))
        if (request := self.handshake.take_request()) is None:
            return None
        if bars := self._bars():
            raise StationError(*bars)
        order, motor_type = request.order(), request.motor_type
        # By name only: `select` would take a path as well.
        if motor_type not in recipe_files(self._station.home):
            raise error("plc_type_unknown", name=motor_type)
        if motor_type != self._station.recipe.name:
            select(motor_type)
        return order

    def refuse(self, reasons: Sequence[Reason]) -> None:
        log.warning("The PLC's start was refused. %s", reasons[0])
        self.handshake.refused(reasons)

    def _bars(self) -> list[Reason]:
        """The station would try a test in spite of these, with an operator watching."""
        powered = [reason("may_be_powered")] if self._station.rig.power.may_be_powered else []
        return [*powered, *self.rig_trouble]

    def _condition(self, busy: bool) -> Condition:
        station = self._station
        locked_nests = frozenset(station.nest_locks.locked)
        locks = [*self._bars(), *station.lockouts.reasons]
        if locked_nests.issuperset(station.rig.nests):
            locks.append(reason("nest_locked", nest=1))
        lock, alarm = (found[0].code if found else None for found in (locks, station.alarms()))
        return Condition(busy, lock, alarm, locked_nests, self._wholly_simulated)

    def _watch(self, closing: threading.Event) -> None:
        while not closing.wait(POLL_S):
            self.handshake.watch()

"""The handshake: one state machine that knows neither Modbus nor the window."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from config.reasons import Reason
from config.settings import PlcSettings
from drivers.clock import Clock
from station.plc.codes import NestResult, Outcome, nest_result, reason_number
from station.plc.registers import CONTROL, HEARTBEAT, PLC_WORDS, Answer, Control, Request, Status
from station.records.entries import Result

BEATS_A_SECOND = 10
WORD = 0xFFFF


@dataclass(frozen=True)
class Condition:
    """The station as it stands. `lock` and `alarm` are the codes of reasons."""

    busy: bool = False  # with anything that the PLC did not start
    lock: str | None = None
    alarm: str | None = None
    locked_nests: frozenset[int] = frozenset()
    simulated: bool = False


@dataclass
class _Exchange:
    """From a start to its acknowledgement."""

    request: Request
    taken: bool = False
    stop: Callable[[str], None] | None = None
    doubt: str | None = None  # why a pass could now be read for another motor
    refusal: str | None = None
    results: Mapping[int, NestResult] = field(default_factory=dict)
    done: bool = False

    def refuse(self, code: str) -> None:
        refused = NestResult(Outcome.REFUSED, reason_number(code))
        self.refusal, self.done = code, True
        self.results = dict.fromkeys(self.request.nests, refused)

    def shown_results(self) -> Mapping[int, NestResult]:
        if self.doubt is None:
            return self.results
        withdrawn = NestResult(Outcome.ABORTED, reason_number(self.doubt))
        return {
            nest: withdrawn if result.outcome is Outcome.PASS else result
            for nest, result in self.results.items()
        }


class Handshake:
    """Any thread may call it. A write has its whole effect before the next read is answered."""

    def __init__(self, settings: PlcSettings, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self._lock = threading.Lock()
        self._block = [0] * PLC_WORDS
        # Until the PLC is seen to clear them: a start held since before launch is no start.
        self._control = Control.START | Control.ACKNOWLEDGE
        self._beat: int | None = None
        self._beat_at: float | None = None
        self._condition = Condition(busy=True)
        self._own_beat = 0
        self._sequence = 0
        self._exchange: _Exchange | None = None

    @property
    def linked(self) -> bool:
        at = self._beat_at
        return at is not None and self._clock.now() - at <= self._settings.heartbeat_s

    @property
    def in_exchange(self) -> bool:
        return self._exchange is not None and self.linked

    def write(self, address: int, values: Sequence[int]) -> None:
        """From the PLC, inside its own block."""
        written = range(address, address + len(values))
        with self._lock:
            was_linked = self._check_link()
            self._block[written.start : written.stop] = values
            if HEARTBEAT in written:
                if self._beat not in (None, self._block[HEARTBEAT]):
                    self._beat_at = self._clock.now()
                self._beat = self._block[HEARTBEAT]
            if CONTROL in written:
                self._obey(Control(self._block[CONTROL]), was_linked)
            if self._exchange and self._exchange.request != Request.in_block(self._block):
                self._doubt("plc_request_changed")

    def answer(self) -> Answer:
        with self._lock:
            linked, condition, exchange = self._check_link(), self._condition, self._exchange
            hindrance = condition.lock or self._hindrance(linked)
            if not (hindrance or exchange) and self._control & Control.START:
                hindrance = "plc_start_held"
            flags = {
                Status.READY: not (hindrance or exchange),
                Status.BUSY: condition.busy or (exchange and not exchange.done),
                Status.DONE: exchange and exchange.done,
                Status.REFUSED: exchange and exchange.refusal,
                Status.LOCKED: condition.lock,
                Status.ALARM: condition.alarm,
                Status.LINKED: linked,
                Status.SIMULATED: condition.simulated,
            }
            why = (exchange and exchange.refusal) or hindrance or condition.alarm
            return Answer(
                Status(sum(flag for flag, is_set in flags.items() if is_set)),
                self._own_beat,
                self._sequence,
                reason_number(why) if why else 0,
                condition.locked_nests,
                exchange.request if exchange else Request(),
                exchange.shown_results() if exchange else {},
            )

    def watch(self) -> None:
        """Stops a test that the PLC has given up. Call it often, from a thread that may wait."""
        with self._lock:
            self._check_link()
            exchange = self._exchange
            if not (exchange and exchange.doubt and exchange.stop):
                return
            stop, cause, exchange.stop = exchange.stop, exchange.doubt, None
        stop(cause)

    def observe(self, condition: Condition) -> None:
        """The station's heartbeat moves only here, so it stops when the station hangs."""
        with self._lock:
            self._condition = condition
            self._own_beat = int(self._clock.now() * BEATS_A_SECOND) & WORD
            if condition.busy and self._exchange and self._exchange.done:
                self._doubt("station_busy")

    def take_request(self) -> Request | None:
        """Each start once. The caller then reports `refused`, or `started` and `finished`."""
        with self._lock:
            linked, exchange = self._check_link(), self._exchange
            if exchange is None or exchange.taken or exchange.done:
                return None
            if why := exchange.doubt or self._hindrance(linked):
                exchange.refuse(why)
                return None
            exchange.taken = True
            return exchange.request

    def refused(self, reasons: Sequence[Reason]) -> None:
        with self._lock:
            self._taken().refuse(reasons[0].code)

    def abandon(self) -> None:
        """After an unexpected error. Left open, a start would get some later test's result."""
        with self._lock:
            if (exchange := self._exchange) and exchange.taken and not exchange.done:
                exchange.refuse("unexpected_error")

    def started(self, stop: Callable[[str], None]) -> None:
        with self._lock:
            self._taken().stop = stop
        self.watch()

    def finished(self, results: Sequence[Result]) -> None:
        """A nest that has no result gets an ERROR."""
        own_codes = self._settings.fault_codes
        with self._lock:
            exchange = self._taken()
            missing = NestResult(Outcome.ERROR, reason_number("unexpected_error"))
            exchange.results = dict.fromkeys(exchange.request.nests, missing) | {
                result.start.nest: nest_result(result, own_codes) for result in results
            }
            exchange.stop, exchange.done = None, True

    def _taken(self) -> _Exchange:
        assert self._exchange, "a running test keeps its exchange"
        return self._exchange

    def _obey(self, control: Control, linked: bool) -> None:
        raised, self._control = control & ~self._control, control
        if control & Control.ABORT:
            self._doubt("plc_aborted")
        if raised & Control.ACKNOWLEDGE and self._exchange and self._exchange.done:
            self._exchange = None
        if not raised & Control.START:
            return
        if self._exchange and not self._exchange.done:
            self._doubt("plc_started_again")
            return
        why = "plc_unacknowledged" if self._exchange else self._hindrance(linked)
        self._sequence = self._sequence % WORD + 1
        self._exchange = _Exchange(Request.in_block(self._block))
        if why:
            self._exchange.refuse(why)

    def _hindrance(self, linked: bool) -> str | None:
        """A lock is none: the station decides, since it may still take its reference motors."""
        if not linked:
            return "plc_heartbeat_lost"
        if self._control & Control.ABORT:
            return "plc_aborted"
        return "station_busy" if self._condition.busy else None

    def _check_link(self) -> bool:
        if not (linked := self.linked):
            self._doubt("plc_heartbeat_lost")
        return linked

    def _doubt(self, code: str) -> None:
        if self._exchange:
            self._exchange.doubt = self._exchange.doubt or code

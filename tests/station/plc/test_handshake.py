import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.catalogue import catalogue
from config.reasons import Verdict, reason
from config.settings import PlcSettings
from drivers.clock import VirtualClock
from drivers.simulator.motors import FAULTS as SIMULATED_FAULTS
from models.judging import Judgement
from station.plc import codes
from station.plc.handshake import Condition, Handshake
from station.records.entries import Purpose, Result, Source, Start
from tests.station.plc import controller as plc
from tests.station.plc.controller import ABORT, ACKNOWLEDGE, START, request, seen_in


def result(verdict=Verdict.PASS, fault=None, why=None, purpose=Purpose.PRODUCTION, held=False):
    origin = (purpose, None, Source.SIMULATED, "", "", None, False, "", datetime.now(UTC))
    start = Start("id", "station", 1, "serial", False, "dc-motor", None, None, *origin)
    return Result(start, Judgement(verdict, fault, (reason(why),) if why else ()), held)


class Line:
    """The handshake, with the PLC's side and the station's side both played by the test."""

    def __init__(self, control=0):
        self.clock, self.stops, self._beat = VirtualClock(), [], 0
        self.handshake = Handshake(PlcSettings(fault_codes={"rattle": 1001}), self.clock)
        self.handshake.observe(Condition())
        self.control(control)
        self.beat()
        self.beat()

    def beat(self):
        self._beat += 1
        self.handshake.write(1, [self._beat])

    def control(self, word):
        self.handshake.write(0, [word])

    def load(self, serial):
        self.handshake.write(2, request(serial))

    def begin(self, serial="A"):
        self.load(serial)
        self.control(START)
        assert self.handshake.take_request().order().scans == {1: serial}
        self.handshake.started(self.stops.append)

    @property
    def seen(self):
        return seen_in(self.handshake.answer().words())

    @property
    def nest(self):
        return self.seen.results[0], self.seen.codes[0]


@pytest.fixture
def line():
    return Line()


def test_the_steps_of_one_motor(line):
    assert line.seen.status == plc.READY | plc.LINKED
    line.begin()
    assert (line.seen.status, line.nest) == (plc.BUSY | plc.LINKED, (plc.NONE, 0))
    line.handshake.finished([result()])
    assert (line.seen.status, line.nest) == (plc.DONE | plc.LINKED, (plc.PASS, 0))
    assert (line.seen.sequence, line.seen.request_number, line.seen.serials[0]) == (1, 1, "A")
    line.control(START | ACKNOWLEDGE)
    assert (line.seen.status, line.seen.station_code, line.nest) == (plc.LINKED, 105, (0, 0))
    assert line.handshake.take_request() is None
    line.control(0)
    assert line.seen.status & plc.READY


@pytest.mark.parametrize(
    ("ended", "signalled"),
    [
        (result(Verdict.FAIL, "loud_noise", held=True), (plc.FAIL, 3)),
        (result(Verdict.FAIL, "rattle"), (plc.FAIL, 1001)),
        (result(Verdict.FAIL, "squeak"), (plc.FAIL, 99)),
        (result(held=True), (plc.HELD, 0)),
        (result(Verdict.ERROR, why="no_current", held=True), (plc.HELD, 300)),
        (result(Verdict.ERROR, why="ni_unplugged"), (plc.ERROR, 306)),
        (result(Verdict.ERROR, why="yet_to_be_named"), (plc.ERROR, 999)),
        (result(Verdict.ABORTED, why="stopped"), (plc.ABORTED, 400)),
        (result(Verdict.RECORDED), (plc.NOT_CLEARED, 0)),
        (result(purpose=Purpose.TRIAL), (plc.NOT_CLEARED, 0)),
        (result(purpose=Purpose.REFERENCE), (plc.NOT_CLEARED, 0)),
        (None, (plc.ERROR, 402)),
    ],
)
def test_only_a_cleared_motor_is_signalled_as_a_pass(line, ended, signalled):
    line.begin()
    line.handshake.finished([ended] if ended else [])
    assert line.nest == signalled


def test_a_start_held_since_before_launch_starts_nothing():
    line = Line(control=START)
    line.load("A")
    line.control(START)
    assert line.handshake.take_request() is None
    assert line.seen.station_code == 105


UPSETS = {
    100: lambda line: line.clock.sleep(1.01),
    101: lambda line: line.control(ABORT),
    102: lambda line: line.load("B"),
    103: lambda line: (line.control(0), line.control(START)),
}


@pytest.mark.parametrize("code", UPSETS)
def test_an_upset_stops_the_test_once_and_outranks_a_pass_that_was_on_its_way(line, code):
    line.begin()
    UPSETS[code](line)
    line.handshake.watch()
    line.handshake.watch()
    assert [codes.reason_number(cause) for cause in line.stops] == [code]
    line.beat()
    line.handshake.finished([result()])
    assert line.nest == (plc.ABORTED, code)


@pytest.mark.parametrize(
    ("verdict", "left"), [(Verdict.PASS, plc.ABORTED), (Verdict.FAIL, plc.FAIL)]
)
def test_an_operators_test_withdraws_a_waiting_pass_but_no_failure(line, verdict, left):
    line.begin()
    line.handshake.finished([result(verdict)])
    line.handshake.observe(Condition(busy=True))
    line.handshake.observe(Condition())
    assert line.nest[0] == left


def test_a_start_with_no_acknowledgement_is_refused(line):
    line.begin()
    line.handshake.finished([result()])
    line.control(0)
    line.control(START)
    assert (line.nest, line.seen.sequence) == ((plc.NOT_STARTED, 104), 2)
    assert line.handshake.take_request() is None


def test_a_heartbeat_that_stands_still_is_none(line):
    line.clock.sleep(0.9)
    line.handshake.write(1, [2])
    line.clock.sleep(0.2)
    line.handshake.write(0, [START, 3, *request("A")])
    assert line.nest == (plc.NOT_STARTED, 100)


def test_the_stations_heartbeat_stops_with_the_station(line):
    before = line.seen.heartbeat
    line.clock.sleep(0.5)
    assert line.seen.heartbeat == before
    line.handshake.observe(Condition())
    assert line.seen.heartbeat != before


def test_the_sequence_number_wraps_round_zero(line):
    line.handshake._sequence = 65535
    line.begin()
    assert line.seen.sequence == 1


GOOD_RUN = ["clear", "beat", "beat", "start", "take", "pass"]
MOVES = [*GOOD_RUN, "acknowledge", "abort", "load", "fail", "silence", "operator"]
PHRASES = [[move] for move in MOVES] + [GOOD_RUN, GOOD_RUN[:-1], ["acknowledge", *GOOD_RUN]]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PHRASES), min_size=4, max_size=25))
def test_whatever_the_plc_does_a_pass_belongs_to_its_last_start(phrases):
    line, control, motor, edges, taken = Line(), 0, 0, 0, 0
    running = passed = None  # each is what `now` was when its test began
    upsets = 0
    line.load("M0")
    for move in (move for phrase in phrases for move in phrase):
        if move in ("clear", "start", "acknowledge", "abort"):
            bit = {"start": START, "acknowledge": ACKNOWLEDGE, "abort": ABORT}.get(move)
            edges += move == "start" and not control & START
            line.control(control := control | bit if bit else 0)
        elif move == "beat":
            line.beat()
        elif move == "load":
            line.load(f"M{(motor := motor + 1)}")
        elif move == "silence":
            line.clock.sleep(1.5)
        elif move == "operator" and not running:
            line.handshake.observe(Condition(busy=True))
            assert line.handshake.take_request() is None
            line.handshake.observe(Condition())
            upsets += 1
        upsets += move in ("abort", "silence")
        now = (motor, edges, upsets)
        if move == "take" and (asked := line.handshake.take_request()):
            assert not running
            assert asked.order().scans == {1: f"M{motor}"}
            running, taken = now, taken + 1
            line.stops.clear()
            line.handshake.started(line.stops.append)
        elif move in ("pass", "fail") and running:
            line.handshake.finished([result(Verdict(move.upper()))])
            running, passed = None, running if move == "pass" else None
        line.handshake.watch()

        seen = line.seen
        assert taken <= edges
        assert not running or len(line.stops) == (running != now)
        assert not (seen.status & plc.READY and (running or any(seen.results)))
        if plc.PASS in seen.results:
            assert (passed, seen.serials[0]) == (now, f"M{motor}")
            assert seen.status & plc.DONE


def test_every_number_is_documented_and_stands_for_something():
    page = (Path(__file__).parents[3] / "docs/plant.md").read_text(encoding="utf-8")
    for fault, number in codes.FAULTS.items():
        assert f"| {number} | `{fault}` |" in page
    documented = {int(number) for number in re.findall(r"^\| ([1-4]\d\d) \| [A-Z]", page, re.M)}
    assert documented >= set(codes.REASONS)
    for name in (name for names in codes.REASONS.values() for name in names):
        assert any(code == name or code.partition("_")[0] + "_" == name for code in catalogue())
    assert set(SIMULATED_FAULTS) - {"healthy"} <= set(codes.FAULTS)

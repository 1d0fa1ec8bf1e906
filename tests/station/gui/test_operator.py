import os
import signal
import subprocess
import sys
import threading
import time

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from config.reasons import Verdict
from station import job
from station.gui.application import stopping_safely
from station.gui.dialogs import ask_reason
from station.gui.quality.search import SearchScreen
from station.gui.stop_key import WATCH_MS
from tests.fakes.terminal import FakeSerialDevice
from tests.support import codes, nests, save_picture, stored

Key = Qt.Key


class Operator:
    """Uses keys alone, sent to whatever has the focus."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.page = qtbot, window, window.operator
        self.station, self.card = window.tester.station, window.operator.cards[1]

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def scan(self, text):
        self.type(text)
        self.press(Key.Key_Return)

    def start(self, load="healthy"):
        self.window.next_motor.setCurrentIndex(self.window.next_motor.findData(load))
        self.press(Key.Key_F5)

    def wait(self):
        self.qtbot.waitUntil(lambda: self.window.tester.job is None, timeout=20_000)

    def test(self, load="healthy"):
        self.start(load)
        self.wait()

    @property
    def powered(self):
        return self.station.rig.simulator.relay.is_closed(1)


@pytest.fixture
def operator(qtbot, window):
    return Operator(qtbot, window)


@pytest.fixture
def running(qtbot, open_window):
    operator = Operator(qtbot, open_window(real_time=True))
    operator.start()
    qtbot.waitUntil(lambda: operator.powered)
    return operator


def test_a_motor_is_scanned_tested_stored_and_shown(operator, qtbot):
    operator.scan("A-1042")
    assert operator.window.tester.job is None
    operator.test()
    card, page = operator.card, operator.page
    assert (card.word, card.subject) == ("PASS", "A-1042  ·  dc-motor  ·  simulated")
    assert stored(operator.station)[0].start.serial == "A-1042"
    assert page.serials[1].text() == ""
    assert page.serials[1].hasFocus()
    assert sum(len(panel.marks) - 1 for panel in page.traces[1].panels) == 16
    assert page.traces[1].panels[0].curve.getData()[1].max() > 3

    operator.test("loud_noise")
    assert (card.word, card.headline.split(".")[0]) == ("FAIL", "Loud noise")
    assert "limit" in card.details[0]
    save_picture(qtbot, operator.window, "operator")
    operator.test("empty_nest")
    assert (card.word, card.details) == ("ERROR", ["No current flowed."])
    assert "nest" in card.headline
    qtbot.waitUntil(lambda: page.tally.last.rowCount() == 3)
    tally = page.tally
    assert [each.text() for each in (tally.passed, tally.failed, tally.errors)] == ["1", "1", "1"]


def test_it_fits_the_screen_and_says_that_it_simulates(open_window):
    for text in (nests(1), nests(4)):
        window = open_window(text)
        assert (window.width(), window.height()) == (1366, 768)
        assert window.minimumSizeHint().height() <= 685  # room for a title bar and a task bar
        assert window.simulation.isVisible()
        assert "SIMULATION" in window.windowTitle()
        assert "Demonstration" in window.model_label.text()


def test_the_shifts_counts_survive_a_restart(operator, open_window, qtbot):
    operator.test()
    tally = open_window().operator.tally
    qtbot.waitUntil(lambda: tally.passed.text() == "1")


def test_the_verdict_clears_on_a_scan_a_refusal_and_a_change_of_type(qtbot, open_window, home):
    (home / "recipes").mkdir()
    (home / "recipes/pump.toml").write_text("[serials]\npattern = 'P\\d+'")
    operator = Operator(qtbot, open_window())
    operator.test()
    operator.type("7")
    assert operator.card.verdict is None

    operator.test()
    operator.station.nest_locks.locked = {1}
    operator.test()
    assert (operator.card.verdict, operator.card.word) == (None, "NOT STARTED")
    operator.station.nest_locks.locked = set()

    operator.test()
    operator.press(Key.Key_F2)
    operator.press(Key.Key_Down)
    operator.press(Key.Key_Return)
    assert (operator.card.verdict, operator.station.recipe.name) == (None, "pump")
    operator.window.activateWindow()
    qtbot.waitUntil(operator.page.serials[1].hasFocus)
    operator.scan("X1")
    assert "X1 is not a serial number" in operator.card.details[0]
    operator.scan("P2")
    operator.test()
    assert (operator.card.word, operator.card.subject[:11]) == ("RECORDED", "P2  ·  pump")


def test_a_barcode_chooses_the_one_type_that_claims_it(qtbot, open_window, home):
    (home / "recipes").mkdir()
    for name, pattern in {"pump": "P.*", "fan": "F.*", "blower": "FB.*"}.items():
        (home / f"recipes/{name}.toml").write_text(f"[serials]\npattern = '{pattern}'")
    operator = Operator(qtbot, open_window())
    for scan, motor_type in (("P1", "pump"), ("FB1", "pump"), ("F1", "fan")):
        operator.scan(scan)
        assert operator.page.motor_type.currentText() == motor_type
        assert (operator.card.word == "NOT STARTED") == (scan == "FB1")
    operator.test()
    assert operator.card.subject.startswith("F1  ·  fan")


def test_a_double_press_starts_one_test_which_draws_live_off_the_gui_thread(
    running, qtbot, monkeypatch
):
    threads, judge = [], job.judge
    monkeypatch.setattr(job, "judge", lambda *a: threads.append(threading.get_ident()) or judge(*a))
    running.press(Key.Key_F5)
    qtbot.mouseDClick(running.page.start_button, Qt.MouseButton.LeftButton)
    running.type("next")
    qtbot.waitUntil(lambda: running.page.traces[1].panels[0].curve.getData()[1].max(initial=0) > 3)
    assert running.card.word == "TESTING"
    time.sleep(3)  # a stalled GUI thread loses no samples
    running.wait()
    (record,) = stored(running.station)
    assert record.clears_motor
    assert threads != [threading.get_ident()]
    assert len(threads) == 1


def aborted_by(operator):
    assert not operator.powered
    (record,) = stored(operator.station)
    assert record.judgement.verdict is Verdict.ABORTED
    return codes(record.judgement.reasons)


def test_escape_stops(running):
    running.press(Key.Key_Escape)
    assert not running.powered
    running.wait()
    assert (aborted_by(running), running.card.word) == (["stopped"], "ABORTED")


@pytest.mark.parametrize("cover", ["menu", "list", "dialog"])
def test_escape_stops_from_under_a_menu_or_a_dialog(running, qtbot, cover):
    window = running.window
    {
        "menu": lambda: window.options.menu().popup(window.pos()),
        "list": window.next_motor.showPopup,
        "dialog": lambda: ask_reason(window, "Lift", "", print),
    }[cover]()
    qtbot.wait(3 * WATCH_MS)
    on_top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
    QTest.keyClick(on_top.windowHandle(), Key.Key_Escape)
    assert not running.powered
    running.wait()
    assert aborted_by(running) == ["stopped"]


def test_closing_the_window_stops(running):
    running.window.close()
    assert aborted_by(running) == ["window_closed"]


@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot signal itself there")
def test_ctrl_c_stops_and_closes(running, qtbot):
    with stopping_safely(lambda: running.window):
        os.kill(os.getpid(), signal.SIGINT)
        qtbot.waitUntil(lambda: not running.window.isVisible())
    assert aborted_by(running) == ["interrupted"]


def test_an_exception_in_a_slot_stops_and_is_shown(running, qtbot):
    with stopping_safely(lambda: running.window):
        QTimer.singleShot(0, lambda: 1 / 0)
        running.wait()
        qtbot.waitUntil(lambda: "ZeroDivisionError" in running.window.alarm.text())
    assert aborted_by(running) == ["unexpected_error"]


def test_a_wedge_scanner_fills_each_nest_with_gs1_serials_and_starts(qtbot, open_window):
    operator = Operator(qtbot, open_window(nests(2) + "[scanner]\nscan_to_start = true"))
    operator.type("]d2010950110153000310LOT7")
    operator.press(Key.Key_BracketRight, Qt.KeyboardModifier.ControlModifier)
    operator.scan("21A1")
    assert operator.window.tester.job is None
    operator.type("B2")
    operator.press(Key.Key_Tab)
    operator.wait()
    assert [each.start.serial for each in stored(operator.station)] == ["A1", "B2"]
    assert (operator.page.cards[2].nest_name, operator.page.cards[2].subject[:5]) == (
        "Nest 2",
        "B2  ·",
    )


def test_a_serial_scanner_fills_the_field_and_its_loss_is_shown(qtbot, open_window, tmp_path):
    with FakeSerialDevice(tmp_path / "scanner") as scanner:
        window = open_window(f'[scanner]\nport = "{scanner.port}"')
        field = window.operator.serials[1]
        qtbot.waitUntil(lambda: scanner.send(b"S-42\r") or field.text() == "S-42")
        window.tabs.buttons()[2].click()
        qtbot.waitUntil(lambda: window.pages.currentWidget() is window.quality)
        window.quality.go_to(search := window.quality.step(SearchScreen))
        qtbot.waitUntil(lambda: scanner.send(b"S-43\r") or search.form.serial.text() == "S-43")
    qtbot.waitUntil(window.alarm.isVisible)


def test_the_rig_check_clicks_each_nest_and_unlocks_a_repaired_one(operator, qtbot):
    window, page = operator.window, operator.window.rig_page
    operator.test("welded_relay")
    qtbot.waitUntil(lambda: "locked" in window.alarm.text())
    operator.press(Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    assert window.pages.currentWidget() is page
    for press in (lambda: None, page.unlock_button.click, page.click_button.click):
        press()
        qtbot.waitUntil(page.click_button.isEnabled, timeout=20_000)
    assert page.checks[-1].reason.code == "click_sound"
    qtbot.waitUntil(lambda: not window.alarm.isVisible())


def test_qt_calls_leak_no_references(window):
    """PySide6 6.12.0 lost one to None or True at each call, and so aborted within minutes."""
    before = sys.getrefcount(None), sys.getrefcount(True)
    for _ in range(2000):
        window.alarm.setText("")
        window.operator.serials[1].returnPressed.emit()
    assert sys.getrefcount(None) > before[0] - 1000
    assert sys.getrefcount(True) > before[1] - 1000


def test_a_launch_loads_no_step_of_the_admin_and_quality_tabs():
    code = "import sys, station.gui.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "station.gui.operator_page" in loaded
    assert not {"station.gui.step", "station.gui.quality"} & set(loaded)


@pytest.mark.parametrize("between", ["lot", "click", "tab"])
def test_a_second_scan_replaces_the_first_whatever_came_between(operator, qtbot, between):
    field = operator.page.serials[1]
    operator.scan("M1")
    if between == "lot":
        operator.press(Key.Key_F6)
        operator.scan("L2")
    elif between == "click":
        qtbot.mouseClick(field, Qt.MouseButton.LeftButton)
    else:
        for key in (Key.Key_3, Key.Key_1):
            operator.press(key, Qt.KeyboardModifier.ControlModifier)
    operator.press(Key.Key_Shift)
    operator.scan("M2")
    assert field.text() == "M2"
    operator.press(Key.Key_End)
    operator.type("3")
    assert field.text() == "M23"


def test_a_serial_begun_during_a_test_is_dropped_whole(open_window, qtbot):
    running = Operator(qtbot, open_window(nests(2), real_time=True))
    field = running.page.serials[1]
    running.scan("M1")
    running.start()
    while running.window.tester.job:
        running.type("A")
        qtbot.wait(200)
    running.scan("B")
    assert (field.text(), running.card.word) == ("", "PASS")
    assert "scan again" in field.placeholderText()
    running.scan("AB")
    assert field.text() == "AB"


def test_scanning_one_nest_leaves_the_verdicts_of_the_others(qtbot, open_window):
    operator = Operator(qtbot, open_window(nests(2)))
    operator.test("loud_noise")
    operator.scan("A1")
    assert [card.word for card in operator.page.cards.values()] == ["READY", "FAIL"]


def test_the_strip_names_every_locked_nest(qtbot, open_window):
    operator = Operator(qtbot, open_window(nests(4)))
    operator.test("welded_relay")
    qtbot.waitUntil(lambda: "Nests 1, 2, 3, 4 are locked" in operator.window.alarm.text())


def test_a_visit_to_another_tab_does_not_send_a_scan_to_a_loaded_nest(qtbot, open_window):
    operator = Operator(qtbot, open_window(nests(2)))
    operator.scan("A1")
    for tab in (3, 0):
        operator.window.tabs.buttons()[tab].click()
    operator.scan("B2")
    assert [field.text() for field in operator.page.serials.values()] == ["A1", "B2"]


def test_a_refusal_leaves_the_verdicts_of_nests_that_were_not_loaded(qtbot, open_window):
    operator = Operator(qtbot, open_window(nests(2)))
    operator.scan("A1")
    operator.scan("B2")
    operator.test("locked_rotor")
    operator.scan("a1")
    operator.start()
    assert [card.word for card in operator.page.cards.values()] == ["NOT STARTED", "FAIL"]


def test_a_weld_is_found_after_a_stop_too(qtbot, open_window):
    operator = Operator(qtbot, open_window(real_time=True))
    operator.start("welded_relay")
    qtbot.waitUntil(lambda: operator.powered)
    operator.press(Key.Key_Escape)
    operator.wait()
    assert (operator.card.word, operator.station.nest_locks.locked) == ("ABORTED", {1})


@pytest.mark.parametrize(("wrong", "why"), [("A1", "two nests"), ("P1", "of the type pump")])
def test_a_wrong_scan_is_refused_at_once_and_the_next_corrects_it(
    qtbot, open_window, home, wrong, why
):
    (home / "recipes").mkdir()
    (home / "recipes/pump.toml").write_text("[serials]\npattern = 'P.*'")
    operator = Operator(qtbot, open_window(nests(3)))
    operator.scan("A1")
    operator.scan(wrong)
    operator.start()
    assert why in operator.page.cards[2].details[0]
    assert operator.window.tester.job is None
    operator.scan("B2")
    operator.test()
    assert [each.start.serial for each in stored(operator.station)] == ["A1", "B2"]

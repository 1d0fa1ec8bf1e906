import json
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from config.reasons import error
from station.gui.background import Background
from station.gui.dialogs import ReasonDialog
from tests.station.quality.line import run_one, store, write_recipe
from tests.support import administrator, codes, nests, stored


class Engineer:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.station = qtbot, window, window.tester.station
        self.page = window.quality

    def settle(self):
        def idle():
            return not any(each.pending for each in self.window.findChildren(Background))

        self.qtbot.waitUntil(idle, timeout=60_000)

    def open(self, name):
        (item,) = self.page.menu.findItems(name, Qt.MatchFlag.MatchStartsWith)
        self.page.menu.setCurrentItem(item)
        self.window.tabs.buttons()[2].click()
        self.qtbot.waitUntil(self.page.current.isVisible, timeout=60_000)
        self.settle()
        return self.page.current

    def confirm(self, button):
        self.window.gatekeeper.begin(administrator(self.station.database))
        button.click()
        (dialog,) = (each for each in self.window.findChildren(ReasonDialog) if each.isVisible())
        dialog.reason.setText("looked into")
        dialog.accept()
        self.settle()


@pytest.fixture
def engineer(qtbot, window):
    return Engineer(qtbot, window)


def cells(table):
    model = table.model()
    columns = range(model.columnCount())
    return [
        [model.index(row, place).data() for place in columns] for row in range(model.rowCount())
    ]


def texts(figures):
    return [each.text() for each in figures.values]


def test_every_screen_opens_empty_and_fits(qtbot, open_window):
    engineer = Engineer(qtbot, open_window(nests(4)))
    assert not engineer.page.steps
    for place in range(engineer.page.menu.count()):
        screen = engineer.open(engineer.page.menu.item(place).text())
        assert set(codes(screen.status.reasons)) <= {"baseline_incomplete"}
        engineer.window.grab()
    assert engineer.window.minimumSizeHint().height() <= 685


def test_lot_and_operator_by_keys_and_a_held_pass_is_not_green(engineer, qtbot):
    page = engineer.window.operator
    run_one(engineer.station, "M1", "loud_noise")
    engineer.window.next_motor.setCurrentIndex(engineer.window.next_motor.findData("healthy"))
    for key, text in ((Qt.Key.Key_F6, "L7"), (Qt.Key.Key_F7, "Ana")):
        qtbot.keyClick(QApplication.focusWidget(), key)
        qtbot.keyClicks(QApplication.focusWidget(), text)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.keyClicks(QApplication.focusWidget(), "M1")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_F5)
    engineer.settle()
    last = stored(engineer.station)[-1]
    assert (last.start.serial, last.start.lot, last.start.operator) == ("M1", "L7", "Ana")
    assert (last.judgement.verdict, page.cards[1].word) == ("PASS", "HELD")
    assert (page.tally.passed.text(), cells(page.tally.last)[0][2]) == ("0", "HELD")
    assert page.serials[1].hasFocus()


def test_the_statistics_follow_the_selection_and_its_source(engineer):
    began = datetime.now(UTC) - timedelta(hours=1)
    rows = [
        {
            "lot": "late" if n >= 360 else "early",
            "fault": "loud_noise" if n % 10 == 0 else None,
            "started_at": began + timedelta(seconds=n),
            "measurements": {"inrush_a": 3.5 + n % 7 / 100 + 0.2 * (n >= 360)},
        }
        for n in range(400)
    ]
    store(engineer.station, rows)
    screen, selection = engineer.open("Yield"), engineer.page.selection
    assert texts(screen.figures) == ["90.0%", "400", "40"]
    screen.grouping.setCurrentIndex(screen.grouping.findData("lot"))
    assert cells(screen.table) == [["late", "40", "4", "90.0%"], ["early", "360", "36", "90.0%"]]
    assert codes(engineer.open("Drift").status.reasons) == ["drifted_up"]
    engineer.window.operator.tally._look_ahead()
    selection.lot.setText("late")
    assert texts(engineer.open("Capability").figures)[-1] == "40"
    assert "Inrush has drifted up" in engineer.window.operator.tally.warning.text()

    class Unreachable:
        @contextmanager
        def reading(self):
            raise error("records_failed", file="plant", detail="down")
            yield

    engineer.page.add_source("Plant", Unreachable())
    selection.source.setCurrentIndex(1)
    engineer.settle()
    assert codes(engineer.page.current.status.reasons) == ["records_failed"]
    assert not engineer.page.current.figures.isVisible()


def test_search_answers_clears_and_exports(engineer, tmp_path):
    run_one(engineer.station, "-<b>1", "loud_noise")
    run_one(engineer.station, "-<b>1")
    run_one(engineer.station, "M2")
    screen = engineer.open("Search")
    assert len(cells(screen.table)) == 3
    for serial, answer in (("M3", "never_tested"), ("-<b>1", "motor_held")):
        screen.form.serial.enter(serial)
        engineer.settle()
        assert codes(screen.answer.reasons) == [answer]
    assert [row[2] for row in cells(screen.table)] == ["HELD (PASS)", "HELD (FAIL)"]
    engineer.confirm(screen.clear_button)
    assert "has passed" in screen.answer.text()
    assert "Cleared by admin" in screen.details.toPlainText()
    assert "Inrush (A): 3." in screen.details.toPlainText()
    screen.export([tmp_path / "t.json"])
    engineer.settle()
    assert [each["attempt"] for each in json.loads((tmp_path / "t.json").read_text())] == [1, 2]


def test_references_are_added_and_a_lock_is_lifted(qtbot, open_window, home):
    write_recipe(home, "[stops]\nreference_hours = 8")
    engineer = Engineer(qtbot, open_window())
    screen, station = engineer.open("Station checks"), engineer.station
    for serial, label in (("G", "healthy"), ("B", "loud_noise")):
        screen.serial.setText(serial)
        screen.known_as.setCurrentText(label)
        engineer.confirm(screen.add_button)
        assert cells(screen.motors)[-1][2] == "DUE"
        assert (screen.serial.text(), screen.add_button.isEnabled()) == ("", False)
        run_one(station, serial, label)
    run_one(station, "M1")
    engineer.window.operator.cards[1].show_result(run_one(station, "B", "healthy"))
    assert "misjudged" in engineer.window.operator.cards[1].headline
    screen.refresh()
    engineer.settle()
    assert [row[1] for row in cells(screen.doubted)] == ["M1"]
    engineer.confirm(screen.lift_button)
    assert codes(station.alarms()) == ["references_due"]


def test_a_gauge_study_is_guided_to_its_report(engineer):
    screen = engineer.open("Gauge")
    screen.parts.setPlainText("A\nB\n")
    screen.operators.setPlainText("Ana\nBo")
    screen.trials.setValue(2)
    screen.begin_button.click()
    for _ in range(8):
        engineer.settle()
        prompt = screen.prompt.text()
        screen.start_button.click()
        engineer.settle()
        start = stored(engineer.station)[-1].start
        assert prompt.startswith(f"{start.operator}: put {start.serial} ")
    assert screen.report.isVisible()
    assert [row[1] for row in cells(screen.report.anova)] == ["1", "1", "1", "4"]


def test_a_gauge_run_starts_by_foot_and_tells_of_a_held_motor(engineer, qtbot):
    for serial in "AB":
        run_one(engineer.station, serial, "loud_noise")
    screen = engineer.open("Gauge")
    screen.parts.setPlainText("A\nB")
    screen.operators.setPlainText("Ana\nBo")
    screen.begin_button.click()
    engineer.settle()
    qtbot.keyClick(engineer.window, Qt.Key.Key_F12)
    engineer.settle()
    assert stored(engineer.station)[-1].start.purpose == "gauge"
    assert codes(screen.status.reasons)[0] == "motor_held"


def test_a_backup_from_the_window(engineer, tmp_path):
    screen = engineer.open("Storage")
    screen.back_up([tmp_path / "copy"])
    engineer.settle()
    assert str(tmp_path / "copy.zip") in screen.status.text()
    assert (tmp_path / "copy.zip").stat().st_size > 100_000

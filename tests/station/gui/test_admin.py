"""The Admin tab, walked as a new engineer would. PICTURES=folder saves the guide's screenshots."""

import wave
from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import Qt

from config.recipe import load_recipe, with_test_seconds
from drivers.simulator.lots import practice_lot, simulated_lot
from models.model_file import save_model
from models.training.train import train
from station.admin import accounts
from station.admin.labelling import import_examples
from station.gui.admin.audit import AuditStep
from station.gui.admin.collect import CollectStep
from station.gui.admin.label import LabelStep
from station.gui.admin.motor_type import MotorTypeStep
from station.gui.admin.release import ReleaseStep
from station.gui.admin.settings import SettingsStep
from station.gui.admin.train import TrainStep
from station.gui.admin.try_first import TryStep
from station.gui.admin.understand import UnderstandStep
from station.gui.admin.users import UsersStep
from station.gui.dialogs import ReasonDialog
from tests.fakes.ni_rig import FakeNiRig
from tests.station.quality.line import write_recipe
from tests.support import PASSWORD, administrator, codes, save_picture, stored, write_lot

LONG_MS = 180_000


class Engineer:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.station = qtbot, window, window.tester.station
        self.open_tab(window.admin)

    @property
    def desk(self):
        return self.window.admin.desk

    def open_tab(self, page):
        self.window.tabs.buttons()[-1 if page is self.window.admin else 0].click()

    def sign_in(self):
        self.window.gatekeeper.begin(administrator(self.station.database))
        return self

    def type(self, field, text):
        field.clear()
        self.qtbot.keyClicks(field, text)

    def click(self, button):
        assert button.isVisible()
        assert button.isEnabled()
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        self.settle()

    def settle(self):
        def idle():
            steps = self.desk.steps if self.desk else ()
            return not self.window.tester.job and not any(step.busy for step in steps)

        self.qtbot.waitUntil(idle, timeout=LONG_MS)

    def go_to(self, kind):
        self.desk.go_to(step := self.desk.step(kind))
        self.settle()
        return step

    def give_reason(self, text):
        (dialog,) = [each for each in self.window.findChildren(ReasonDialog) if each.isVisible()]
        self.type(dialog.reason, text)
        self.qtbot.keyClick(dialog.reason, Qt.Key.Key_Return)
        self.settle()

    def test_motor(self, load, serial=""):
        self.open_tab(self.window.operator)
        self.window.next_motor.setCurrentIndex(self.window.next_motor.findData(load))
        self.type(self.window.operator.serials[1], serial)
        self.click(self.window.operator.start_button)
        self.open_tab(self.window.admin)
        self.settle()
        return stored(self.station)[-1]

    def fits(self, picture=None):
        assert self.window.minimumSizeHint().height() <= 685
        assert self.window.minimumSizeHint().width() <= 1366
        if picture:
            save_picture(self.qtbot, self.window, picture)


def cells(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def test_from_a_new_motor_type_to_a_released_model(qtbot, window, tmp_path, monkeypatch):
    engineer = Engineer(qtbot, window)

    # 1. Sign in
    form = window.admin.sign_in
    for field, text in ((form.name, "Admin"), (form.password, PASSWORD), (form.again, PASSWORD)):
        engineer.type(field, text)
    engineer.fits()
    engineer.click(form.submit)
    qtbot.waitUntil(lambda: len(form.code.text()) == 24)
    engineer.click(form.submit)
    desk = engineer.desk

    # 2. Set up a motor type
    step = desk.step(MotorTypeStep)
    engineer.type(step.new_name, "fan")
    qtbot.keyClick(step.new_name, Qt.Key.Key_Return)
    engineer.settle()
    engineer.type(step.form.editors["signal.test_seconds"], "9")
    assert "2.3" in step.status.text()
    assert not step.save_button.isEnabled()
    engineer.type(step.form.editors["signal.test_seconds"], "0,8")
    engineer.type(step.form.editors["serials.pattern"], r"F-\d+")
    engineer.type(step.why, "Short test, own serials")
    for place in reversed(range(step.form.count())):
        step.form.setCurrentIndex(place)
        assert any(editor.isVisible() for editor in step.form.editors.values())
    engineer.fits("admin-motor-type")
    engineer.click(step.save_button)
    assert (desk.bench.recipe.signal.test_seconds, step.versions.count()) == (0.8, 2)

    # 3. Collect: at the station, from files, and from production
    step = engineer.go_to(CollectStep)
    assert "99 more good motors" in step.needed.text()
    engineer.type(step.recorder.serial, "F-1")
    engineer.click(step.recorder.start_button)
    assert cells(step.counts, 1) == ["1"]
    assert window.operator.motor_type.currentText() == engineer.station.recipe.name == "dc-motor"
    window.tester.select("fan")
    plan = {"healthy": (220, 1), "loud_noise": (20, 1), "shaft_unbalance": (20, 1)}
    step.importer.choose([write_lot(tmp_path / "lot", plan)])
    engineer.settle()
    assert "Files: 260." in step.importer.summary.text()
    assert "10000 Hz" in step.importer.summary.text()
    engineer.click(step.importer.import_button)
    assert cells(step.counts, 1) == ["221", "20", "20"]
    engineer.fits("admin-collect")
    assert engineer.test_motor("harsh_noise", "F-2").judgement.verdict == "RECORDED"

    # 4. Label
    step = engineer.go_to(LabelStep)
    assert (cells(step.table, 1)[0], cells(step.table, 3)[0]) == ("F-2", "-")
    step.table.selectRow(0)
    step.label.setCurrentText("Harsh_Noise ")
    engineer.click(step.label_button)
    engineer.click(step.exclude_button)
    assert cells(step.table, 3)[0] == "(excluded)"
    engineer.click(step.undo_button)
    assert cells(step.table, 3)[0] == "harsh_noise"
    assert step.overlay.curves[step.overlay.waveform][0].getData()[1].max() > 3
    assert [name.text for _, name in step.overlay.legend.items] == ["F-2"]
    engineer.fits("admin-label")
    played = []
    monkeypatch.setattr("station.gui.admin.label.play", played.append)
    engineer.click(step.listen_button)
    with wave.open(str(played[0])) as heard:
        assert heard.getnframes() == 8000
    engineer.click(step.exclude_button)

    # 5. Train, while testing goes on
    step = engineer.go_to(TrainStep)
    assert "221 good, 40 bad" in step.stock.text()
    qtbot.mouseClick(step.train_button, Qt.MouseButton.LeftButton)
    engineer.open_tab(window.operator)
    window.operator.start()
    qtbot.waitUntil(lambda: window.operator.cards[1].word == "RECORDED")
    assert step.busy
    engineer.open_tab(window.admin)
    engineer.settle()
    assert step.headline.text() == "Candidate 1 is fit for release."

    # 6. Understand
    step = engineer.go_to(UnderstandStep)
    assert "with 95 % confidence" in step.report.toPlainText()
    assert len(step.report.page.figures) == 5
    engineer.fits("admin-understand")

    # 7. Try it first
    step = engineer.go_to(TryStep)
    engineer.type(desk.step(MotorTypeStep).form.editors["limits.running_a.high"], "0.3")
    step.with_draft.setChecked(True)
    engineer.click(step.replay_button)
    assert 5 < len(step.table.keys) < 60
    assert "Running current too high" in " ".join(cells(step.table, 4))
    engineer.fits("admin-try")
    engineer.click(step.shadow_button)
    engineer.test_motor("loud_noise", "F-3")
    qtbot.waitUntil(lambda: step.refresh() or "1 of 1" in step.summary.text())
    engineer.settle()

    # 8. Release, override and roll back
    step = engineer.go_to(ReleaseStep)
    engineer.type(step.name, "Fan 1")
    engineer.click(step.release_button)
    assert codes(step.status.reasons) == ["reason_needed"]
    engineer.type(step.why, "First model")
    engineer.click(step.release_button)
    assert window.model_label.text() == "Model: Fan 1"
    assert cells(step.table, 4)[0].startswith("≤ ")
    engineer.fits("admin-release")
    assert engineer.test_motor("loud_noise", "F-4").judgement.fault == "loud_noise"
    assert engineer.test_motor("healthy", "F-5").clears_motor
    assert engineer.test_motor("weak_magnet", "F-6").judgement.fault == "unknown"
    desk.step(LabelStep).show_view("review")
    assert cells(engineer.go_to(LabelStep).table, 1)[0] == "F-6"

    limits = engineer.go_to(MotorTypeStep)
    engineer.type(limits.why, "Customer's limit")
    engineer.click(limits.save_button)
    assert codes(limits.status.reasons) == ["rejects_more_good", "override_needed"]
    engineer.give_reason("Agreed with the customer")
    assert "provisional" in window.model_label.text()

    engineer.click(engineer.go_to(ReleaseStep).rollback_button)
    engineer.give_reason("Trying the way back")
    assert engineer.station.active is None

    # 9. Audit
    step = engineer.go_to(AuditStep)
    topics = {text.split(":")[0] for text in cells(step.table, 2)}
    assert topics == {"user", "recipe", "label", "model", "shadow", "release"}
    assert any("overridden" in why for why in cells(step.table, 5))
    engineer.fits()


def test_empty_pages_say_what_to_do_first(qtbot, window):
    engineer = Engineer(qtbot, window).sign_in()
    desk = engineer.desk
    qtbot.waitUntil(lambda: bool(desk.steps))
    assert desk.steps == [desk.step(MotorTypeStep)]
    for place in range(desk.menu.count()):
        desk.menu.setCurrentRow(place)
        engineer.settle()
        assert desk.menu.currentItem().text().endswith(desk.current.title)
        engineer.fits()
    assert "Record or import" in desk.step(CollectStep).needed.text()
    assert "Collect recordings first" in desk.step(LabelStep).details.text()
    assert "Train a model first" in desk.step(UnderstandStep).report.toPlainText()
    engineer.click(engineer.go_to(TrainStep).train_button)
    assert codes(desk.step(TrainStep).status.reasons) == ["nothing_labelled"]


@pytest.mark.parametrize(("ending", "code"), [("cancel", "cancelled"), ("crash", "job_crashed")])
def test_training_that_is_cancelled_or_crashes_harms_nothing(qtbot, window, ending, code):
    engineer = Engineer(qtbot, window).sign_in()
    import_examples(window.gatekeeper.session, engineer.station.recipe, practice_lot(40, 0, 0))
    step = engineer.go_to(TrainStep)
    step.train_button.click()
    qtbot.waitUntil(lambda: step.bar.value() > 0, timeout=LONG_MS)
    if ending == "cancel":
        step.cancel_button.click()
    else:
        psutil.Process(step._worker._process.pid).kill()
    engineer.settle()
    assert codes(step.status.reasons) == [code]
    assert engineer.go_to(ReleaseStep).table.rowCount() == 0
    assert engineer.test_motor("healthy").clears_motor


def test_unsaved_edits_outlive_a_time_out_and_the_window(qtbot, open_window):
    engineer = Engineer(qtbot, open_window()).sign_in()
    engineer.type(engineer.desk.step(MotorTypeStep).form.editors["power.max_current_a"], "7.5")
    engineer.window.gatekeeper.session.active_at -= accounts.TIME_OUT_S + 1
    qtbot.waitUntil(engineer.window.admin.sign_in.isVisible)

    step = Engineer(qtbot, open_window()).sign_in().desk.step(MotorTypeStep)
    assert step.form.unsaved() == {"power.max_current_a": "7.5"}
    assert step.bench.recipe.power.max_current_a == 10


def test_an_administrator_keeps_users_and_settings(qtbot, window, home):
    engineer = Engineer(qtbot, window).sign_in()
    step = engineer.go_to(UsersStep)
    for field, text in ((step.name, "second"), (step.password, PASSWORD), (step.again, PASSWORD)):
        engineer.type(field, text)
    step.role.setCurrentText("Closed")
    assert not step.add_button.isEnabled()
    step.role.setCurrentText("Engineer")
    engineer.click(step.add_button)
    assert cells(step.table, 1) == ["Administrator", "Engineer"]
    step.role.setCurrentText("Closed")
    engineer.click(step.role_button)
    engineer.give_reason("Left the company")
    assert cells(step.table, 1) == ["Administrator", "Closed"]
    step.table.cellClicked.emit(0, 0)
    assert (step.name.text(), step.role.currentText()) == ("admin", "Administrator")

    step = engineer.go_to(SettingsStep)
    sound_text = step.text.toPlainText().replace("stagger_s = 0.2", "stagger_s = 0.3")
    engineer.type(step.why, "Weaker supply")
    step.text.setPlainText(sound_text.replace("stagger_s", "stager_s"))
    engineer.click(step.save_button)
    assert codes(step.status.reasons) == ["settings_unknown_key"]
    step.text.setPlainText(sound_text)
    engineer.click(step.save_button)
    assert "stagger_s = 0.3" in (home / "station.toml").read_text()


def test_the_comparison_and_the_studies_each_keep_a_tab(qtbot, open_window, home):
    write_recipe(home, "[signal]\ntest_seconds = 0.3")
    engineer = Engineer(qtbot, open_window()).sign_in()
    lot = simulated_lot({"healthy": (16, 1), "loud_noise": (10, 1)}, seed=0)
    import_examples(engineer.window.gatekeeper.session, engineer.station.recipe, lot)
    step = engineer.go_to(UnderstandStep)
    engineer.click(step.compare_button)
    assert {"GVFS", "FF-FC-MIC"} < set(cells(step.selectors, 0))
    assert step.selectors.isVisible()
    assert not step.print_button.isEnabled()
    for paper, button in (("gvfs", step.gvfs_button), ("mic", step.mic_button)):
        engineer.click(button)
        assert step.status.text() == ""
        assert step.studies[paper].isVisible()
        assert step.studies[paper].page.figures
        assert step.studies[paper].verticalScrollBar().value() == 0
        assert step.print_button.isEnabled()

    engineer.go_to(TrainStep)
    engineer.go_to(UnderstandStep)
    assert step.studies["mic"].isVisible()
    titles = [step.views.tabText(place) for place in range(1, step.views.count())]
    assert titles == ["Selectors: dc-motor", "GVFS study: dc-motor", "MIC study: dc-motor"]
    engineer.fits()


@pytest.fixture
def ni():
    with FakeNiRig() as rig:
        yield rig


def test_a_model_from_a_file_judges_once_the_rig_is_accepted(ni, qtbot, open_window, tmp_path):
    lot = simulated_lot({"healthy": (60, 1), "loud_noise": (6, 1)}, seed=0)
    measured = [replace(example, simulated=False) for example in lot]
    save_model(train(measured, with_test_seconds(load_recipe(), 0.5)), tmp_path / "other.model")
    engineer = Engineer(qtbot, open_window(ni.settings())).sign_in()
    step = engineer.go_to(ReleaseStep)
    step.add_file([tmp_path / "other.model"])
    engineer.settle()
    assert not step.acceptance.isVisible()
    engineer.type(step.name, "Other")
    engineer.type(step.why, "From the other line")
    engineer.click(step.release_button)
    engineer.give_reason("Too few motors, for now")
    engineer.fits()

    for label, lacking in (("healthy", "good"), ("loud_noise", "bad")):
        engineer.click(step.accept_button)
        assert codes(step.status.reasons)[0] == f"reference_{lacking}_missing"
        ni.bench.load(0, label)
        engineer.type(step.recorder.serial, lacking)
        step.recorder.label.setCurrentText(label)
        engineer.click(step.recorder.start_button)
    engineer.click(step.accept_button)
    assert (step.status.text(), step.acceptance.isVisible()) == ("The rig is accepted.", False)
    assert engineer.test_motor("loud_noise", "M1").judgement.fault == "loud_noise"


def test_a_release_during_a_recording_leaves_the_operators_type(qtbot, window, home):
    write_recipe(home, "", name="fan")
    engineer = Engineer(qtbot, window).sign_in()
    engineer.desk.bench.choose("fan")
    recorder = engineer.go_to(CollectStep).recorder
    window.tester.started.connect(lambda _: window.tester.reselect())
    engineer.click(recorder.start_button)
    assert [each.start.motor_type for each in stored(engineer.station)] == ["fan"]
    assert engineer.station.recipe.name == "dc-motor"

"""The Admin tab: the sign-in, and behind it the steps in their order."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QStackedWidget, QWidget

from config.reasons import StationError
from config.recipe import recipe_files
from station.gui.admin.collect import CollectStep
from station.gui.admin.housekeeping import AuditStep, SettingsStep, UsersStep
from station.gui.admin.label import LabelStep
from station.gui.admin.motor_type import MotorTypeStep
from station.gui.admin.release import ReleaseStep
from station.gui.admin.step import Bench, Step
from station.gui.admin.train import TrainStep
from station.gui.admin.try_first import TryStep
from station.gui.admin.understand import UnderstandStep
from station.gui.sign_in import Gatekeeper, SignInForm
from station.gui.tester import Tester
from station.gui.widgets import button, column, frame, label, row

NUMBERED_STEPS = 7
ACTIVITY = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class Desk(QWidget):
    def __init__(self, tester: Tester, gatekeeper: Gatekeeper) -> None:
        super().__init__()
        self.bench = bench = Bench(tester, gatekeeper, self)
        self.motor_type = MotorTypeStep(bench)
        self.collect = CollectStep(bench, self._to_production)
        self.label, self.train = LabelStep(bench), TrainStep(bench)
        self.understand, self.try_first = UnderstandStep(bench), TryStep(bench)
        self.release, self.audit = ReleaseStep(bench), AuditStep(bench)
        self.users, self.settings = UsersStep(bench), SettingsStep(bench)
        self.steps: list[Step] = [
            self.motor_type, self.collect, self.label, self.train, self.understand,
            self.try_first, self.release, self.audit, self.users, self.settings,
        ]  # fmt: skip
        self.types, self.menu, self._pages = QComboBox(), QListWidget(), QStackedWidget()
        self.menu.setObjectName("menu")
        for number, step in enumerate(self.steps, start=1):
            self.menu.addItem(
                f"{number}   {step.title}" if number <= NUMBERED_STEPS else step.title
            )
            self._pages.addWidget(step)
        self.who = label(style="muted")
        sign_out = button(self.tr("Sign out"), gatekeeper.sign_out)
        side = frame(column(self.types, (self.menu, 1), self.who, sign_out, spacing=6), style="")
        side.setFixedWidth(200)
        self.setLayout(row(side, (self._pages, 1), spacing=16, margin=12))
        self.menu.currentRowChanged.connect(self._pages.setCurrentIndex)
        self.menu.setCurrentRow(0)
        self.types.textActivated.connect(self._choose_type)
        bench.changed.connect(self._list_types)
        self._list_types()

    def go_to(self, step: Step) -> None:
        self.menu.setCurrentRow(self.steps.index(step))

    def _to_production(self) -> None:
        self.label.show_view("production")
        self.go_to(self.label)

    def _list_types(self) -> None:
        self.types.clear()
        self.types.addItems(sorted({self.bench.recipe.name, *recipe_files(self.bench.home)}))
        self.types.setCurrentText(self.bench.recipe.name)

    def _choose_type(self, name: str) -> None:
        try:
            self.bench.choose(name)
        except StationError as failure:
            self._list_types()
            self.steps[self.menu.currentRow()].status.show_reasons(failure.reasons)


class AdminPage(QStackedWidget):
    """Signing out only hides the steps, so their jobs and edits carry on."""

    def __init__(self, tester: Tester, gatekeeper: Gatekeeper) -> None:
        super().__init__()
        self._tester, self._gatekeeper = tester, gatekeeper
        self.desk: Desk | None = None  # built at first need, since most launches have none
        self.sign_in = SignInForm(gatekeeper)
        door = column(None, frame(column(self.sign_in, margin=24)), None, None)
        self._door = frame(row(None, door, None), style="")
        self.addWidget(self._door)
        gatekeeper.changed.connect(self._follow_session)

    def cancel_jobs(self) -> None:
        for step in self.desk.steps if self.desk else ():
            step.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_session()
        self.window().windowHandle().installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        if handle := self.window().windowHandle():
            handle.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in ACTIVITY:
            self._gatekeeper.keep_alive()
        return False

    def _follow_session(self) -> None:
        session = self._gatekeeper.session
        if session and self.isVisible():
            if self.desk is None:
                self.desk = Desk(self._tester, self._gatekeeper)
                self.addWidget(self.desk)
            self.desk.who.setText(session.name)
            self.setCurrentWidget(self.desk)
        else:
            self.setCurrentWidget(self._door)

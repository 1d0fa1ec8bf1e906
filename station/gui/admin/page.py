"""The Admin tab: the sign-in, and behind it the desk."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from station.gui.preloader import Preloader
from station.gui.sign_in import Gatekeeper, SignInForm
from station.gui.tester import Tester
from station.gui.widgets import column, frame, row

if TYPE_CHECKING:
    from station.gui.admin.desk import Desk

ACTIVITY = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class AdminPage(QStackedWidget):
    """Signing out only hides the steps, so their jobs and edits carry on."""

    def __init__(self, tester: Tester, gatekeeper: Gatekeeper) -> None:
        super().__init__()
        self._tester, self._gatekeeper = tester, gatekeeper
        self.desk: Desk | None = None  # loaded at first need, since most launches have none
        self._preloader = Preloader(self)
        self.sign_in = SignInForm(gatekeeper)
        door = column(None, frame(column(self.sign_in, margin=24)), None, None)
        self._door = frame(row(None, door, None), style="")
        self.addWidget(self._door)
        gatekeeper.changed.connect(self._follow_session)

    def cancel_jobs(self) -> None:
        if self.desk:
            self.desk.cancel_jobs()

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
                from station.gui.admin.desk import Desk

                self.desk = Desk(self._tester, self._gatekeeper)
                self.addWidget(self.desk)
            self.desk.who.setText(session.name)
            self.setCurrentWidget(self.desk)
        else:
            self.setCurrentWidget(self._door)
            self._preloader.load()  # while the engineer types

"""Signing in: one session for the whole window, which ends when nobody has touched it."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from config.reasons import Reason, error
from station.admin import accounts
from station.admin.accounts import Session
from station.gui.background import Background
from station.gui.dialogs import Status
from station.gui.widgets import button, column, label, row
from station.records.database import Database

WATCH_MS = 1000


def password_field() -> QLineEdit:
    return QLineEdit(echoMode=QLineEdit.EchoMode.Password)


class Gatekeeper(QObject):
    changed = Signal()

    def __init__(self, database: Database, window: QWidget) -> None:
        super().__init__(window)
        self.database, self._window = database, window
        self.session: Session | None = None
        timer = QTimer(self, interval=WATCH_MS)
        timer.timeout.connect(self._end_if_expired)
        timer.start()

    def with_session(self, action: Callable[[Session], object]) -> None:
        """Asks for a sign-in first, where there is no session."""
        self._end_if_expired()
        if self.session:
            action(self.session)
            return
        dialog = QDialog(self._window)
        dialog.setWindowTitle(self.tr("Sign in"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setLayout(column(form := SignInForm(self), margin=16))
        form.signed_in.connect(dialog.accept)
        dialog.accepted.connect(lambda: self.session and action(self.session))
        dialog.open()

    def begin(self, session: Session) -> None:
        self.session = session
        self.changed.emit()

    def sign_out(self) -> None:
        if self.session:
            self.session.end()
            self.session = None
            self.changed.emit()

    def keep_alive(self) -> None:
        """For an engineer's own activity; an operator's testing must not hold a session open."""
        if self.session:
            self.session.keep_alive()

    def _end_if_expired(self) -> None:
        if self.session and self.session.expired:
            self.sign_out()


class SignInForm(QWidget):
    """Also makes a new station's first account, and takes the recovery code."""

    signed_in = Signal()

    def __init__(self, gatekeeper: Gatekeeper) -> None:
        super().__init__()
        self._gatekeeper, self._database = gatekeeper, gatekeeper.database
        self._background = Background(self)
        self._mode: Literal["sign_in", "first", "recover", "code"] = "sign_in"
        self._waiting: Session | None = None
        self.heading, self.hint = label(style="heading"), label(style="muted", wrap=True)
        self.name, self.code = QLineEdit(), QLineEdit()
        self.password, self.again = password_field(), password_field()
        self.submit = button("", self._submit, "primary")
        self.forgot = button("", self._toggle_recovery)
        self.status = Status()
        self._form = QFormLayout()
        self._form.addRow(self.tr("Name"), self.name)
        self._form.addRow(self.tr("Recovery code"), self.code)
        self._form.addRow(self.tr("Password"), self.password)
        self._form.addRow(self.tr("Password again"), self.again)
        for field in (self.name, self.code, self.password, self.again):
            field.returnPressed.connect(self.submit.click)
        for each in (self.submit, self.forgot):
            each.setAutoDefault(False)
        buttons = row(self.submit, None, self.forgot)
        self.setLayout(column(self.heading, self.hint, self._form, self.status, buttons))
        self.setFixedWidth(520)

    def showEvent(self, event: QShowEvent) -> None:
        if self._mode != "code":
            self._lay_out("sign_in" if accounts.accounts(self._database) else "first")
            self.name.setFocus()

    def _toggle_recovery(self) -> None:
        self._lay_out("sign_in" if self._mode == "recover" else "recover")

    def _lay_out(self, mode: Literal["sign_in", "first", "recover", "code"]) -> None:
        heading, hint, action = {
            "sign_in": (
                self.tr("Sign in"),
                self.tr("Engineers and administrators only. Testing needs no account."),
                self.tr("Sign in"),
            ),
            "first": (
                self.tr("Create the first administrator"),
                self.tr("There is no default password. Choose one of at least 8 characters."),
                self.tr("Create"),
            ),
            "recover": (
                self.tr("Choose a new password"),
                self.tr(
                    "The first administrator was given a recovery code. For any other account, "
                    "ask an administrator."
                ),
                self.tr("Set password"),
            ),
            "code": (
                self.tr("Keep this recovery code"),
                self.tr("It is your way back in after a lost password, and is shown only now."),
                self.tr("I have written it down"),
            ),
        }[mode]
        self._mode = mode
        self.heading.setText(heading)
        self.hint.setText(hint)
        self.submit.setText(action)
        self.forgot.setText(self.tr("Back") if mode == "recover" else self.tr("Lost password"))
        self.forgot.setVisible(mode in ("sign_in", "recover"))
        self._form.setRowVisible(self.code, mode in ("recover", "code"))
        self._form.setRowVisible(self.password, mode != "code")
        self._form.setRowVisible(self.again, mode in ("first", "recover"))
        self.code.setReadOnly(mode == "code")
        for field in (self.code, self.password, self.again):
            field.clear()
        self.status.show_note("")

    def _submit(self) -> None:
        if self._mode == "code" and self._waiting:
            self._admit((self._waiting, None))
            return
        mode, database = self._mode, self._database
        name, code, password, again = (
            f.text() for f in (self.name, self.code, self.password, self.again)
        )

        def work() -> tuple[Session, str | None]:
            next_code = None
            if mode != "sign_in" and password != again:
                raise error("passwords_differ")
            if mode == "first":
                next_code = accounts.create_first_administrator(database, name, password)
            elif mode == "recover":
                next_code = accounts.recover(database, name, code, password)
            return accounts.sign_in(database, name, password), next_code

        self.submit.setEnabled(False)
        self._background.run(work, self._admit, self._refuse)

    def _admit(self, outcome: tuple[Session, str | None]) -> None:
        self._waiting, code = outcome
        self.submit.setEnabled(True)
        self._lay_out("code" if code else "sign_in")
        if code:
            self.code.setText(code)
            self.submit.setFocus()
            return
        session, self._waiting = self._waiting, None
        self._gatekeeper.begin(session)
        self.signed_in.emit()

    def _refuse(self, reasons: tuple[Reason, ...]) -> None:
        self.submit.setEnabled(True)
        self.password.selectAll()
        self.status.show_reasons(reasons)

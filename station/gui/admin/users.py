"""Keeping the accounts."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit

from config.reasons import error
from config.recording import Progress
from station.admin import accounts
from station.admin.accounts import Role, Session
from station.gui.bench import Bench
from station.gui.sign_in import password_field
from station.gui.step import Step
from station.gui.widgets import Table, button, row


class UsersStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "Engineers change recipes, labels and models. "
            "Administrators also override, and keep users and settings."
        )
        self._roles = {
            Role.ENGINEER: self.tr("Engineer"),
            Role.ADMINISTRATOR: self.tr("Administrator"),
            None: self.tr("Closed"),
        }
        self.table = Table([self.tr("Name"), self.tr("Role")], wide=0)
        self.name, self.role = QLineEdit(placeholderText=self.tr("Name")), QComboBox()
        self.role.addItems(list(self._roles.values()))
        self.password, self.again = password_field(), password_field()
        self.password.setPlaceholderText(self.tr("New password"))
        self.again.setPlaceholderText(self.tr("Password again"))
        self.add_button = button(
            self.tr("Add user"), lambda: self._with_password(adding=True), "primary"
        )
        self.password_button = button(
            self.tr("Set password"), lambda: self._with_password(adding=False)
        )
        self.role_button = button(self.tr("Set role"), self._ask_role)
        self.lay_out(
            (self.table, 1),
            row(self.name, self.role, self.password, self.again),
            row(self.add_button, self.password_button, self.role_button, None),
        )
        self.table.cellClicked.connect(lambda place: self.name.setText(self._names[place]))

    def refresh(self) -> None:
        self.read(partial(accounts.accounts, self.bench.database), self._show)

    def _show(self, found: dict[str, Role | None]) -> None:
        self._names = list(found)
        self.table.show_rows([(name, self._roles[role]) for name, role in found.items()])

    def _chosen_role(self) -> Role | None:
        return list(self._roles)[self.role.currentIndex()]

    def _with_password(self, adding: bool) -> None:
        name, password, again = self.name.text(), self.password.text(), self.again.text()
        role = self._chosen_role() or Role.ENGINEER

        def work(session: Session, _: Progress) -> None:
            if password != again:
                raise error("passwords_differ")
            if adding:
                accounts.add_user(session, name, password, role)
            else:
                accounts.set_password(session, name, password)

        self.change(work, self._done)

    def _ask_role(self) -> None:
        name, role = self.name.text(), self._chosen_role()
        self.ask_and_change(
            self.tr("Set role"),
            f"{name}: {self._roles[role]}",
            lambda session, why: accounts.set_role(session, name, role, why),
            self._done,
        )

    def _done(self, _: None) -> None:
        self.password.clear()
        self.again.clear()
        self.refresh()
        self.status.show_note(self.tr("Done."))

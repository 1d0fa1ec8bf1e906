"""Keeping the accounts."""

from collections.abc import Callable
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
            "Administrators also override, and keep users and settings. "
            "To end an account, set its role to Closed."
        )
        self._roles = {
            Role.ENGINEER: self.tr("Engineer"),
            Role.ADMINISTRATOR: self.tr("Administrator"),
            None: self.tr("Closed"),
        }
        self._accounts: dict[str, Role | None] = {}
        self.table = Table([self.tr("Name"), self.tr("Role")])
        self.table.horizontalHeader().setMinimumSectionSize(260)
        self.name, self.role = QLineEdit(placeholderText=self.tr("Name")), QComboBox()
        self.role.addItems(list(self._roles.values()))
        self.password, self.again = password_field(), password_field()
        self.password.setPlaceholderText(self.tr("New password"))
        self.again.setPlaceholderText(self.tr("Password again"))
        self.add_button = button(self.tr("Add user"), self._add, "primary")
        self.password_button = button(
            self.tr("Set password"), lambda: self._with_password(accounts.set_password)
        )
        self.role_button = button(self.tr("Set role"), self._ask_role)
        self.lay_out(
            (self.table, 1),
            row(self.name, self.role, self.password, self.again),
            row(self.add_button, self.password_button, self.role_button, None),
        )
        self.table.cellClicked.connect(self._choose)
        self.name.textChanged.connect(self._offer_actions)
        self.role.currentIndexChanged.connect(self._offer_actions)
        self._offer_actions()

    def refresh(self) -> None:
        self.read(partial(accounts.accounts, self.bench.database), self._show)

    def _show(self, found: dict[str, Role | None]) -> None:
        self._accounts = found
        self.table.show_rows([(name, self._roles[role]) for name, role in found.items()])

    def _choose(self, place: int) -> None:
        name, role = list(self._accounts.items())[place]
        self.name.setText(name)
        self.role.setCurrentText(self._roles[role])

    def _offer_actions(self) -> None:
        named = bool(self.name.text().strip())
        self.add_button.setEnabled(named and self._chosen_role() is not None)
        self.password_button.setEnabled(named)
        self.role_button.setEnabled(named)

    def _chosen_role(self) -> Role | None:
        return list(self._roles)[self.role.currentIndex()]

    def _add(self) -> None:
        if role := self._chosen_role():
            self._with_password(partial(accounts.add_user, role=role))

    def _with_password(self, service: Callable[[Session, str, str], None]) -> None:
        name, password, again = self.name.text(), self.password.text(), self.again.text()

        def work(session: Session, _: Progress) -> None:
            if password != again:
                raise error("passwords_differ")
            service(session, name, password)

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

"""The audit log, the accounts and station.toml."""

import tomllib
from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit

from config.reasons import error
from config.recording import Progress
from config.schema import as_toml, validated
from config.settings import Settings, load_settings
from station.admin import accounts
from station.admin.accounts import Role, Session
from station.admin.audit import Entry, entries, in_brief
from station.admin.editing import save_settings
from station.gui.admin.drafts import Draft
from station.gui.admin.step import Bench, Step
from station.gui.dialogs import ask_reason
from station.gui.lazy_table import LazyTable
from station.gui.sign_in import password_field
from station.gui.widgets import Table, button, label, row


class AuditStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.title = self.tr("Audit")
        self.purpose = self.tr("Every change to this station. Entries cannot be edited or removed.")
        self.table = LazyTable(
            {
                self.tr("When"): 150,
                self.tr("Who"): 100,
                self.tr("What"): 190,
                self.tr("From"): 220,
                self.tr("To"): 240,
                self.tr("Why"): 0,
            }
        )
        self._whole = label(self.tr("Select an entry to read all of it."), "muted", wrap=True)
        self._whole.setMaximumHeight(110)
        self.lay_out((self.table, 1), self._whole)
        self.table.selectionModel().selectionChanged.connect(self._show_whole)

    def refresh(self) -> None:
        self.read(
            partial(entries, self.bench.database),
            lambda found: self.table.show_keys(
                found, lambda page: [self._cells(each) for each in page]
            ),
        )

    def _cells(self, entry: Entry) -> tuple[str, ...]:
        when, what = f"{entry.at.astimezone():%Y-%m-%d %H:%M}", f"{entry.topic}: {entry.subject}"
        return (
            when,
            entry.engineer,
            what,
            in_brief(entry.before),
            in_brief(entry.after),
            entry.reason,
        )

    def _show_whole(self) -> None:
        for entry in self.table.selected_keys()[:1]:
            *_, before, after, why = self._cells(entry)
            self._whole.setText(f"{before or '-'}  →  {after or '-'}\n{why}")


class UsersStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.title = self.tr("Users")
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
        ask_reason(
            self,
            self.tr("Set role"),
            f"{name}: {self._roles[role]}",
            lambda why: self.change(
                lambda session, _: accounts.set_role(session, name, role, why), self._done
            ),
        )

    def _done(self, _: None) -> None:
        self.password.clear()
        self.again.clear()
        self.refresh()
        self.status.show_note(self.tr("Done."))


class SettingsStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.title = self.tr("Settings")
        self.purpose = self.tr(
            "The rig, as in station.toml. Rig check lists the ports and devices that it can find."
        )
        self._draft, self._saved = Draft(bench.home, "settings"), ""
        self.text = QPlainTextEdit()
        self.text.setStyleSheet('font-family: Consolas, "DejaVu Sans Mono", monospace')
        self.why = QLineEdit(placeholderText=self.tr("Why? This goes into the audit log."))
        self.save_button = button(self.tr("Check and save"), self._save, "primary")
        self._discard = button(self.tr("Discard"), lambda: self.text.setPlainText(self._saved))
        self.lay_out((self.text, 1), row((self.why, 1), self._discard, self.save_button))
        self.text.textChanged.connect(self._edited)

    def refresh(self) -> None:
        self.read(lambda: as_toml(load_settings(self.bench.home)), self._show)

    def _show(self, saved: str) -> None:
        self._saved = saved
        self.text.setPlainText(self._draft.load().get("text", saved))

    def _edited(self) -> None:
        changed = self.text.toPlainText() != self._saved
        self._draft.keep({"text": self.text.toPlainText()} if changed else {})
        self.save_button.setEnabled(changed)
        self._discard.setEnabled(changed)

    def _save(self) -> None:
        text, why = self.text.toPlainText(), self.why.text()

        def work(session: Session, _: Progress) -> None:
            try:
                content = tomllib.loads(text)
            except tomllib.TOMLDecodeError as cause:
                raise error(
                    "settings_unreadable", file="station.toml", detail=str(cause)
                ) from cause
            save_settings(
                session, self.bench.home, validated(Settings, content, "station.toml"), why
            )

        def saved(_: None) -> None:
            self._draft.keep({})
            self.why.clear()
            self.refresh()
            self.status.show_note(
                self.tr("Saved. Close the station and open it again to use them.")
            )

        self.change(work, saved)

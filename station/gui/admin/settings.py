"""Editing station.toml."""

from PySide6.QtWidgets import QPlainTextEdit

from config.recording import Progress
from config.settings import SETTINGS_FILE, load_settings
from config.toml_writing import as_toml, text_in
from station.admin.accounts import Session
from station.admin.editing import save_settings
from station.gui.admin.drafts import Draft
from station.gui.bench import Bench
from station.gui.dialogs import reason_field
from station.gui.step import Step
from station.gui.widgets import button, row


class SettingsStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "The rig, as in station.toml. Rig check lists the ports and devices that it can find."
        )
        self._draft, self._saved = Draft(bench.home, "settings"), ""
        self.text = QPlainTextEdit()
        self.text.setStyleSheet('font-family: Consolas, "DejaVu Sans Mono", monospace')
        self.why = reason_field()
        self.save_button = button(self.tr("Check and save"), self._save, "primary")
        self._discard = button(self.tr("Discard"), lambda: self.text.setPlainText(self._saved))
        self.lay_out((self.text, 1), row((self.why, 1), self._discard, self.save_button))
        self.text.textChanged.connect(self._edited)

    def refresh(self) -> None:
        home = self.bench.home
        self.read(lambda: as_toml(load_settings(home), text_in(home / SETTINGS_FILE)), self._show)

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
            save_settings(session, self.bench.home, text, why)

        def saved(_: None) -> None:
            self._draft.keep({})
            self.why.clear()
            self.refresh()
            self.status.show_note(
                self.tr("Saved. Close the station and open it again to use them.")
            )

        self.change(work, saved)

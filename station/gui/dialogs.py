"""Asking and telling. No dialog has an event loop of its own, so a running test stays alive."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QMessageBox, QWidget

from config.reasons import Reason
from station.gui.widgets import column, label
from station.gui.words import in_words

MOST_REASONS = 6


class Status(QLabel):
    """The outcome of a page's last action; hidden while there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.reasons: tuple[Reason, ...] = ()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setWordWrap(True)
        self.hide()

    def show_note(self, text: str) -> None:
        self.reasons = ()
        self._show(text, "notice")

    def show_reasons(self, reasons: Iterable[Reason]) -> None:
        self.reasons = tuple(reasons)
        text = in_words(self.reasons[:MOST_REASONS])
        if len(self.reasons) > MOST_REASONS:
            text += "\n" + self.tr("There is more: point here to read it all.")
        self._show(text, "problem")
        self.setToolTip(f"<p style='white-space: pre-wrap'>{escape(in_words(self.reasons[:60]))}")

    def _show(self, text: str, style: str) -> None:
        self.setObjectName(style)
        self.setStyleSheet("/**/")  # makes Qt match the sheet against the new name
        self.setToolTip("")
        self.setText(text)
        self.setVisible(bool(text))


def reason_field() -> QLineEdit:
    hint = QCoreApplication.translate("reason", "Why? This goes into the audit log.")
    return QLineEdit(placeholderText=hint)


class ReasonDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self.reason = reason_field()
        buttons = QDialogButtonBox()
        confirm = buttons.addButton(title, QDialogButtonBox.ButtonRole.AcceptRole)
        confirm.setObjectName("primary")
        confirm.setEnabled(False)
        buttons.addButton(self.tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.reason.textChanged.connect(lambda typed: confirm.setEnabled(bool(typed.strip())))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(label(text, wrap=True), self.reason, buttons, margin=16))


def ask_reason(parent: QWidget, title: str, text: str, then: Callable[[str], object]) -> None:
    dialog = ReasonDialog(parent, title, text)
    dialog.accepted.connect(lambda: then(dialog.reason.text()))
    dialog.open()


def tell(parent: QWidget, text: str) -> None:
    box = QMessageBox(parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(parent.window().windowTitle())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.open()

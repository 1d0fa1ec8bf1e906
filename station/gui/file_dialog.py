"""Choosing files, without ever opening the station's database as one.

On Linux, a process that closes any handle of a file loses all its locks on it. Without SQLite's,
the next command would delete the log that this process goes on writing its tests to.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QFileInfo, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QFileIconProvider, QHeaderView, QWidget

from config.reasons import reason
from config.whole_file import is_database
from station.gui.dialogs import tell
from station.gui.words import in_words


class _ByNameAlone(QFileIconProvider):
    """Qt's own reads each file to tell its type."""

    def __init__(self) -> None:
        super().__init__()
        self._icons = {kind: QFileIconProvider.icon(self, kind) for kind in self.IconType}

    def type(self, file: QFileInfo) -> str:
        return file.suffix()

    def icon(self, what: QFileInfo | QFileIconProvider.IconType) -> QIcon:
        if isinstance(what, QFileInfo):
            what = self.IconType.Folder if what.isDir() else self.IconType.File
        return self._icons[what]


_provider = cache(_ByNameAlone)  # a dialog does not keep it alive


def ask_path(
    parent: QWidget,
    title: str,
    then: Callable[[list[Path]], object],
    mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFile,
    save_as: str = "",
) -> None:
    """With `save_as`, a suggested name, it asks where to write."""

    def chosen(names: list[str]) -> None:
        paths = [Path(name) for name in names]
        if any(map(is_database, paths)):
            tell(parent, in_words([reason("database_chosen")]))
        else:
            then(paths)

    dialog = QFileDialog(parent, title)
    # The system's own would keep Esc from stopping a motor, and is a way out of a kiosk.
    dialog.setOptions(QFileDialog.Option.DontUseNativeDialog | QFileDialog.Option.ReadOnly)
    dialog.setIconProvider(_provider())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(900, 520)
    for header in dialog.findChildren(QHeaderView):
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    # Qt's own translations lack these two.
    dialog.setLabelText(dialog.DialogLabel.LookIn, QCoreApplication.translate("files", "Folder:"))
    dialog.setLabelText(dialog.DialogLabel.FileType, QCoreApplication.translate("files", "Show:"))
    dialog.setFileMode(QFileDialog.FileMode.AnyFile if save_as else mode)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    dialog.filesSelected.connect(chosen)
    dialog.open()


def ending_in(suffix: str, path: Path) -> Path:
    """Added, not swapped in: what follows a dot may be part of a date."""
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)

import os
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QFileSystemModel, QMessageBox

from station.gui.file_dialog import ask_path, ending_in
from tests.support import cli, order_for, stored


def file_locks():
    lines = Path("/proc/locks").read_text().splitlines()
    return {
        line.split(":", 1)[1] for line in lines if "POSIX" in line and f" {os.getpid()} " in line
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only there does closing a file drop locks")
def test_looking_into_the_stations_folder_keeps_the_databases_locks(window, home, qtbot):
    qtbot.waitUntil(lambda: not window.operator.tally.reader.pending)
    held = file_locks()
    ask_path(window, "Look", print)
    dialog = window.findChild(QFileDialog)
    dialog.setDirectory(str(home))
    model = dialog.findChild(QFileSystemModel)
    qtbot.waitUntil(lambda: model.rowCount(model.index(str(home))) == len(list(home.iterdir())))
    qtbot.wait(200)
    assert model.isReadOnly()
    dialog.reject()
    assert held
    qtbot.waitUntil(lambda: held <= file_locks())


def test_the_database_is_neither_read_as_a_file_nor_written_over(window, home):
    window.tester.station.prepare(order_for("healthy")).run()
    ask_path(window, "Import", pytest.fail)
    window.findChild(QFileDialog).filesSelected.emit([str(home / "station.db")])
    assert "database" in window.findChild(QMessageBox).text()
    assert "database" in cli("support", home / "station.db").err
    assert len(stored(window.tester.station)) == 1


def test_a_date_in_a_name_is_no_suffix():
    assert ending_in(".zip", Path("2027.01.04")).name == "2027.01.04.zip"
    assert ending_in(".zip", Path("one.ZIP")).name == "one.ZIP"

"""install.sh, with a stand-in for the frozen program."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")


@pytest.fixture
def unpacked(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "packaging/linux", tmp_path / "unpacked")
    (folder / "_internal").mkdir()
    (folder / "motor-station").touch(0o755)
    return folder


def install(folder, *options):
    environment = {"HOME": str(folder.parent), "PATH": "/usr/bin:/bin"}
    return subprocess.run(["bash", folder / "install.sh", *options], env=environment).returncode


def files_in(folder):
    return {path for path in folder.rglob("*") if not path.is_dir()}


def test_it_installs_upgrades_and_removes_all_but_the_data(unpacked, tmp_path):
    (data := tmp_path / ".local/share/motor-station").mkdir(parents=True)
    (data / "station.db").touch()
    before = files_in(tmp_path)
    assert install(unpacked, "--start-at-log-on") == install(unpacked) == 0
    assert (tmp_path / ".local/bin/motor-station").exists()
    assert "--kiosk" in (tmp_path / ".config/autostart/motor-station.desktop").read_text()
    assert install(unpacked, "--uninstall") == 0
    assert files_in(tmp_path) == before


def test_a_stray_copy_of_the_script_changes_nothing(unpacked, tmp_path):
    install(unpacked)
    (unpacked / "motor-station").unlink()
    before = files_in(tmp_path)
    assert install(unpacked) == 2
    assert files_in(tmp_path) == before


def test_another_command_of_the_same_name_is_left_alone(unpacked, tmp_path):
    (command := tmp_path / ".local/bin/motor-station").parent.mkdir(parents=True)
    command.write_text("pip's")
    assert (install(unpacked), install(unpacked, "--uninstall")) == (2, 0)
    assert command.read_text() == "pip's"

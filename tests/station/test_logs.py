import logging
import os
import subprocess
from contextlib import closing

from station.logs import RotatingLog
from tests.support import PROGRAM


def test_a_log_that_cannot_be_renamed_loses_nothing_and_rotates_later(tmp_path, monkeypatch):
    def write(*words):
        for word in words:
            log.handle(logging.makeLogRecord({"msg": word}))
        return {path.name: path.read_text().split() for path in tmp_path.iterdir()}

    def as_on_windows(source, target, rename=os.rename):
        if str(source).endswith("log"):
            raise PermissionError("in use by another process")
        rename(source, target)

    with closing(RotatingLog(tmp_path / "log", maxBytes=8, backupCount=2)) as log:
        assert write("first", "second") == {"log.1": ["first"], "log": ["second"]}
        with monkeypatch.context() as patch:
            patch.setattr(os, "rename", as_on_windows)
            assert write("a", "b") == {"log.1": ["first"], "log": ["second", "a", "b"]}
        assert write("c") == {"log.2": ["first"], "log.1": ["second", "a", "b"], "log": ["c"]}


def test_the_log_tells_what_ran_and_what_went_wrong(home):
    subprocess.run([*PROGRAM, "run", "--fault", "welded_relay"], capture_output=True, timeout=60)
    log = (home / "logs/station.log").read_text(encoding="utf-8")
    assert all(part in log for part in ("Started version", "demonstration", "ERROR in nest 1"))

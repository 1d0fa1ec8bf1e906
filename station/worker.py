"""One of the program's own commands, run in another process so that it cannot harm a test."""

import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from config.reasons import Reason, StationError, error
from config.recording import Progress
from station.program import WORKER_VARIABLE, own_command

log = logging.getLogger(__name__)

NICENESS = 15


class Worker:
    def __init__(self, arguments: Sequence[object]) -> None:
        self._command = own_command(*map(str, arguments))
        self._process: subprocess.Popen[bytes] | None = None
        self._cancelled = False
        self._starting = threading.Lock()

    def run(self, progress: Progress) -> list[dict[str, Any]]:
        """The JSON objects that the command printed. Its refusal is raised here."""
        printed, refusal = [], None
        last_words: list[str] = []
        with self._start() as process:
            try:
                for line in process.stdout or ():
                    if not line.startswith(b'{"'):
                        last_words = [*last_words[-30:], line.decode(errors="replace")]
                    elif "progress" in (message := json.loads(line)):
                        progress(*message["progress"])
                    elif "refusal" in message:
                        refusal = StationError(*map(Reason.from_json, message["refusal"]))
                    else:
                        printed.append(message)
            except BaseException:
                process.kill()
                raise
        if self._cancelled:
            raise error("cancelled")
        if refusal:
            raise refusal
        if process.returncode:
            log.error(
                "%s ended with %s:\n%s", self._command, process.returncode, "".join(last_words)
            )
            raise error("job_crashed", status=process.returncode)
        return printed

    def cancel(self) -> None:
        """A job stores its result in one last transaction, so it can be killed at any moment."""
        with self._starting:
            self._cancelled = True
            if self._process:
                self._process.kill()

    def _start(self) -> "subprocess.Popen[bytes]":
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        with self._starting:
            if self._cancelled:
                raise error("cancelled")
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=os.environ | {WORKER_VARIABLE: "1"},
                creationflags=flags,
            )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, NICENESS)
        return self._process

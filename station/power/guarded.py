"""The station's side of the guardian process. If that dies or hangs, the station switches off."""

import json
import queue
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from config.reasons import Interrupted, Reason, StationError, error, reason
from config.settings import RelaySettings
from drivers.clock import RealClock
from station.power import GUARDIAN_FLAG
from station.power.switchboard import Switchboard, real_relay
from station.program import own_command

LAUNCH_S = 30.0
SWITCH_S = 0.35  # for one relay, while a motor may be running
IDLE_S = 8.0  # with nothing powered there is time to wait, as for an NI device to open
EXIT_S = 2.0


class GuardedPower:
    def __init__(self, settings: RelaySettings, relays: Sequence[int]) -> None:
        self.may_be_powered = False
        self._settings, self._relays = settings, relays
        self._process: subprocess.Popen[bytes] | None = None
        self._listener: threading.Thread | None = None
        self._answers: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()
        self._granted: set[int] = set()
        self._trouble: StationError | None = None
        self._closing = self._powered_once = False
        self._lock = threading.RLock()

    def grant(self, relay: int, seconds: float) -> None:
        with self._lock:
            self.check()
            self._granted.add(relay)
            self._powered_once = True
            self._ask({"do": "grant", "relay": relay, "seconds": seconds}, SWITCH_S)

    def off(self, relays: Sequence[int]) -> None:
        with self._lock:
            patience_s = SWITCH_S + 0.1 * (len(relays) - 1) if self._granted else IDLE_S
            try:
                if not self._granted:
                    self._revive()
                self._ask({"do": "off", "relays": list(relays)}, patience_s)
                self.check()
            finally:
                self._granted.difference_update(relays)
                if self.may_be_powered and self._process and self._process.poll() is not None:
                    self._hand_over()

    def check(self) -> None:
        if self._trouble:
            raise self._trouble

    def close(self) -> None:
        with self._lock:
            self._closing = True
            self._reap()

    def _revive(self) -> None:
        """Only between tests: a new guardian knows nothing of earlier grants."""
        if self._process is None or self._process.poll() is not None:
            self._reap()
            self._launch()
        self._trouble = None

    def _hand_over(self) -> None:
        """The station's own "off" failed, and only a guardian keeps trying after it has gone."""
        with suppress(StationError):
            self._granted.clear()
            self._revive()
            self._ask({"do": "off", "relays": list(self._relays)}, IDLE_S)

    def _launch(self) -> None:
        # In a group of its own, a signal meant for the station does not reach it.
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {
                "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
            }
        self._process = subprocess.Popen(
            own_command(GUARDIAN_FLAG),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # it may outlive the station, and must not hold its pipe
            **apart,
        )
        self._closing, self._answers = False, queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen, args=[self._process], daemon=True)
        self._listener.start()
        setup = {"settings": self._settings.model_dump(), "relays": self._relays}
        self._ask(setup | {"powered_once": self._powered_once}, LAUNCH_S)

    def _reap(self) -> None:
        if self._process and self._process.stdin and self._listener:
            with suppress(OSError):
                self._process.stdin.close()
            # One that lingers is still trying to switch an unplugged board off.
            self._listener.join(EXIT_S)
        self._process = self._listener = None

    def _ask(self, command: dict[str, Any], patience_s: float) -> None:
        process = self._process
        if process is None or process.stdin is None or self._listener is None:
            raise error("guardian_lost")
        with suppress(OSError):
            process.stdin.write(json.dumps(command).encode() + b"\n")
            process.stdin.flush()
        try:
            answer = self._answers.get(timeout=patience_s)
        except queue.Empty:
            process.kill()
            answer = None
        if answer is None:
            self._answers.put(None)
            self._listener.join()
            self.check()
        elif answer["reasons"]:
            raise _failure(answer)

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        answers = self._answers
        assert process.stdout
        with process.stdout:
            for line in process.stdout:
                answer = json.loads(line)
                self.may_be_powered = answer["may_be_powered"]
                if answer["asked"]:
                    answers.put(answer)
                elif answer["reasons"]:
                    self._trouble = _failure(answer)
        process.wait()
        if not self._closing or process.returncode:
            self._take_over()
        answers.put(None)

    def _take_over(self) -> None:
        self._trouble = Interrupted(reason("guardian_lost"))
        switchboard = Switchboard(real_relay(self._settings), self._relays, RealClock())
        try:
            switchboard.off(self._relays)
        except StationError as failure:
            self._trouble = failure
        self.may_be_powered = switchboard.may_be_powered
        switchboard.close()


def _failure(answer: dict[str, Any]) -> StationError:
    return StationError(*map(Reason.from_json, answer["reasons"]))

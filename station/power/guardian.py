"""The small process that owns a real relay board, so that power goes off if the station cannot.

It reads one JSON command a line and answers each. When its input closes, as it does the moment
the station dies, it switches off and exits.
"""

import json
import os
import queue
import threading
import time
from contextlib import suppress
from typing import Any

from config.reasons import StationError
from config.settings import RelaySettings
from drivers.clock import RealClock
from station.power.switchboard import RETRY_EVERY_S, Switchboard, real_relay
from station.signals import on_quit

TICK_S = 0.01
LAST_TRIES_S = 900.0  # for a board that is unplugged when the station goes

Commands = queue.SimpleQueue[dict[str, Any] | None]  # None: time to go


def main() -> None:
    # Descriptors, since a windowed build has no sys.stdin.
    lines = open(0, "rb", buffering=0, closefd=False)  # noqa: SIM115
    commands: Commands = queue.SimpleQueue()

    def listen() -> None:
        with suppress(OSError, ValueError):
            for line in lines:
                commands.put(json.loads(line))
        commands.put(None)

    threading.Thread(target=listen, daemon=True).start()
    with on_quit(lambda: commands.put(None)):
        _serve(commands)


def _serve(commands: Commands) -> None:
    if (setup := commands.get()) is None:
        return
    board = real_relay(RelaySettings.model_validate(setup["settings"]))
    switchboard = Switchboard(board, setup["relays"], RealClock())
    powered_once = setup["powered_once"]
    try:
        _answer(switchboard, None)
        while (command := _next_command(commands, switchboard)) is not None:
            powered_once |= command["do"] == "grant"
            _answer(switchboard, _obey(switchboard, command))
    finally:
        switchboard.close()
        give_up_at = time.monotonic() + LAST_TRIES_S * powered_once
        while switchboard.may_be_powered and time.monotonic() < give_up_at:
            time.sleep(RETRY_EVERY_S)
            switchboard.close()


def _next_command(commands: Commands, switchboard: Switchboard) -> dict[str, Any] | None:
    while True:
        was_unsafe, failure = switchboard.may_be_powered, None
        try:
            switchboard.check()
        except StationError as cause:
            failure = cause
        if failure or switchboard.may_be_powered != was_unsafe:
            _answer(switchboard, failure, asked=False)
        with suppress(queue.Empty):
            return commands.get(timeout=TICK_S)


def _obey(switchboard: Switchboard, command: dict[str, Any]) -> StationError | None:
    try:
        if command["do"] == "grant":
            switchboard.grant(command["relay"], command["seconds"])
        else:
            switchboard.off(command["relays"])
    except StationError as failure:
        return failure
    return None


def _answer(switchboard: Switchboard, failure: StationError | None, asked: bool = True) -> None:
    answer = {
        "asked": asked,
        "may_be_powered": switchboard.may_be_powered,
        "reasons": [each.to_json() for each in failure.reasons] if failure else [],
    }
    with suppress(OSError):  # the station is gone, which the closed input will say next
        os.write(1, json.dumps(answer).encode() + b"\n")

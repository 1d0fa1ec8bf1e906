"""Starting this program again, frozen or not."""

import sys

# Set for a command that the window runs: it then prints progress and refusals as JSON.
WORKER_VARIABLE = "MOTOR_STATION_WORKER"


def own_command(*arguments: str) -> list[str]:
    # -P keeps the working folder, which may hold a config.py, off the import path.
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "station"]
    return [sys.executable, *module, *arguments]

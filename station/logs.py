"""The station's log: warnings on standard error, and all of it in rotating files."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_BYTES = 2_000_000
LOGS_KEPT = 5


def start_logging(home: Path) -> None:
    logger = logging.getLogger("station")
    if logger.handlers:
        return
    logger.setLevel(logging.INFO)
    if sys.stderr:
        logger.addHandler(console := logging.StreamHandler())
        console.setLevel(logging.WARNING)
    with suppress(OSError):  # the records will name an unwritable folder
        (home / "logs").mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(home / "logs/station.log", "a", LOG_BYTES, LOGS_KEPT, "utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logger.addHandler(file)

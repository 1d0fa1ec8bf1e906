"""The station's log: warnings on standard error, and all of it in rotating files."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_BYTES = 2_000_000
LOGS_KEPT = 5


class RotatingLog(RotatingFileHandler):
    def doRollover(self) -> None:
        """Windows cannot rename a log that another process has open, so that one grows on.

        Asked first, since each failed rollover would still push out one of the older logs.
        """
        if self.stream:
            self.stream.close()
            self.stream = None
        with suppress(OSError):
            Path(self.baseFilename).rename(self.baseFilename)
            super().doRollover()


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
        file = RotatingLog(home / "logs/station.log", "a", LOG_BYTES, LOGS_KEPT, "utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logger.addHandler(file)

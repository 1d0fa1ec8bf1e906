"""Playing a WAV file. Qt's own player is not in PySide6-Essentials."""

import shutil
import sys
from pathlib import Path

from PySide6.QtCore import QProcess

from config.reasons import error

PLAYERS = ("pw-play", "paplay", "aplay", "afplay")


def play(path: Path) -> None:
    """Returns at once."""
    if sys.platform == "win32":
        import winsound

        try:
            winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_ASYNC)
        except RuntimeError:
            raise error("no_sound") from None
    elif player := next(filter(None, map(shutil.which, PLAYERS)), None):
        QProcess.startDetached(player, [str(path)])
    else:
        raise error("no_sound")

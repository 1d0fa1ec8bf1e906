"""Where the frozen program starts."""

import os
import sys

from station.cli import main


def hide_bundled_libraries() -> None:
    """Otherwise a browser or sound player that we start would load our libraries, not its own."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # The relay guardian and the workers must then set the path up again for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if sys.platform == "linux":
    hide_bundled_libraries()
main()

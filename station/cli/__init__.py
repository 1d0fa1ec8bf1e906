"""The command line: thin commands over the station's services.

Command modules import their services inside the command, so that --help stays quick.
"""

import sys

from station.power import GUARDIAN_FLAG


def main() -> None:
    # A frozen build has one program, so the guardian is started through it too.
    if sys.argv[1:] == [GUARDIAN_FLAG]:
        from station.power.guardian import main as run
    else:
        from station.cli.app import main as run
    run()

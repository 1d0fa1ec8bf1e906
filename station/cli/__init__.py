"""The command line: thin commands over the station's services."""


def main() -> None:
    from station.cli.app import run_app

    run_app()

"""`serve`: the PLC's tests and the link to the plant, with no window."""

from station.cli.options import AsJson
from station.cli.output import print_result, tell


def serve(as_json: AsJson = False) -> None:
    """Serve the PLC and the plant without the window. It runs until it is stopped."""
    from functools import partial

    from config.reasons import error
    from config.settings import load_settings, station_home
    from station.cli.session import open_session
    from station.plc.headless import tests_for_plc

    settings = load_settings(station_home())
    plc, plant = settings.plc, settings.plant
    if not (plc.address or plant.address):
        raise error("nothing_to_serve")
    # In real time, so that a PLC program can be tried against the simulator.
    with open_session(real_time=True) as session:
        if plant.address:
            tell(f"Forwarding to {plant.address}")
        if plc.address:
            listening = partial(tell, f"Listening for the PLC at {plc.address}, port {plc.port}")
            for result in tests_for_plc(session.station, session.quitting, listening):
                print_result(result, as_json)
        while not session.quitting.wait(0.2):  # Windows delivers Ctrl-C only between waits
            pass

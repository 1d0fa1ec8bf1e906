"""`serve`: the PLC's tests and the link to the plant, with no window."""

import sys

from station.cli.common import AsJson, print_result


def serve(as_json: AsJson = False) -> None:
    """Test for the PLC and forward to the plant, without the window, until stopped."""
    import threading
    from functools import partial

    from config.reasons import error
    from config.settings import load_settings, station_home
    from station.logs import start_logging
    from station.plant import forwarding
    from station.plc.headless import tests_for_plc
    from station.rig import build_rig
    from station.service import Station
    from station.signals import on_quit

    home = station_home()
    settings = load_settings(home)
    plc = settings.plc
    if not (plc.address or settings.plant.address):
        raise error("nothing_to_serve")
    start_logging(home)
    tell = partial(print, file=sys.stderr, flush=True)
    quitting = threading.Event()
    with (
        on_quit(quitting.set),
        # In real time, so that a PLC program can be tried against the simulator.
        Station(home, settings, build_rig(settings, real_time=True)) as station,
        forwarding(home, settings, station.database) as forwarder,
    ):
        for trouble in station.start_up_trouble:
            tell(trouble)
        if forwarder:
            tell(f"Forwarding to {forwarder.plant.address}")
        if plc.address:
            listening = partial(tell, f"Listening for the PLC at {plc.address}, port {plc.port}")
            for result in tests_for_plc(station, quitting, listening):
                print_result(result, as_json)
        while not quitting.wait(0.2):  # Windows delivers Ctrl-C only between waits
            pass

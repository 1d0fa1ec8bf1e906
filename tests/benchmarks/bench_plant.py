"""How fast a station catches up with the plant, and what that costs a test meanwhile.

Run it from the project's folder: python -m tests.benchmarks.bench_plant [--records N]
"""

import argparse
import os
import platform
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from station.plant import forwarding
from station.plant.delivery import deliver
from station.plant.outbox import waiting_tests
from station.quality.scope import Scope
from station.quality.yields import first_pass_yields
from station.records.history import Search, results
from station.records.schema import waveforms
from tests.station.plant.postgres import Postgres, eventually
from tests.station.plant.site import Site, add_copies, run_motor

WAVEFORMS = 500
CYCLES = 8


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def catch_up(plant, station):
    while deliver(plant, station.database, station.settings.name):
        pass


def cycle_ms(station):
    times = [1000 * seconds(lambda: run_motor(station)) for _ in range(CYCLES)]
    return f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"


def add_waveforms(station, like):
    copies = add_copies(station.database, like, WAVEFORMS)
    with station.database.writing() as connection:
        row = connection.execute(waveforms.select().limit(1)).one()._asdict()
        connection.execute(waveforms.insert(), [row | {"test_id": c.start.id} for c in copies])
    return len(row["samples"])


def measure(site, records):
    station = site.station()
    plant, first = site.plant(station), run_motor(station)
    catch_up(plant, station)

    last = add_copies(station.database, first, records)[-1]
    rate = records / seconds(lambda: catch_up(plant, station))
    assert site.count("outcomes") == records + 1
    print(f"Catching up on {records:,} records: {rate:,.0f} a second")

    size = add_waveforms(station, first)
    rate = WAVEFORMS / seconds(lambda: catch_up(plant, station))
    assert site.count("waveforms") == WAVEFORMS + 1
    print(f"With waveforms of {size / 1000:.0f} kB: {rate:,.0f} a second")

    site.rows("ANALYZE")
    found_s = seconds(lambda: list(results(plant, Search(serial=last.start.serial))))
    scope, shifts = Scope(first.start.source), station.settings.shift_starts
    yield_s = seconds(lambda: first_pass_yields(plant, scope, shifts))
    print(f"In the plant: a serial in {1000 * found_s:.0f} ms, yield in {1000 * yield_s:.0f} ms")


def measure_cycles(site, records):
    station = site.station(real_time=True)
    first = run_motor(station)
    print(f"A real-time cycle with no forwarding: {cycle_ms(station)}")
    add_copies(station.database, first, records)
    with forwarding(station.home, station.settings, station.database) as forwarder:
        eventually(lambda: forwarder.state.reached)
        print(f"While catching up: {cycle_ms(station)}")
        print(f"({waiting_tests(station.database):,} records were still waiting)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=20_000)
    records = parser.parse_args().records
    with ExitStack() as resources:
        folder = Path(resources.enter_context(tempfile.TemporaryDirectory()))
        resources.callback((server := Postgres(flushing=True)).remove)
        ((version,),) = server.execute("postgres", "SHOW server_version")
        print(f"{platform.platform()}, {os.cpu_count()} cores, PostgreSQL {version}")
        measure(site := Site(server, folder, resources), records)
        measure_cycles(site, records)


if __name__ == "__main__":
    main()

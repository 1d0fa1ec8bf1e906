"""Records at scale, kills and drift alarms. Run: python tests/benchmarks/bench_records.py [PART...]

PART is `million`, `kills` or `drift`; all three by default. The motors are simulated.
"""

import argparse
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from config.settings import load_settings
from drivers.simulator.motors import FAULTS, SPREAD, build_motor
from station.order import Order
from station.quality import drift
from station.quality.measured import NAMES, as_array
from station.quality.scope import Scope
from station.quality.standing import standings_of_serial
from station.quality.yields import first_pass_yields
from station.records.entries import Source
from station.records.history import Search, numbers_found
from station.rig import build_rig
from station.service import Station
from tests.station.quality.killing import audit_after_kills, run_and_kill
from tests.support import PROGRAM, order_for

CYCLE_S = 5
LOT_SIZE = 5000


def open_station(home):
    (home / "station.toml").write_text("[simulator]\nseed = 1\nbad_share = 0.05")
    settings = load_settings(home)
    return Station(home, settings, build_rig(settings, real_time=False))


def timed(work):
    """Seconds on the clock and of the processor; on a busy machine the first includes waiting."""
    began = np.array([time.perf_counter(), time.process_time()])
    work()
    return np.array([time.perf_counter(), time.process_time()]) - began


def report(name, seconds):
    clock, processor = 1000 * np.array(seconds).T
    tail = f", 99 % {np.quantile(clock, 0.99):.1f}, worst {clock.max():.1f}" * (len(clock) > 1)
    print(f"{name}: {median(clock):.1f} ms{tail} (processor {median(processor):.1f})", flush=True)


def fill(home, count):
    """Copies of 200 real records under new ids, serials and times; without their waveforms."""
    with open_station(home) as station:
        for _ in range(200):
            station.prepare(Order({1: ""})).run()
    began = int(time.time()) - count * CYCLE_S - 60
    new = {
        "id": f"printf('%012x', ({began} + n * {CYCLE_S}) * 1000) || lower(hex(randomblob(12)))",
        "serial": "printf('M%07d', n * 7919 % 9999991)",
        "serial_made_up": "0",
        "lot": f"'L' || (n / {LOT_SIZE})",
        "nest": "1 + n % 4",
        "started_at": f"datetime({began} + n * {CYCLE_S}, 'unixepoch') || '.000000'",
        "number": "200 + n",
    }
    with closing(sqlite3.connect(home / "station.db")) as raw, raw:
        raw.execute("PRAGMA cache_size = -500000")
        names = [row[1] for row in raw.execute("PRAGMA table_info(tests)")]
        raw.execute(
            f"WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {count}) "
            f"INSERT INTO tests SELECT {', '.join(new.get(name, name) for name in names)} "
            "FROM c CROSS JOIN tests ON number = 1"
        )
        rest = [f"o.{row[1]}" for row in raw.execute("PRAGMA table_info(outcomes)")][1:]
        raw.execute(
            f"INSERT INTO outcomes SELECT t.id, {', '.join(rest)} FROM tests t "
            "CROSS JOIN outcomes o ON o.rowid = 1 + t.number * 37 % 200 WHERE t.number > 200"
        )
        raw.execute(
            "INSERT INTO holds (at, motor_type, source, serial, held, after_test) "
            "SELECT started_at, motor_type, source, serial, 1, number "
            "FROM tests JOIN outcomes ON id = test_id WHERE held AND number > 200"
        )


def time_tests(station):
    prepares, commits, made = [], [], []
    for _ in range(200):
        order = Order({1: f"N{time.time_ns()}"}, lot="L7")
        prepares.append(timed(lambda order=order: made.append(station.prepare(order))))
        job = made.pop()

        def commit(finished, real=job._commit):
            commits.append(timed(lambda: made.append(real(finished))))
            return made.pop()

        job._commit = commit
        job.run()
    report("prepare", prepares)
    report("commit, with waveform", commits)


def time_window(station):
    from PySide6.QtWidgets import QApplication, QWidget

    from station.gui.background import Background
    from station.gui.quality import QualityPage
    from station.gui.sign_in import Gatekeeper
    from station.gui.tester import Tester
    from station.gui.theme import apply_theme

    apply_theme(application := QApplication([]))
    owner = QWidget()
    page = QualityPage(Tester(station, owner), Gatekeeper(station.database, owner))
    page.resize(1366, 660)

    def until_drawn(action):
        action()
        application.processEvents()
        while any(each.pending for each in page.findChildren(Background)):
            time.sleep(0.002)
            application.processEvents()
        page.grab()

    report("Quality page, first shown", [timed(lambda: until_drawn(page.show))])
    for row in [*range(1, page.menu.count()), 0]:
        seconds = timed(lambda row=row: until_drawn(lambda: page.menu.setCurrentRow(row)))
        report(f"  screen {page.menu.item(row).text()}", [seconds])
    for each in page.findChildren(Background):
        each.close()


def time_export(home, suffix):
    out, peak = home / f"all.{suffix}", 0
    began = time.perf_counter()
    environment = os.environ | {"MOTOR_STATION_HOME": str(home)}
    child = psutil.Popen([*PROGRAM, "export", out], env=environment)
    while child.poll() is None:
        peak = max(peak, child.memory_info().rss)
        time.sleep(0.05)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, "export")
    seconds, size = time.perf_counter() - began, out.stat().st_size / 1e6
    print(f"export to {suffix}: {seconds:.0f} s, {size:.0f} MB, peak {peak / 1e6:.0f} MB in memory")
    out.unlink()


def million(home, options):
    if not (home / "station.db").exists():
        print(f"filled in {timed(lambda: fill(home, options.records))[0]:.0f} s", flush=True)
    with open_station(home) as station:
        database, rng = station.database, random.Random(0)
        serials = [f"M{rng.randrange(1, options.records) * 7919 % 9999991:07d}" for _ in range(200)]
        assert standings_of_serial(database, serials.pop())
        report("serial", [timed(lambda s=s: standings_of_serial(database, s)) for s in serials])
        for name, search in {
            "lot": Search(lot="L7"),
            "fault": Search(fault="loud_noise"),
            "verdict that none has": Search(verdict="RECORDED"),
            "PASS": Search(verdict="PASS"),
            "held": Search(held=True),
        }.items():
            report(f"search by {name}", [timed(lambda s=search: numbers_found(database, s, 5000))])
        time_tests(station)
        for days in (1, 7, 30, 9999):
            scope = Scope(Source.SIMULATED, "dc-motor", since=datetime.now(UTC) - timedelta(days))
            count = partial(first_pass_yields, database, scope, station.settings.shift_starts)
            report(f"yield of {count().total.tested} motors", [timed(count)])
        time_window(station)
    for suffix in options.exports:
        time_export(home, suffix)


def kills(home, options):
    rng = random.Random(0)
    printed = [line for _ in range(options.kills) for line in run_and_kill(home, rng)]
    print(f"{options.kills} kills: {json.dumps(audit_after_kills(home, printed))}")


def passed_motors(station, count, seed, parameter=None, sigmas=0.0):
    """Measurements of good motors, with one parameter's mean moved by so many of its sigmas."""
    from models.judging import judge
    from station.cycle import Cycle

    rig, recipe, model = station.rig, station.recipe, station.active.model
    rng, rows = np.random.default_rng(seed), []
    while len(rows) < count:
        motor = build_motor("healthy", rng)
        if parameter:
            moved = getattr(motor, parameter) * np.exp(sigmas * SPREAD[parameter])
            motor = replace(motor, **{parameter: moved})
        rig.simulator.load(0, "healthy", motor)
        (cycle := Cycle(rig, [1], model.signal, recipe.power)).run()
        if (judgement := judge(cycle.recording(1), model, recipe)).verdict == "PASS":
            rows.append(judgement.measurements)
    return as_array(rows)


def alarmed(baseline, values):
    """For each motor, whether any chart is in alarm."""
    flags = np.zeros(len(values), bool)
    for name, chart in drift.drift_of(baseline, values).charts.items():
        flags[np.isfinite(values[:, NAMES.index(name)])] |= chart.outside
    return flags


def drift_alarms(home, options):
    """Lines are drawn from pools of simulated motors, each line with a baseline of its own."""
    draw = np.random.default_rng(0).choice
    with open_station(home) as station:
        steady = passed_motors(station, options.pool, 0)
        lines = np.array(
            [alarmed(draw(steady, drift.BASELINE_MOTORS), draw(steady, 5000)) for _ in range(200)]
        )
        # An alarm that flickers is one alarm, until 20 motors have gone by without it.
        alarms = sum((np.diff(np.flatnonzero(line), prepend=-99) > 20).sum() for line in lines)
        print(f"false alarms: {alarms} in {lines.size} motors, one in {lines.size / alarms:.0f}")
        print(f"  in alarm for {lines.mean():.2%} of the motors", flush=True)
        for parameter in ("resistance_ohm", "dry_friction_nm", "brush_noise_v"):
            for sigmas in (1, 2):
                moved, delays = passed_motors(station, 300, sigmas, parameter, sigmas), []
                for _ in range(200):
                    line = np.vstack((draw(steady, 50), draw(moved, 500)))
                    after = alarmed(draw(steady, drift.BASELINE_MOTORS), line)[50:]
                    delays.append(after.argmax() + 1 if after.any() else np.inf)
                print(
                    f"{parameter} up by {sigmas} sigma ({sigmas * SPREAD[parameter]:.1%}): "
                    f"alarm after {median(delays):.0f} motors (median), "
                    f"9 in 10 within {sorted(delays)[179]:.0f}"
                )
        for fault in FAULTS:
            station.prepare(order_for(fault)).run()
    with closing(sqlite3.connect(home / "station.db")) as raw:
        (largest,) = raw.execute("SELECT max(length(samples)) FROM waveforms").fetchone()
    print(f"largest waveform among the simulator's faults: {largest / 1000:.1f} kB")


def main():
    parts = {"million": million, "kills": kills, "drift": drift_alarms}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--exports", nargs="*", default=["csv", "json", "xlsx"])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--pool", type=int, default=3000)
    parser.add_argument("--keep", type=Path, help="A folder in which to keep and reuse the data.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.parts:
            (home := (options.keep or Path(scratch)) / name).mkdir(parents=True, exist_ok=True)
            parts[name](home, options)


if __name__ == "__main__":
    main()

"""Sequencing and a durable record for one motor, less judging, beside OpenHTF.

python -m tests.benchmarks.bench_overhead PYTHON_WITH_OPENHTF
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import numpy as np

from config.settings import load_settings
from drivers.protocols import Block
from station.order import Order
from station.records.history import stored_recording
from station.rig import build_rig
from station.service import Station
from tests.support import order_for


def canned(station, home):
    """Both sides read one stored capture, and neither simulates or judges."""
    (result,) = station.prepare(order_for("healthy")).run()
    samples = stored_recording(station.database, result.start.id).samples
    np.save(home / "samples.npy", samples)
    current_a, supply_v = np.pad(samples, (0, 5000))[None], np.full(len(samples) + 5000, 12.0)
    bench = station.rig.simulator
    bench.block = lambda first, n: Block(current_a[:, first : first + n].copy(), supply_v[:n])
    bench.relay._changed, station._line = lambda closure: None, None
    return patch("station.job.judge", lambda *_: result.judgement)


def ours_ms(station):
    began = time.perf_counter()
    (result,) = station.prepare(Order({1: f"M{time.time_ns()}"})).run()
    assert result.clears_motor
    return 1000 * (time.perf_counter() - began)


with tempfile.TemporaryDirectory() as folder:
    (home := Path(folder)).joinpath("station.toml").write_text("[simulator]\nseed = 1")
    settings, times_ms = load_settings(home), defaultdict(list)
    command = [sys.argv[1], Path(__file__).with_name("openhtf_rival.py"), folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        Station(home, settings, build_rig(settings, real_time=False)) as station,
        canned(station, home),
        subprocess.Popen(command, text=True, **pipes) as rival,
    ):
        for _ in range(15):
            times_ms["ours"] += [ours_ms(station) for _ in range(20)]
            for way in ("as_measurement", "as_attachment"):
                print(way, file=rival.stdin, flush=True)
                times_ms[f"OpenHTF, waveform {way}"] += json.loads(rival.stdout.readline())
    for name, each in times_ms.items():
        ratio = np.median(times_ms["ours"]) / np.median(each)
        print(f"{name}: median {np.median(each):.1f} ms; ours is {ratio:.2f} of it")

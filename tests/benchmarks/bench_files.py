"""Reading speed and memory: python -m tests.benchmarks.bench_files

Needs lvm-read, the yardstick. Each memory figure comes from a process of its own.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from config.reasons import StationError
from config.recipe import load_recipe
from drivers.formats import read_channels
from drivers.formats.size import MAX_BYTES
from drivers.sources import list_source
from tests.drivers.formats.made_files import lvm_header, lvm_segment

RATE_HZ = 10_000
FILES = 1200
DISTINCT_FILES = 24  # the others are hard links, to spare 2 GB of disk


def start_up(seconds, seed=0):
    since_s = np.arange(seconds * RATE_HZ) / RATE_HZ - 0.5
    running = 0.3 + 2.5 * np.exp(-np.abs(since_s) / 0.05) + 0.02 * np.sin(2500 * since_s)
    noise = np.random.default_rng(seed).normal(0, 0.003, len(since_s))
    return np.where(since_s > 0, running, 0) + noise


def write_lvm(path, seconds, channels=1, seed=0, blocks=1, **style):
    columns = np.array([start_up(seconds, seed + channel) for channel in range(channels)])
    segments = [
        lvm_segment(block, x0=number * seconds / blocks, **style)
        for number, block in enumerate(np.split(columns, blocks, axis=1))
    ]
    header = lvm_header(headings="Yes" if blocks > 1 else "No", **style)
    path.write_bytes("".join([header, *segments]).encode())
    return path


def seconds_for(call):
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def against_lvm_read(folder):
    import lvm_read

    for name, style in {
        "x column": {},
        "no x column": {"x_columns": "No"},
        "decimal commas": {"decimal": ","},
        "4 channels": {"channels": 4},
        "10 headed blocks": {"blocks": 10},
        "100 headed blocks": {"blocks": 100},
    }.items():
        path = write_lvm(folder / "one.lvm", 10, **style)
        [example] = list_source([path], load_recipe(), channel="ai0")

        def yardstick(path=path):
            return lvm_read.read(str(path), read_from_pickle=False, dump_file=False)

        read = yardstick()
        rows = np.concatenate([read[block]["data"] for block in range(read["Segments"])])
        assert example.load().samples.tolist() in rows.T.tolist()
        rounds = [(seconds_for(example.load), seconds_for(yardstick)) for _ in range(11)]
        ours, theirs = np.median(rounds, axis=0)
        print(
            f"10 s LVM, {name}: {ours * 1e3:.1f} ms; "
            f"lvm-read {theirs * 1e3:.0f} ms; {theirs / ours:.1f} times (target 8, aim 15)"
        )


def measure_here(job, source):
    """Prints the job's time, processor time, peak memory and the memory that it added."""
    recipe = load_recipe()
    if job == "features":
        from models.dataset import feature_table

        def work():
            assert len(feature_table(list_source([source], recipe), recipe.signal).values) == FILES

    elif job == "list":

        def work():
            assert len(list_source([source], recipe)) == 10_000

    else:
        read_channels(source.with_name("warm.lvm"))

        def work():
            read_channels(source)

    process, done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch():
        while not done.wait(0.002):
            sizes.append(process.memory_info().rss)

    if job != "time":  # the watching thread slows a read of a few milliseconds
        threading.Thread(target=watch, daemon=True).start()
    began = time.process_time()
    seconds = seconds_for(work)
    busy = time.process_time() - began
    done.set()
    print(json.dumps([seconds, busy, max(sizes) / 1e6, (max(sizes) - sizes[0]) / 1e6]))


def measure(job, source):
    command = [sys.executable, "-m", __spec__.name, job, str(source)]
    return json.loads(subprocess.check_output(command))


def many_files(folder):
    folder.mkdir()
    for number in range(FILES):
        if number < DISTINCT_FILES:
            write_lvm(folder / f"{number}.lvm", 10, seed=number)
        else:
            (folder / f"{number}.lvm").hardlink_to(folder / f"{number % DISTINCT_FILES}.lvm")
    seconds, busy, peak, _ = measure("features", folder)
    print(
        f"{FILES} LVM files to features: {seconds:.1f} s (target 20), "
        f"{busy / seconds:.2f} cores busy, peak {peak:.0f} MB (target 500)"
    )


def growth(folder):
    write_lvm(folder / "warm.lvm", 1)
    figures = []
    for length_s in (10, 96):  # longer times have another digit, so this is ten times the bytes
        path = write_lvm(folder / "long.lvm", length_s)
        _, _, peak, added = np.median([measure("read", path) for _ in range(3)], axis=0)
        seconds = np.median([measure("time", path)[0] for _ in range(7)])
        again = np.median([seconds_for(partial(read_channels, path)) for _ in range(15)])
        figures.append((path.stat().st_size, seconds, again, peak, added))
        print(
            f"{length_s} s LVM: {seconds * 1e3:.1f} ms in a new process, "
            f"{again * 1e3:.1f} ms repeated; "
            f"peak {peak:.0f} MB, of which reading {added:.0f} MB"
        )
    size, seconds, again, peak, added = np.divide(*figures[::-1])
    print(
        f"{size:.1f} times the size: time x{seconds:.1f}, repeated x{again:.1f}, "
        f"peak x{peak:.1f}, reading's memory x{added:.1f} (target 10)"
    )


def listing(folder):
    folder.mkdir()
    names = [f"{number}.csv" for number in range(10_000)]
    for name in names:
        (folder / name).write_text("time,current\n0,0\n")
    for kind in ("folder", "manifest"):
        seconds, _, _, added = measure("list", folder)
        print(f"Listing 10,000 files from a {kind}: {seconds:.2f} s, {added:.0f} MB")
        (folder / "manifest.csv").write_text("\n".join(["file", *names]))


def refusing(folder):
    with (folder / "huge.lvm").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    began = time.perf_counter()
    try:
        read_channels(folder / "huge.lvm")
    except StationError:
        print(f"Refusing a file past the limit: {(time.perf_counter() - began) * 1e3:.2f} ms")


def main():
    print(f"{platform.platform()}, {os.cpu_count()} cores, {psutil.cpu_percent(1):.0f} % busy")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        against_lvm_read(folder)
        many_files(folder / "many")
        growth(folder)
        listing(folder / "listed")
        refusing(folder)


if __name__ == "__main__":
    measure_here(sys.argv[1], Path(sys.argv[2])) if sys.argv[1:] else main()

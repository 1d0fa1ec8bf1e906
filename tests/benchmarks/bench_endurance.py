"""A week of shifts: `python -m tests.benchmarks.bench_endurance cycle|window [N]`."""

import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import psutil

from config.settings import load_settings
from station.order import Order
from station.records.history import Search, results
from station.rig import build_rig
from station.service import Station

STRETCH = 1000
WARM_UP = 200


def endure(station, count, one_test, widgets=lambda: 0):
    me = psutil.Process()

    def held():
        files = sorted(Path(each.path).name for each in me.open_files())
        return f"{me.num_threads()} threads, {me.num_fds()} handles, {widgets()} widgets; {files}"

    def megabytes():
        """All that is resident, and the part that the system cannot take back unasked."""
        memory = me.memory_info()
        return memory.rss / 1e6, (memory.rss - memory.shared) / 1e6

    for _ in range(WARM_UP):
        one_test()
    print(f"after warm-up: {(before := held())}", flush=True)
    stretches, sizes = [], [megabytes()]
    for done in range(STRETCH, count + 1, STRETCH):
        began = time.perf_counter(), time.process_time()
        for _ in range(STRETCH):
            one_test()
        stretches.append((time.perf_counter() - began[0], time.process_time() - began[1]))
        sizes.append(megabytes())
        if (now := held()) != before:
            print(f"changed by {done}: {(before := now)}", flush=True)
    for name, each in zip(("resident", "private"), zip(*sizes, strict=True), strict=True):
        print(f"{name}: {each[0]:.0f} MB at first, {max(each):.0f} at most, {each[-1]:.0f} at last")
    for name, (wall_s, cpu_s) in (("first", stretches[0]), ("last", stretches[-1])):
        print(f"{name} {STRETCH}: {wall_s:.1f} s, {cpu_s:.1f} s of processor time")
    verdicts = Counter(each.judgement.verdict for each in results(station.database, Search()))
    assert verdicts.total() == count + WARM_UP
    print("stored:", {str(verdict): number for verdict, number in verdicts.items()})


def through_the_window(station, count):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from station.gui.application import settle_interpreter
    from station.gui.theme import apply_theme
    from station.gui.window import Window

    apply_theme(application := QApplication([]))
    window, _collector = Window(station), settle_interpreter()
    window.show()
    window.tester.finished.connect(lambda: QTimer.singleShot(0, lambda: application.exit(0)))

    def one_test():
        window.operator.start_button.click()
        application.exec()
        window.repaint()

    endure(station, count, one_test, lambda: len(application.allWidgets()))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        settings = load_settings(home := Path(folder))
        with Station(home, settings, build_rig(settings, real_time=False)) as station:
            if sys.argv[1] == "window":
                through_the_window(station, int((*sys.argv, 5_000)[2]))
            else:
                count = int((*sys.argv, 50_000)[2])
                endure(station, count, lambda: station.prepare(Order({1: ""})).run())

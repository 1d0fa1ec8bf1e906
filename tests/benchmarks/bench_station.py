"""The station's timings: `python -m tests.benchmarks.bench_station [part ...]`, on Linux."""

import os
import signal
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import numpy as np
import psutil

from config.recipe import load_recipe
from config.settings import load_settings
from models import motor_features
from models.judging import judge
from station.active_model import DEMONSTRATION_FILE, model_in_file
from station.rig import build_rig
from station.service import Station
from tests.fakes.relay_boards import BOARDS
from tests.fakes.terminal import wait_until
from tests.models.plain_features import plain_features
from tests.support import PROGRAM, board_settings, nests, start_of, write_lot

TEACH = {"healthy": (300, 2), "slight_noise": (12, 10), "loud_noise": (12, 10)}
TEACH |= dict.fromkeys(("harsh_noise", "shaft_unbalance", "bearing_slipping"), (12, 10))


def timed(*arguments):
    """Seconds and peak megabytes of one command."""
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*PROGRAM, *map(str, arguments)], **quiet) as process:
        watched, peak = psutil.Process(process.pid), 0
        while process.poll() is None:
            peak = max(peak, watched.memory_info().rss)
            time.sleep(0.005)
    assert process.returncode in (0, 1), arguments
    return f"{time.perf_counter() - began:.2f} s, {peak / 1e6:.0f} MB"


def features(home):
    samples = start_of().samples
    ours, plain = [], []
    for _ in range(15):
        ours.append(timeit.timeit(lambda: motor_features(samples, 10_000, 0.1), number=50) / 50)
        plain.append(timeit.timeit(lambda: plain_features(samples, 1000), number=3) / 3)
    ours_ms, plain_ms = 1000 * np.median(ours), 1000 * np.median(plain)
    print(f"features: {ours_ms:.3f} ms against {plain_ms:.2f} ms, {plain_ms / ours_ms:.0f} times")
    model, recipe, recording = model_in_file(DEMONSTRATION_FILE).model, load_recipe(), start_of()
    each = timeit.repeat(lambda: judge(recording, model, recipe), number=1, repeat=200)
    print(
        f"judging one motor: median {1000 * np.median(each):.1f} ms, worst {1000 * max(each):.1f}"
    )


def window(home):
    """From the press of Start, and from the DAQ's last sample, until the verdict is painted."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from station.gui.theme import apply_theme

    apply_theme(application := QApplication.instance() or QApplication([]))
    for count in (1, 4):
        (home / "station.toml").write_text(nests(count))
        settings = load_settings(home)
        with Station(home, settings, build_rig(settings, real_time=True)) as station:
            total, after, frames = np.transpose(_presses(application, station))
        print(
            f"window, {count} nests: start to verdict {np.median(total):.2f} s (worst "
            f"{total.max():.2f}); last sample to verdict {1000 * np.median(after):.0f} ms (worst "
            f"{1000 * after.max():.0f}); {frames.min():.0f} frames a second"
        )


def _presses(application, station):
    from PySide6.QtCore import QEvent, QEventLoop, QObject

    from station.gui.window import Window

    class Paints(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    shown, paints, daq, timings = Window(station), Paints(), station.rig.daq, []
    shown.show()
    shown.operator.traces[1].viewport().installEventFilter(paints)
    for _ in range(10):
        loop, paints.count = QEventLoop(), 0
        shown.tester.finished.connect(loop.quit)
        pressed = time.perf_counter()
        shown.operator.start_button.click()
        cycle = shown.tester.cycle
        loop.exec()
        application.processEvents()
        painted = time.perf_counter()
        assert shown.operator.cards[1].verdict in ("PASS", "FAIL")
        last_sample = daq._armed_at + daq._delivered / daq._rate_hz
        frames = paints.count / cycle.recording(1).seconds  # a finished trace is not redrawn
        timings.append((painted - pressed, painted - last_sample, frames))
    shown.close()
    return timings


READY = """
import os
from PySide6.QtWidgets import QApplication
from station.cli import main
QApplication.exec = lambda self: (self.processEvents(), os._exit(0))
main()
"""


def launch(home):
    """From nothing until the window is painted and takes Start."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    seconds = []
    for _ in range(4):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", READY], check=True, stderr=subprocess.DEVNULL)
        seconds.append(time.perf_counter() - began)
    print(f"window ready: {seconds[0]:.2f} s in a new folder, then {np.median(seconds[1:]):.2f} s")


def power(home):
    def to_station(number):
        return lambda process: process.send_signal(number)

    events = {name: to_station(getattr(signal, name)) for name in ("SIGINT", "SIGTERM", "SIGKILL")}
    events["guardian killed"] = lambda process: psutil.Process(process.pid).children()[0].kill()
    events["SIGSTOP, from power on"] = to_station(signal.SIGSTOP)
    events["overcurrent, from power on"] = lambda process: None
    for kind in ("lcus", "waveshare"):
        for name, event in events.items():
            worst = max(_seconds_until_off(home, kind, name, event) for _ in range(3))
            print(f"power off, {kind}, {name}: worst of 3, {worst:.3f} s")


def _seconds_until_off(home, kind, name, event):
    with BOARDS[kind](home / "port") as board:
        (home / "station.toml").write_text(board_settings(kind, board.port))
        load = "short_circuit" if "overcurrent" in name else "healthy"
        with subprocess.Popen(
            [*PROGRAM, "run", "--fault", load], stdout=subprocess.DEVNULL
        ) as process:
            wait_until(lambda: board.events, 30)
            time.sleep(0.3)
            at_s = board.events[0].at_s if "power on" in name else time.monotonic()
            event(process)
            wait_until(lambda: not board.closed)
            process.kill()
        time.sleep(0.3)
        return board.events[1].at_s - at_s


def files(home):
    lot = write_lot(home / "lot", TEACH)
    print("--help:", timed("--help"))
    print("judge, one file:", timed("judge", lot / "0.wav"))
    (home / "many").mkdir()
    for number in range(10_000):
        os.link(lot / f"{number % 1200}.wav", home / f"many/{number}.wav")
    print("judge, 10,000 files:", timed("judge", home / "many", "--json"))
    for method in ("guarded", "paper"):
        print(
            f"train {method}, 1,200:", timed("train", lot, "--out", home / "m", "--method", method)
        )


def large(home):
    lot = write_lot(home / "lot", {label: (10 * n, starts) for label, (n, starts) in TEACH.items()})
    for method in ("guarded", "paper"):
        print(
            f"train {method}, 12,000:", timed("train", lot, "--out", home / "m", "--method", method)
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("features", "launch", "window", "power", "files"):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["MOTOR_STATION_HOME"] = folder
            globals()[part](Path(folder))

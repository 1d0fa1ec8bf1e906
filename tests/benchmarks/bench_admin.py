"""The Admin tab at 100,000 recordings: `python -m tests.benchmarks.bench_admin`."""

import os
import tempfile
import time
import uuid
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from sqlalchemy import select

from config.settings import load_settings
from drivers.simulator.lots import practice_lot
from station.admin.library import Library
from station.admin.replay import replay
from station.gui.admin.audit import AuditStep
from station.gui.admin.collect import CollectStep
from station.gui.admin.label import LabelStep
from station.gui.admin.train import TrainStep
from station.gui.admin.try_first import TryStep
from station.gui.admin.understand import UnderstandStep
from station.gui.application import settle_interpreter
from station.gui.theme import apply_theme
from station.gui.window import Window
from station.records import schema
from station.rig import build_rig
from station.service import Station
from tests.support import administrator, order_for

RECORDINGS = 100_000


def multiply(database, count):
    """Copies of the stored tests under new ids, with their waveforms and evidence."""
    tables = (schema.outcomes, schema.waveforms, schema.evidence)
    with database.writing() as connection:
        starts = connection.execute(select(schema.tests)).mappings().all()
        rows = {
            t: {r["test_id"]: r for r in connection.execute(select(t)).mappings()} for t in tables
        }
        for number in range(count):
            start, id = starts[number % len(starts)], str(uuid.uuid4())
            copy = {**start, "number": None, "id": id, "serial": f"M{number}"}
            connection.execute(schema.tests.insert(), copy)
            for table in tables:
                connection.execute(table.insert(), {**rows[table][start["id"]], "test_id": id})


def watched(name, action, is_busy):
    """How long something takes, and the longest that the GUI thread was held up meanwhile."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=5), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if len(ticks) > 40 and not is_busy():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    QTimer.singleShot(0, action)
    loop.exec()
    stall_ms = 1000 * max(b - a for a, b in zip(ticks, ticks[1:], strict=False))  # noqa: RUF007
    print(f"{name}: {ticks[-1] - ticks[0]:.2f} s, longest stall {stall_ms:.0f} ms", flush=True)


def replay_rates(station):
    library, model = Library(station.database, "dc-motor", False), station.active.model
    other = station.recipe.model_copy(
        update={"power": station.recipe.power.model_copy(update={"max_current_a": 9})}
    )
    for name, recipe, count in (
        ("stored evidence", station.recipe, 5000),
        ("waveforms", other, 1000),
    ):
        began = time.perf_counter()
        replayed = sum(1 for _ in replay(library, (model, recipe), last=count))
        print(f"replay from {name}: {replayed / (time.perf_counter() - began):.0f} tests a second")


def walk(window):
    session = administrator(window.tester.station.database)
    window.gatekeeper.begin(session)
    watched("open the tab", window.tabs.buttons()[-1].click, lambda: False)
    desk = window.admin.desk

    def busy():
        return any(step.busy for step in desk.steps)

    for place in (*range(1, desk.menu.count()), 0):
        title = desk.menu.item(place).text()
        watched(f"first open {title}", partial(desk.menu.setCurrentRow, place), busy)

    def at(step, name, action):
        watched(f"open {step.heading.text()}", lambda: desk.go_to(step), busy)
        watched(name, action, busy)

    at(
        desk.step(CollectStep),
        "import 1,200",
        lambda: desk.step(CollectStep).importer.bring_in(practice_lot(900, 60, 0)),
    )
    at(desk.step(LabelStep), "review queue", lambda: desk.step(LabelStep).show_view("review"))
    watched("select all", desk.step(LabelStep).table.selectAll, busy)
    watched("label all", desk.step(LabelStep).label_button.click, busy)
    watched("undo", desk.step(LabelStep).undo_button.click, busy)
    watched("find a serial", lambda: desk.step(LabelStep).search.setText("M4242"), busy)
    at(desk.step(TrainStep), "start training", lambda: None)
    desk.step(TrainStep).train_button.click()
    for _ in range(4):
        watched("a test while training", window.operator.start, lambda: window.tester.job)
    assert busy()
    watched("the rest of the training", lambda: None, busy)
    at(
        desk.step(UnderstandStep),
        "scroll the report",
        lambda: desk.step(UnderstandStep).report.verticalScrollBar().setValue(1500),
    )
    at(desk.step(TryStep), "replay 2,000", desk.step(TryStep).replay_button.click)
    at(desk.step(AuditStep), "scroll the log", desk.step(AuditStep).table.scrollToBottom)


if __name__ == "__main__":
    apply_theme(application := QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MOTOR_STATION_HOME"] = folder
        settings = load_settings(home := Path(folder))
        with Station(home, settings, build_rig(settings, real_time=False)) as quick:
            for load in ["healthy"] * 45 + ["loud_noise", "weak_magnet"] * 3:
                quick.prepare(order_for(load)).run()
            multiply(quick.database, RECORDINGS)
            replay_rates(quick)
        with Station(home, settings, build_rig(settings, real_time=True)) as station:
            window = Window(station)
            collector = settle_interpreter()
            window.show()
            watched("open the window", lambda: None, lambda: False)
            walk(window)
            window.close()

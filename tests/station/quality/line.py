"""Shorthand for driving a simulated line, and for records without the wait of testing."""

from dataclasses import replace

from config.reasons import Verdict
from models.judging import Judgement
from station.order import Order
from station.records.entries import Result, Source, new_test_id
from station.records.journal import insert_finished, settled
from station.records.motors import Motor
from station.records.schema import tests
from tests.support import order_for


def run_one(station, serial, load="healthy", nest=1, **details):
    (result,) = station.prepare(Order({nest: serial}, simulate={nest: load}, **details)).run()
    return result


def motor(serial):
    return Motor(serial, "dc-motor", Source.SIMULATED)


def write_recipe(home, text, name="dc-motor"):
    (home / "recipes").mkdir(exist_ok=True)
    (home / f"recipes/{name}.toml").write_text(text)


def store(station, rows):
    """Each row holds a start's fields, and perhaps `fault` and `measurements`."""
    job = station.prepare(order_for("healthy"))
    job.stop()
    pattern = job.run()[0].start
    with station.database.writing() as connection:
        for row in map(dict, rows):
            fault, measurements = row.pop("fault", None), row.pop("measurements", {})
            verdict = Verdict.FAIL if fault else Verdict.PASS
            start = replace(pattern, **{"id": (id := new_test_id()), "serial": id, **row})
            connection.execute(tests.insert(), vars(start))
            result = Result(
                start, Judgement(verdict, fault, measurements=measurements), powered=True
            )
            insert_finished(connection, settled(connection, result), None)

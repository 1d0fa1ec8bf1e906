"""Stations that share a plant database."""

from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from config.settings import load_settings
from station.plant.connection import Plant
from station.plant.delivery import deliver
from station.records.entries import new_test_id
from station.records.journal import insert_finished
from station.records.schema import tests
from station.rig import build_rig
from station.service import Station
from tests.station.plant.postgres import PASSWORD, Postgres, programs_folder
from tests.support import order_for


class Site:
    def __init__(self, server, folder, resources):
        self.server, self.database = server, server.new_database()
        self._folder, self._resources, self._count = folder, resources, 0

    def settings(self):
        return f'[plant]\naddress = "{self.server.address(self.database)}"\n'

    def configure(self, home, name="line"):
        home.mkdir(exist_ok=True)
        (home / "plant.password").write_text(PASSWORD + "\n")
        text = f'name = "{name}"\n[simulator]\nseed = 1\n{self.settings()}'
        (home / "station.toml").write_text(text)
        return load_settings(home)

    def station(self, name="line", home=None, real_time=False):
        self._count += 1
        settings = self.configure(home := home or self._folder / str(self._count), name)
        station = Station(home, settings, build_rig(settings, real_time))
        return self._resources.enter_context(station)

    def plant(self, station):
        return self._resources.enter_context(closing(Plant(station.home, station.settings)))

    def forward(self, *stations):
        for station in stations:
            with closing(Plant(station.home, station.settings)) as plant:
                while deliver(plant, station.database, station.settings.name):
                    pass

    def rows(self, statement, *values):
        return self.server.execute(self.database, statement, values or None)

    def count(self, table):
        return self.rows(f"SELECT count(*) FROM {table}")[0][0]


@pytest.fixture(scope="session")
def postgres():
    if programs_folder() is None:
        pytest.skip(
            "PostgreSQL is not installed: initdb is neither on PATH nor where Debian has it"
        )
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def site(postgres, tmp_path):
    with ExitStack() as resources:
        yield (made := Site(postgres, tmp_path, resources))
    postgres.start()
    postgres.execute("postgres", f"DROP DATABASE {made.database} WITH (FORCE)")


def run_motor(station, load="healthy", serial=""):
    return station.prepare(replace(order_for(load), scans={1: serial})).run()[0]


def add_copies(database, result, count, recording=None, **changes):
    """Further records like a real one, without the time that testing takes."""
    copies = []
    with database.writing() as connection:
        for _ in range(count):
            test_id = new_test_id()
            own = {"id": test_id, "serial": test_id[-12:], "started_at": datetime.now(UTC)}
            copies.append(copy := replace(result, start=replace(result.start, **own | changes)))
            connection.execute(tests.insert(), vars(copy.start))
            insert_finished(connection, copy, recording, step_a=None)
    return copies

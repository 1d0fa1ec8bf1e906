from dataclasses import replace

import pytest

from config.recipe import Limit, load_recipe
from config.settings import DaqSettings
from models.model_file import model_bytes
from station.acceptance import needs_acceptance
from station.active_model import ActiveModel
from station.admin import audit
from station.admin.editing import save_recipe, versions
from station.admin.library import Library
from station.admin.live import live_model
from station.admin.releasing import release, rollback
from station.plant import forwarder, forwarding
from station.plant.releases import Follower, publish
from station.records.ownership import opened_records
from tests.fakes.failures import fails_with
from tests.station.plant.postgres import eventually
from tests.station.plant.site import run_motor
from tests.support import PASSWORD, administrator, cli, codes


class Publisher:
    def __init__(self, site, model):
        self.station, self._model = site.station("office"), replace(model, demonstration=False)
        self.session, self._plant = administrator(self.station.database), site.plant(self.station)
        self.library = Library(self.station.database, "dc-motor", real_daq=False)

    def release(self, name, **changes):
        model = replace(self._model, trained_on=(name,), **changes)
        held = ActiveModel(model, model_bytes(model), name)
        release(self.session, self.library, self.station.recipe, held, name, "better")
        self.publish()
        return held

    def publish(self):
        station = self.station
        return publish(self.session, station.home, station.settings, self._plant, "dc-motor", "why")

    def limit(self, high_a):
        recipe = self.station.recipe.model_copy(
            update={"limits": {"running_a": Limit(high=high_a)}}
        )
        save_recipe(self.session, self.station.home, self.library, recipe, "tighter")
        return recipe


@pytest.fixture
def office(site, demonstration):
    return Publisher(site, demonstration)


@pytest.fixture
def line(site):
    return site.station()


def follower_of(site, station, real_daq=False):
    daq = DaqSettings(kind="nidaqmx" if real_daq else "simulated")
    settings = station.settings.model_copy(update={"daq": daq})
    return Follower(station.home, settings, site.plant(station), station.database)


def live_name(station):
    live = live_model(station.database, "dc-motor")
    return live and live.name


def test_a_running_station_takes_up_a_release_between_tests(office, line, monkeypatch):
    monkeypatch.setattr(forwarder, "EVERY_S", 0.05)
    with forwarding(line.home, line.settings, line.database):
        assert run_motor(line).start.demonstration
        recipe, held = office.limit(9), office.release("A")
        eventually(lambda: live_name(line) == "A")
        start = run_motor(line).start
    assert (start.model_checksum, start.recipe_digest) == (held.checksum, recipe.digest)
    assert versions(line.database, "dc-motor")[-1].engineer == "admin at office"
    noted = {each.topic for each in audit.entries(line.database) if "office" in each.engineer}
    assert noted == {"model", "release", "recipe"}


def test_rollbacks_spread_when_published_and_a_local_one_stands(site, office, line):
    follower = follower_of(site, line)
    for name in "AB":
        office.release(name)
        assert [each.name for each in follower.fetch()] == [name]
    assert follower_of(site, office.station).fetch() == []
    rollback(administrator(line.database), "dc-motor", "not here")
    assert (follower.fetch(), live_name(line)) == ([], "A")
    for name in ("A", None):
        rollback(office.session, "dc-motor", "worse")
        assert office.publish() == name
        follower.fetch()
        assert live_name(line) == name


def test_the_simulator_changes_nothing_at_a_real_daq(site, office, line):
    follower = follower_of(site, line, real_daq=True)
    office.release("real", simulated=False, rig="office: Dev1")
    office.release("simulated")
    for _ in range(2):
        follower.fetch()
        assert live_name(line) == "real"
        rollback(office.session, "dc-motor", "trying it out")
    office.publish()
    follower.fetch()
    assert needs_acceptance(line.database, live_model(line.database, "dc-motor"), "line: Dev1")


@pytest.mark.parametrize(
    ("table", "damage", "code"),
    [
        ("models", "content = set_byte(content, 99, 255 - get_byte(content, 99))", "model_damaged"),
        ("publications", "model_checksum = 'none such'", "model_damaged"),
        ("publications", "recipe = replace(recipe, '9.0', '99.0')", "plant_release_damaged"),
        ("publications", "recipe = '{'", "plant_release_damaged"),
        ("publications", "simulated = false", "model_simulated"),
    ],
)
def test_a_damaged_publication_leaves_the_station_as_it_was(
    site, office, line, table, damage, code
):
    follower = follower_of(site, line, real_daq=True)
    office.release("A", simulated=False)
    follower.fetch()
    office.limit(9)
    office.release("B", simulated=code == "model_simulated")
    site.rows(f"ALTER TABLE {table} DISABLE TRIGGER append_only; UPDATE {table} SET {damage}")
    (fetched,) = follower.fetch()
    assert codes(fetched.refusal) == ["plant_release_refused", code]
    assert (live_name(line), load_recipe("dc-motor", line.home).limits) == ("A", {})
    assert (follower.fetch(), follower.refusals) == ([], fetched.refusal)
    assert audit.entries(line.database)[0].after == "refused"
    office.release("C", simulated=False)
    follower.fetch()
    assert (live_name(line), follower.refusals) == ("C", ())


def test_publishing_needs_a_release_and_an_engineer(office):
    with fails_with("nothing_to_publish"):
        office.publish()
    office.session.end()
    with fails_with("signed_out"):
        office.publish()


def test_the_commands_fetch_and_publish(site, office, home, monkeypatch):
    office.release("A")
    site.configure(home)
    assert cli("plant", "fetch").out == "Took up dc-motor with A.\n"
    assert "nothing new" in cli("plant", "fetch").out
    with opened_records(home) as database:
        administrator(database)
    monkeypatch.setenv("MOTOR_STATION_PASSWORD", PASSWORD)
    assert cli("plant", "publish", "--reason", "again", "--user", "admin").status == 0
    assert site.rows("SELECT station FROM publications ORDER BY number") == [("office",), ("line",)]

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text

from config.reasons import Verdict, reason
from config.settings import load_settings
from station.admin import labelling
from station.plant import batches, delivery, forwarder, forwarding, layout
from station.plant.outbox import (
    Marks,
    awaiting_forwarding,
    keep_outbox,
    note_marks,
    running_test,
    waiting_tests,
)
from station.quality.capability import capabilities
from station.quality.drift import drift_in
from station.quality.retests import clear_motor
from station.quality.scope import Scope
from station.quality.yields import first_pass_yields
from station.records.entries import Purpose, Source, new_test_id
from station.records.history import Search, results, stored_model, stored_recording
from station.records.journal import note_started
from station.records.motors import Motor, past_of
from station.records.retention import remove_old_waveforms
from tests.fakes.failures import fails_with
from tests.station.plant.postgres import PASSWORD, eventually
from tests.station.plant.site import add_copies, run_motor
from tests.support import administrator, cli, stored


def awaiting(station):
    with station.database.reading() as connection:
        return connection.scalars(awaiting_forwarding()).all()


def test_the_plant_reads_like_the_station(site):
    station = site.station()
    good, bad = run_motor(station, serial="007"), run_motor(station, "loud_noise", "=1+1")
    labelling.set_label(administrator(station.database), station.recipe, [bad.start.id], "rattle")
    add_copies(station.database, good, 320)
    site.forward(station)
    plant, scope = site.plant(station), Scope(Source.SIMULATED)

    assert list(results(plant, Search())) == stored(station)
    assert stored_model(plant, good.start.model_checksum) == station.active.content
    here, there = (stored_recording(each, bad.start.id) for each in (station.database, plant))
    assert (here.samples == there.samples).all()
    assert site.rows("SELECT label, engineer FROM labels") == [("rattle", "admin")]
    for figure in (
        lambda records: first_pass_yields(records, scope, station.settings.shift_starts).pareto(),
        lambda records: drift_in(records, scope).baseline_motors,
        lambda records: capabilities(records, scope, station.recipe, None)["inrush_a"].mean,
    ):
        assert figure(plant) == figure(station.database)
    with fails_with("plant_failed", "read-only"), plant.reading() as connection:
        connection.execute(text("INSERT INTO layouts VALUES (9)"))
    with fails_with("plant_failed", "append-only"), plant.writing() as connection:
        connection.execute(text("DELETE FROM outcomes"))


def test_eight_stations_lose_and_double_nothing_when_the_server_is_killed(site, monkeypatch):
    monkeypatch.setattr(batches, "TESTS_A_BATCH", 10)
    monkeypatch.setattr(forwarder, "RETRY_S", 0.1)
    monkeypatch.setattr(forwarder, "EVERY_S", 0.1)
    stations = [site.station(f"line {number % 7}") for number in range(8)]  # two share a name
    for station in stations:
        add_copies(station.database, run_motor(station), 100)
    with ExitStack() as links:
        forwarders = [
            links.enter_context(forwarding(each.home, each.settings, each.database))
            for each in stations
        ]
        eventually(lambda: any(0 < each.state.waiting < 90 for each in forwarders))
        site.server.kill()
        eventually(lambda: all(each.state.reached is False for each in forwarders))
        assert sum(waiting_tests(each.database) for each in stations) > 0
        meanwhile = [run_motor(station, "locked_rotor") for station in stations]
        assert {result.judgement.verdict for result in meanwhile} == {Verdict.FAIL}
        site.server.start()
        eventually(lambda: not any(map(awaiting, stations)))

    made = [(r.start.id, r.judgement.verdict) for station in stations for r in stored(station)]
    assert len(made) == 8 * 102
    assert sorted(
        site.rows("SELECT id, verdict FROM tests JOIN outcomes ON id = test_id")
    ) == sorted(made)
    assert [site.count(table) for table in ("tests", "waveforms", "holds")] == [len(made), 16, 8]


def test_a_batch_whose_mark_was_lost_is_not_doubled(site):
    station = site.station()
    failed = run_motor(station, "locked_rotor")
    labelling.set_label(administrator(station.database), station.recipe, [failed.start.id], "jam")
    for _ in range(2):
        note_marks(station.database, Marks())
        with ThreadPoolExecutor(2) as both:
            list(both.map(site.forward, [station, station]))
    assert {site.count(each) for each in ("tests", "outcomes", "waveforms", "holds", "labels")} == {
        1
    }


def test_a_restored_station_goes_on_with_numbers_that_it_has_used_before(site, tmp_path):
    station = site.station()
    run_motor(station, "locked_rotor")
    site.forward(station)
    (restored := tmp_path / "restored").mkdir()
    with station.database.reading() as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(restored / "station.db"),))
    for each in (station, site.station(home=restored)):
        run_motor(each, "locked_rotor")
        site.forward(each)
    assert [site.count(table) for table in ("tests", "waveforms", "holds")] == [3, 3, 3]


def test_a_server_restored_from_an_older_backup_gets_back_what_it_lost(site):
    station = site.station()
    run_motor(station)
    site.forward(station)
    backup = site.server.new_database(f"TEMPLATE {site.database}")
    run_motor(station)
    site.forward(station)
    site.server.execute("postgres", f"DROP DATABASE {site.database} WITH (FORCE)")
    site.server.execute("postgres", f"ALTER DATABASE {backup} RENAME TO {site.database}")
    assert site.count("tests") == 1
    site.forward(station)
    assert (site.count("tests"), site.count("waveforms")) == (2, 2)


def test_no_odd_record_holds_up_the_rest(site):
    station = site.station()
    good = run_motor(station)
    note_started(station.database, [replace(good.start, id=new_test_id())])  # never finished
    add_copies(station.database, good, 1, purpose=Purpose.IMPORT)
    odd = replace(good.judgement, measurements={"inrush_a": float("nan")})
    odd = replace(odd, reasons=(reason("unexpected_error", detail="\0\udc80é"),))
    lot = "\0" + "".join(new_test_id() for _ in range(500))
    add_copies(station.database, replace(good, judgement=odd), 1, lot=lot, serial="電機")
    last = run_motor(station)
    site.forward(station)
    serials = site.rows("SELECT serial FROM tests ORDER BY number")
    assert serials == [(good.start.serial,), ("電機",), (last.start.serial,)]
    assert waiting_tests(station.database) == 0


def test_a_motor_is_held_in_the_plant_until_every_station_has_cleared_it(site):
    first, second = site.station(), site.station()
    for station in (first, second):
        motor = Motor.of(run_motor(station, "locked_rotor", "A").start)
    for station, still_held in ((second, True), (first, False)):
        clear_motor(administrator(station.database), motor, "repaired")
        site.forward(first, second)
        with site.plant(first).reading() as connection:
            assert past_of(connection, motor).held is still_held
    run_motor(first, "locked_rotor", "A")
    site.forward(first)
    assert all(result.held for result in results(site.plant(first), Search(serial="A")))


def test_the_production_view_has_only_measured_motors(site):
    station = site.station()
    add_copies(station.database, run_motor(station), 1, source=Source.MEASURED, serial="real")
    site.forward(station)
    assert site.rows("SELECT serial, cleared FROM production") == [("real", True)]


def test_retention_waits_for_the_plant(site):
    station = site.station()
    good = run_motor(station)
    recording = stored_recording(station.database, good.start.id)
    long_ago = datetime.now(UTC) - timedelta(days=9)
    add_copies(station.database, good, 1, recording, started_at=long_ago)
    assert awaiting(station) == []
    keep_outbox(station.database, wanted=True)
    assert len(awaiting(station)) == 2
    assert remove_old_waveforms(station.database, 1) == 0
    delivery.deliver(site.plant(station), station.database, "line", with_waveforms=False)
    assert remove_old_waveforms(station.database, 1) == 0
    site.forward(station)
    assert remove_old_waveforms(station.database, 1) == 1
    run_motor(station)
    keep_outbox(station.database, wanted=False)
    assert awaiting(station) == []


def test_a_server_that_never_answers_keeps_nobody_waiting(open_station, monkeypatch):
    monkeypatch.setattr(forwarder, "LAST_TRY_S", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"postgresql://station@127.0.0.1:{mute.getsockname()[1]}/plant?connect_timeout=60"
        station = open_station(f'[simulator]\nseed = 1\n[plant]\naddress = "{address}"')
        with forwarding(station.home, station.settings, station.database) as link:
            assert run_motor(station).clears_motor
        assert link.state.reached is None
    eventually(lambda: link.state.reached is False)
    assert len(awaiting(station)) == 1


def test_a_test_that_never_ends_delays_the_forwarder_but_does_not_stop_it(site, monkeypatch):
    monkeypatch.setattr(forwarder, "GIVE_WAY_S", 0.1)
    station = site.station()
    done = run_motor(station)
    assert running_test(station.database) is None
    note_started(station.database, [start := replace(done.start, id=new_test_id())])
    assert running_test(station.database) == start.id
    with forwarding(station.home, station.settings, station.database):
        eventually(lambda: not awaiting(station))


def test_a_newer_or_unfit_database_is_left_alone(site):
    station = site.station()
    site.forward(station)
    site.rows("INSERT INTO layouts VALUES (2)")
    run_motor(station)
    with fails_with("plant_too_new"):
        site.forward(station)
    assert site.count("tests") == 0
    site.database = site.server.new_database("TEMPLATE template0 ENCODING LATIN1")
    with fails_with("plant_not_unicode"):
        site.forward(site.station())


def test_the_documented_columns_are_the_layouts(request):
    page = (request.config.rootpath / "docs/plant.md").read_text(encoding="utf-8")
    for table in layout.metadata.tables.values():
        (line,) = (line for line in page.splitlines() if line.startswith(f"| `{table.name}` |"))
        assert [name for name in table.columns.keys() if f"`{name}`" not in line] == []  # noqa: SIM118


def test_the_commands_forward_earlier_records_and_never_show_the_password(site, home, caplog):
    assert "no plant database" in cli("plant", "status").err
    cli("run", "--fault", "healthy")
    site.configure(home)
    (home / "plant.password").write_text(f"not {PASSWORD}")
    refused = cli("plant", "status", "--json")
    assert (refused.status, refused.objects[0]["waiting"]) == (2, {"tests": 1, "waveforms": 1})
    assert "authentication failed" in refused.err
    site.configure(home)
    sent = cli("plant", "forward")
    assert (sent.status, site.count("waveforms")) == (0, 1)
    ran = cli("run", "--fault", "healthy")
    eventually(lambda: site.count("tests") == 2)
    shown = [each.out + each.err for each in (refused, sent, ran)] + [caplog.text]
    files = [path for path in home.rglob("*") if path.is_file() and path.name != "plant.password"]
    assert not any(PASSWORD in each for each in shown)
    assert not any(PASSWORD.encode() in path.read_bytes() for path in files)


def test_libpqs_own_password_serves_too(site, monkeypatch):
    station = site.station()
    (station.home / "plant.password").unlink()
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    run_motor(station)
    site.forward(station)
    assert site.count("tests") == 1


@pytest.mark.parametrize(
    "text",
    [
        '[plant]\naddress = "postgresql://station:hush@127.0.0.1/plant"',
        '[plant]\naddress = "postgresql://station:123/hush@127.0.0.1/plant"',
        '[plant]\naddress = "postgresql://127.0.0.1/plant?password=hush"',
        '[plant]\naddress = "postgresql://127.0.0.1/plant?pwd=hush"',
        '[plc]\naddress = "postgresql://station:hush@127.0.0.1/plant"',
        '[plant]\naddress = "postgresql://127.0.0.1/plant?sslmode=require&sslpassword=hush"',
        '[plant]\naddress = "host=127.0.0.1 password=hush"',
        '[plant]\naddress = ["postgresql://station:hush@127.0.0.1/plant"]',
        '[plant]\npassword = "hush"',
        'plant = "postgresql://station:hush@127.0.0.1/plant"',
    ],
)
def test_a_password_in_the_settings_is_refused_unechoed(home, text):
    (home / "station.toml").write_text(text)
    ran = cli("run")
    assert ran.status == 2
    assert "hush" not in ran.err + ran.out


def test_an_address_may_have_options(home):
    address = "postgresql://line-1@[::1]:5433/plant?sslmode=verify-full&sslrootcert=C:/ca.pem"
    (home / "station.toml").write_text(f'[plant]\naddress = "{address}"')
    assert load_settings(home).plant.address == address


def test_a_station_on_its_own_loads_neither_library():
    script = (
        "import sys, station.cli.plant, station.gui.plant_links, station.plc.headless;"
        "print({'psycopg', 'pymodbus'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_new_plant_reads_as_an_empty_one(site):
    with site.plant(site.station()).reading() as connection:
        assert connection.scalar(text("SELECT count(*) FROM tests")) == 0

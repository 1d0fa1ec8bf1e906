import json
import random
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import select

from config.settings import StorageSettings
from station.admin.labelling import set_label
from station.quality import admission
from station.records import disk, retention
from station.records.backup import back_up, restore
from station.records.entries import Purpose
from station.records.history import Search, results, stored_recording
from station.records.logbooks import outbox
from station.records.ownership import opened_records
from station.records.schema import tests, waveforms
from tests.fakes.failures import fails_with
from tests.station.quality.killing import audit_after_kills, run_and_kill
from tests.station.quality.line import run_one, store, write_recipe
from tests.support import PROGRAM, administrator, cli, codes, stored


def test_no_printed_verdict_is_lost_to_a_kill(home):
    rng = random.Random(0)
    printed = [line for _ in range(3) for line in run_and_kill(home, rng)]
    assert audit_after_kills(home, printed)["printed"] >= 3


@pytest.mark.skipif(sys.platform == "win32", reason="a process's files cannot be limited there")
def test_when_the_system_refuses_to_write_no_verdict_is_given_without_its_record(home):
    import resource

    assert cli("run", "--fault", "healthy").status in (0, 1)
    size = (home / "station.db").stat().st_size + 200_000
    ran = subprocess.run(
        [*PROGRAM, "run", "--count", "12", "--json"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    printed = [json.loads(line) for line in ran.stdout.splitlines()]
    assert (ran.returncode, codes(printed[-1]["reasons"])) == (2, ["records_failed"])
    judged = [line for line in printed if line["verdict"] != "ERROR"]
    assert judged
    with opened_records(home) as database:
        assert all(stored_recording(database, line["id"]) for line in judged)
    assert all(line in cli("history", "--json").objects for line in judged)


def test_days_left_follow_the_pace_and_the_reserve(station, monkeypatch):
    monkeypatch.setattr(disk, "_free_bytes", lambda database: 506 * disk.MB)
    assert disk.disk_use(station.database, StorageSettings()).days_left is None
    now = datetime.now(UTC)
    store(station, [{"started_at": now - timedelta(days=n / 100)} for n in range(1, 200)])
    use = disk.disk_use(station.database, StorageSettings())
    assert use.days_left == pytest.approx(10, rel=0.05)  # 6 MB, at 100 tests of 6 kB a day
    assert codes(use.warnings) == ["disk_filling"]
    assert cli("storage", "--json").objects[0]["keep_waveforms_days"] is None


def kept(station):
    with station.database.reading() as connection:
        return sorted(connection.scalars(select(tests.c.serial).join(waveforms)))


def test_retention_takes_only_old_plain_passes_that_the_plant_has(station, home, monkeypatch):
    class LastYear(datetime):
        @classmethod
        def now(cls, zone=UTC):
            return datetime.now(zone) - timedelta(days=365)

    with monkeypatch.context() as past:
        past.setattr(admission, "datetime", LastYear)
        plain, labelled = (
            [run_one(station, f"plain{n}") for n in range(2)],
            run_one(station, "labelled"),
        )
        run_one(station, "held")
        run_one(station, "held", "short_circuit")
        run_one(station, "error", "lost_samples")
        run_one(station, "collected", purpose=Purpose.COLLECTION)
        run_one(station, "unsent")
    run_one(station, "young")
    set_label(administrator(station.database), station.recipe, [labelled.start.id], "healthy")
    with station.database.writing() as connection:
        connection.execute(outbox.insert(), {"tests": 7, "waveforms": 7, "holds": 0, "labels": 0})
    before = stored(station)
    monkeypatch.setattr(retention, "BATCH", 1)
    assert retention.remove_old_waveforms(station.database, 30) == len(plain)
    assert kept(station) == ["collected", "error", "held", "held", "labelled", "unsent", "young"]
    assert stored(station) == before
    with closing(sqlite3.connect(home / "station.db")) as outsider:
        outsider.execute("INSERT INTO removed_waveforms VALUES (?, 0)", [labelled.start.id])
        for test in (labelled, before[-1]):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                outsider.execute("DELETE FROM waveforms WHERE test_id = ?", [test.start.id])


def test_a_backup_during_tests_restores_onto_a_clean_machine(station, home, tmp_path, monkeypatch):
    write_recipe(home, "[retests]\nattempts = 2", "pump")
    (home / "plant.password").write_text("secret")
    run_one(station, "BAD", "loud_noise")
    with ThreadPoolExecutor(1) as line:
        testing = line.submit(lambda: [run_one(station, f"M{n}") for n in range(8)])
        archive = back_up(station.database, tmp_path / "backups")
        assert all(each.clears_motor for each in testing.result())
    assert list(archive.parent.iterdir()) == [archive]

    monkeypatch.setenv("MOTOR_STATION_HOME", str(clean := tmp_path / "clean"))
    assert cli("restore", archive).status == 0
    assert not (clean / "plant.password").exists()
    for name in ("station.toml", "recipes/pump.toml"):
        assert (clean / name).read_bytes() == (home / name).read_bytes()
    audit_after_kills(clean, [stored(station)[0].to_json()])
    assert cli("run", "--serial", "BAD", "--fault", "healthy", "--json").objects[0]["held"]


def test_a_restore_is_guarded_and_destroys_nothing(station, home, tmp_path):
    run_one(station, "M1")
    archive = back_up(station.database, tmp_path / "b.zip")
    with fails_with("station_running"):
        restore(archive, home, "why", administrator)
    run_one(station, "M2")
    station.__exit__()
    assert cli("restore", archive, "--reason", "why").status == 2

    damaged = bytearray(archive.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (tmp_path / "damaged.zip").write_bytes(damaged)
    with zipfile.ZipFile(tmp_path / "foreign.zip", "w") as foreign:
        foreign.writestr("station.db", "")
    for name in ("damaged.zip", "foreign.zip"):
        with fails_with("backup_damaged"):
            restore(tmp_path / name, home, "why", administrator)

    aside = restore(archive, home, "why", administrator)
    for folder, serials in ((home, ["M1"]), (aside, ["M1", "M2"])):
        with opened_records(folder) as database:
            assert [each.start.serial for each in results(database, Search())] == serials


def test_a_restore_that_fails_halfway_puts_everything_back(station, home, tmp_path, monkeypatch):
    def as_on_windows(path, target, rename=Path.rename):
        if path == home / "recipes":
            raise PermissionError(13, "a file in it is open")
        return rename(path, target)

    write_recipe(home, "")
    archive = back_up(station.database, tmp_path / "b.zip")
    run_one(station, "M1")
    station.__exit__()
    monkeypatch.setattr(Path, "rename", as_on_windows)
    with fails_with("restore_failed"):
        restore(archive, home, "why", administrator)
    assert (home / "station.toml").exists()
    assert [each["serial"] for each in cli("history", "--json").objects] == ["M1"]


def test_a_ruined_database_is_restored_over_but_a_newer_backup_is_refused(home, tmp_path):
    with opened_records(tmp_path / "other") as database:
        sound = back_up(database, tmp_path / "sound.zip")
        with database.writing() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        newer = back_up(database, tmp_path / "newer.zip")
    (home / "station.db").write_text("ruined " * 100)
    assert "newer release" in cli("restore", newer).err
    assert (home / "station.db").read_text().startswith("ruined")
    assert cli("restore", sound).status == cli("history").status == 0

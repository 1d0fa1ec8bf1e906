import sqlite3
import zlib
from contextlib import closing
from datetime import UTC, datetime, time

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sqlalchemy import event, func, select

from config.reasons import Verdict
from station.records import schema
from station.records.database import Database
from station.records.journal import note_started
from station.records.ownership import opened_records, owning
from station.records.waveforms import on_steps, packed, unpacked
from station.shifts import shift_start
from tests.fakes.failures import fails_with
from tests.support import codes, order_for, stored


def test_the_migrations_make_the_schema(station):
    with station.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_rows_cannot_be_changed_or_removed(station, home):
    station.prepare(order_for("loud_noise")).run()
    with closing(sqlite3.connect(home / "station.db")) as outsider:
        for statement in ("UPDATE outcomes SET verdict = 'PASS'", "DELETE FROM tests"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                outsider.execute(statement)


def test_a_newer_database_is_refused_untouched(home):
    with opened_records(home) as database, database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = (home / "station.db").read_bytes()
    with fails_with("records_too_new"), opened_records(home):
        pass
    assert (home / "station.db").read_bytes() == before


def test_a_foreign_file_is_named_and_kept(home):
    (home / "station.db").write_text("not a database " * 100)
    with fails_with("records_failed", "station.db"), opened_records(home):
        pass
    assert (home / "station.db").read_text().startswith("not a database")


def test_an_unfinished_test_is_aborted_by_the_next_launch_but_not_by_a_reader(open_station, home):
    station = open_station()
    note_started(station.database, station.prepare(order_for("healthy")).starts)
    with opened_records(home):
        assert stored(station) == []
    (record,) = stored(open_station())
    assert (record.judgement.verdict, codes(record.judgement.reasons)) == (
        "ABORTED",
        ["station_died"],
    )


def test_two_stations_cannot_share_a_folder(station, home):
    with fails_with("station_running"), owning(home, wait_s=0):
        pass


def test_a_full_disk_makes_the_test_an_error(station):
    def no_more_pages(connection):
        pages = connection.exec_driver_sql("PRAGMA page_count").scalar()
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    event.listen(station.database._engine, "engine_connect", no_more_pages)
    (result,) = station.prepare(order_for("healthy")).run()
    assert (result.judgement.verdict, codes(result.judgement.reasons)) == (
        "ERROR",
        ["records_failed"],
    )
    assert "full" in str(result.judgement.reasons[0])
    assert [each.judgement.verdict for each in stored(station)] == [Verdict.ERROR]


def test_a_16_bit_waveform_takes_under_50_kb(station):
    station.prepare(order_for("loud_noise")).run()
    with station.database.reading() as connection:
        assert connection.scalar(select(func.length(schema.waveforms.c.samples))) < 30_000


@given(
    arrays(float, st.integers(1, 200), elements=st.floats() | st.floats(-50, 50)),
    st.none() | st.floats(1e-6, 1),
    st.booleans(),
)
def test_any_waveform_comes_back_exactly(samples, step, rounded):
    if rounded:
        samples = on_steps(samples.clip(-1e9, 1e9), step)
    assert np.array_equal(unpacked(*packed(samples, step)), samples, equal_nan=True)


def test_a_waveform_is_a_plain_zlib_stream_of_byte_planes():
    samples, planes = np.array([0.5, 0, 100]), bytes([2, 1, 144, 0, 0, 1, *[0] * 6])
    assert zlib.decompress(packed(samples, 0.5)[0]) == planes
    assert np.array_equal(unpacked(zlib.compress(planes), 0.5), samples)


def test_a_folder_with_an_odd_name_works(tmp_path):
    database = Database(tmp_path / "100% ?测试 #1")
    database.open()
    database.close()
    assert database.path.is_file()


@given(st.datetimes(datetime(2020, 1, 1), datetime(2040, 1, 1), timezones=st.just(UTC)))
def test_every_moment_lies_in_a_shift(moment):
    starts = (time(6), time(14), time(22))
    began = shift_start(moment, starts)
    assert began.time() in starts
    assert 0 <= (moment - began).total_seconds() < 9 * 3600

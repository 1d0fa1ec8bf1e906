import csv
import json

import openpyxl
import pytest

from config.reasons import error
from station.admin.labelling import set_label
from station.quality import tables
from station.quality.retests import clear_motor
from station.records.entries import Source
from tests.station.quality.line import motor, run_one, store
from tests.support import administrator, cli, stored

SERIALS = ["=1+1", "007", "1E5", "3-4", "MAR1", "@x", "1234567890123456", "1200", "M-7", '电机,"1']


@pytest.fixture
def awkward(station):
    store(station, [{"serial": s, "lot": "+L", "measurements": {"inrush_a": 3.5}} for s in SERIALS])


def exported(path):
    assert cli("export", path, "--lot", "+L").status == 0
    return path


def test_csv_marks_what_a_spreadsheet_would_change(awkward, tmp_path):
    with exported(tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["serial"] for row in rows] == [f"'{each}" for each in SERIALS[:7]] + SERIALS[7:]
    assert (rows[0]["lot"], rows[0]["inrush_a"]) == ("'+L", "3.5")


def test_xlsx_has_text_cells_and_runs_on_into_further_sheets(awkward, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "SHEET_ROWS", 5)
    book = openpyxl.load_workbook(exported(tmp_path / "t.xlsx"))
    rows = [row for sheet in book for row in sheet.iter_rows(min_row=2)]
    assert len(book.worksheets) == 3
    assert [(row[0].value, row[0].data_type) for row in rows] == [(each, "s") for each in SERIALS]
    assert rows[0][tables.COLUMNS.index("inrush_a")].value == 3.5


def test_json_is_exact_and_a_failed_export_leaves_nothing(awkward, tmp_path):
    rows = json.loads(exported(tmp_path / "t.json").read_text(encoding="utf-8"))
    assert [(row["serial"], row["held"]) for row in rows] == [(each, False) for each in SERIALS]
    assert "xlsx" in cli("export", tmp_path / "t.doc").err
    (tmp_path / "folder.csv").mkdir()
    assert cli("export", tmp_path / "folder.csv").status == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder.csv", "t.json"]


@pytest.mark.parametrize("format", ["lvm", "tdms", "wav", "csv"])
def test_recordings_read_back_to_the_same_verdicts(station, tmp_path, format):
    first = run_one(station, "=1+1")
    set_label(administrator(station.database), station.recipe, [first.start.id], "healthy")
    for load in ("loud_noise", "short_circuit", "empty_nest", "low_supply", "lost_samples"):
        run_one(station, "", load)

    def failing():
        raise error("may_be_powered")

    station.rig.daq.disarm = failing  # a whole, good waveform, and yet an ERROR
    run_one(station, "M9")
    assert cli("export", tmp_path, "--format", format).status == 0
    expected = [(each.judgement.verdict, each.judgement.fault) for each in stored(station)]
    assert expected[-1] == ("ERROR", None)
    assert [
        (e["verdict"], e["fault"]) for e in cli("judge", tmp_path, "--json").objects
    ] == expected
    with (tmp_path / "manifest.csv").open(newline="") as file:
        rows = [(row["motor"], row["label"], row["rig"]) for row in csv.DictReader(file)]
    assert rows[:2] == [("'=1+1", "healthy", "simulator"), ("", "", "simulator")]


def test_certificates_say_where_each_motor_stands(station, tmp_path):
    def certificate(*subject):
        ran = cli("certificate", *subject, "--out", tmp_path / "c.html")
        return ran.err if ran.status else (tmp_path / "c.html").read_text(encoding="utf-8")

    run_one(station, "<b>1", lot="L")
    run_one(station, "M2", lot="L")
    store(station, [{"serial": "REAL", "lot": "L", "source": Source.MEASURED}])
    page = certificate("--serial", "<b>1")
    assert all(
        text in page for text in ("&lt;b&gt;1 (dc-motor) has passed", "SIMULATION", "Inrush")
    )
    assert "All 2 motors passed" in certificate("--lot", "L")
    run_one(station, "M2", "loud_noise", lot="returns")
    run_one(station, "M2", lot="returns")
    assert "is HELD" in certificate("--serial", "M2")
    assert "1 of 2 motors have not passed" in certificate("--lot", "L")
    clear_motor(administrator(station.database), motor("M2"), "new brushes")
    assert "cleared by admin: new brushes" in certificate("--lot", "L")
    assert "never tested" in certificate("--serial", "REAL")
    assert "No motor" in certificate("--lot", "K")
    assert "either" in certificate()

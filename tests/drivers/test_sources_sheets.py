"""Label sheets as people save them."""

import csv
import io
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.reasons import StationError
from config.recipe import load_recipe
from drivers.sheets import MAX_BYTES, is_sheet
from drivers.sources import list_source
from tests.drivers.formats.made_files import saved

RECIPE = load_recipe()
MEANING = [("healthy", "007", 12_000, 0.5), ("loud noise", "电机二", 10_000, 2.25)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets") / "Lot 4"
    (folder / "合格").mkdir(parents=True)
    for name in ("合格/电机一.npy", "b.npy"):
        np.save(folder / name, np.ones(5))
    return folder


def meaning(sheet):
    return [
        (each.label, each.motor, each.load().rate_hz, each.load().samples[0])
        for each in list_source([sheet], RECIPE)
    ]


def mistakes(folder, text):
    found = []
    for example in list_source([saved(folder, text, "sheet.csv")], RECIPE, rate_hz=1000):
        try:
            example.load()
        except StationError as failure:
            found += [(each.code, each.values["line"]) for each in failure.reasons if str(each)]
    return found


@given(
    separator=st.sampled_from(",;\t"),
    decimal=st.sampled_from(".,"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gbk"]),
    title=st.sampled_from(
        [[], [["File:", "lot4"]], [["Motor files, March; line 2"], []], [["电机测试", "", ""]]]
    ),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    pad=st.sampled_from(["", " ", "\u3000"]),
    slash=st.sampled_from("/\\"),
    order=st.permutations(range(6)),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_saved_form_means_the_same(
    folder, separator, decimal, encoding, title, case, pad, slash, order, quoting, line_end
):
    rows = [
        [*map(case, ["file", "label", "motor", "rate_hz", "scale", "remark"])],
        [f"合格{slash}电机一.npy", case("healthy"), "007", "12000", f"0{decimal}5", "a, b; c"],
        [""] * 6,
        [case("b.npy"), case("loud  noise"), "电机二", "1e4", f"2{decimal}25", ""],
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=line_end)
    writer.writerows([*title, *([pad + row[n] + pad for n in order] for row in rows), []])
    assert meaning(saved(folder, text.getvalue(), "labels.csv", encoding)) == MEANING


def test_a_workbook_with_a_cover_sheet(folder):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Report"])
    sheet = workbook.create_sheet()
    for row in (
        ["Lot 4"],
        [],
        [None, "File name", "Label", "Motor", "Rate (Hz)", "Scale", "Lot", "Simulated"],
        [None, "合格\\电机一.npy", "Healthy ", "007", 12_000.0, 0.5, 4.0, True],
        [],
        [None, "b.npy", "loud noise", "电机二", "10 kHz", "2,25", None, "no"],
    ):
        sheet.append(row)
    workbook.save(folder / "labels.xlsx")
    assert meaning(folder / "labels.xlsx") == MEANING
    examples = list_source([folder / "labels.xlsx"], RECIPE)
    assert [(each.lot, each.simulated) for each in examples] == [("4", True), (None, False)]


@pytest.mark.parametrize(
    "rate", ["12,000", "12.000", "12 000", "12'000", "12.000,0", "12,000.00 Hz"]
)
def test_grouped_rates(folder, rate):
    assert meaning(saved(folder, f"file;rate_hz\nb.npy;{rate}\n", "a.csv"))[0][2] == 12_000


def test_chinese_headings(folder):
    sheet = saved(folder, "文件名,标签,电机,采样率\nb.npy,异响,甲,8000\n", "标签.csv", "gbk")
    assert meaning(sheet) == [("异响", "甲", 8000, 1)]


def test_full_paths_from_another_pc(folder):
    text = "file\nD:\\Tests\\Lot 4\\b.npy\nD:\\Tests\\Lot 5\\合格\\电机一.npy\n"
    assert mistakes(folder, text) == [("row_file_missing", 3)]


def test_each_bad_row_is_named_by_its_line(folder):
    text = "Title\n\nfile,label\nb.npy,a\ngone.npy,a\n\n.\\B.npy,b\n,a\nb.npy,a,b\n"
    assert mistakes(folder, text) == [
        ("row_file_missing", 5),
        ("row_repeated", 7),
        ("row_without_file", 8),
        ("row_extra_cells", 9),
    ]


@pytest.mark.parametrize(
    ("column", "cell", "code"),
    [
        ("rate_hz", "fast", "row_not_a_number"),
        ("rate_hz", "1e999", "row_not_a_number"),
        ("rate_hz", "-5", "row_out_of_range"),
        ("scale", "0", "row_out_of_range"),
        ("scale", '"1,250"', "row_number_ambiguous"),
        ("simulated", "maybe", "row_not_yes_or_no"),
        ("flaws", "dropped", "row_bad_flaws"),
    ],
)
def test_bad_cells(folder, column, cell, code):
    assert mistakes(folder, f"file,{column}\nb.npy,{cell}\n") == [(code, 2)]


def test_one_file_may_be_listed_for_each_channel(tmp_path):
    np.savez(tmp_path / "nests.npz", left=np.ones(5), right=np.zeros(5))
    assert mistakes(tmp_path, "file,channel\nnests.npz,left\nnests.npz,right\n") == []


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("labels.csv", "name,label\nb.npy,healthy\n", "sheet_no_header"),
        ("labels.csv", "file,label,Label\nb.npy,healthy,loud\n", "sheet_column_twice"),
        ("labels.csv", "file,label\n", "source_empty"),
        ("manifest.csv", "", "file_empty"),
        ("labels.xlsx", "file,label\n", "sheet_damaged"),
    ],
)
def test_unusable_sheets(tmp_path, name, content, code):
    with pytest.raises(StationError, match=name) as raised:
        list_source([saved(tmp_path, content, name)], RECIPE)
    assert raised.value.reasons[0].code == code


def test_a_workbook_is_limited_by_its_unpacked_size(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/sharedStrings.xml", bytes(MAX_BYTES + 1))
    with pytest.raises(StationError, match="too large"):
        list_source([tmp_path / "a.xlsx"], RECIPE)


def test_a_preamble_that_names_a_file_is_no_sheet(tmp_path):
    assert not is_sheet(saved(tmp_path, "File,run1.csv\nLabel,\nTime,CH1\n0,1\n1,2\n"))

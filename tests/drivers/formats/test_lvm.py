import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.reasons import StationError
from drivers.formats import read_channels
from tests.drivers.formats.made_files import (
    flaw_codes,
    lvm_header,
    lvm_segment,
    refusal,
    saved,
    wave,
)

X_MODES = ["No", "One", "Multi"]
SPECIAL = "***Start_Special***\r\nPacket_Notes\r\n1.5\t2.5\r\n***End_Special***\r\n"
FIRST_ROW = 23  # the line of a made file's first samples


def lvm(columns, **style):
    return lvm_header(**style) + lvm_segment(columns, **style)


def read(folder, text, encoding="utf-8"):
    return read_channels(saved(folder, text, "run.lvm", encoding))


def with_line(text, line, change):
    lines = text.split("\r\n")
    lines[line - 1] = change(lines[line - 1])
    return "\r\n".join(lines)


@given(
    marks=st.sampled_from([("\t", "."), ("\t", ","), (",", ".")]),
    x_columns=st.sampled_from(X_MODES),
    channels=st.integers(1, 3),
    blocks=st.lists(st.integers(8, 60), min_size=1, max_size=3),
    rate_hz=st.sampled_from([1000, 6000, 10_000, 12_000, 25_600]),
    by_clock=st.booleans(),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_every_style_reads_back(
    tmp_path_factory, marks, x_columns, channels, blocks, rate_hz, by_clock, encoding
):
    style = {"separator": marks[0], "decimal": marks[1], "x_columns": x_columns}
    columns = np.array([wave(sum(blocks), seed) for seed in range(channels)])
    text = lvm_header(headings="Yes", **style)
    for start, count in zip(np.cumsum([0, *blocks]), blocks, strict=False):
        place = {"stamp_s" if by_clock else "x0": start / rate_hz}
        text += lvm_segment(columns[:, start : start + count], rate_hz=rate_hz, **place, **style)
    found = read(tmp_path_factory.mktemp("lvm"), text, encoding)
    assert [channel.samples.tolist() for channel in found] == columns.tolist()
    for channel in found:
        assert channel.timing.rate_hz == pytest.approx(rate_hz, rel=1e-3)
        assert (channel.unit, channel.group, channel.all_flaws) == ("A", None, ())


@pytest.mark.parametrize("x_columns", X_MODES)
@pytest.mark.parametrize(
    "second", [{}, {"stamp_s": 20.0}, {"x0": 0.06}, {"x0": 0.03, "rate_hz": 5000}], ids=str
)
def test_separate_runs_stay_apart(tmp_path, x_columns, second):
    text = lvm([wave()], x_columns=x_columns)
    found = read(tmp_path, text + lvm_segment([wave(seed=1)], x_columns=x_columns, **second))
    assert [channel.full_name for channel in found] == ["run 1/ai0", "run 2/ai0"]
    assert found[1].samples.tolist() == wave(seed=1).tolist()


def test_appended_files_are_separate_runs(tmp_path):
    found = read(tmp_path, lvm([wave()]) + lvm([wave(seed=1)], decimal=","))
    assert [(channel.group, len(channel.samples)) for channel in found] == [
        ("run 1", 300),
        ("run 2", 300),
    ]


def test_a_run_that_restarts_under_one_header_is_flawed(tmp_path):
    text = lvm([wave()])
    [channel] = read(tmp_path, text + text.partition("Comment\r\n")[2])
    assert flaw_codes(channel) == ["time_not_rising"]


@pytest.mark.parametrize("x_columns", X_MODES)
@pytest.mark.parametrize("line", [4, 12, 15, FIRST_ROW, FIRST_ROW + 100, FIRST_ROW + 300])
def test_special_blocks_are_skipped(tmp_path, x_columns, line):
    text = with_line(lvm([wave()], x_columns=x_columns), line, lambda row: SPECIAL + row)
    [channel] = read(tmp_path, text)
    assert (channel.samples.tolist(), channel.all_flaws) == (wave().tolist(), ())


def test_blank_lines_between_blocks_lose_nothing(tmp_path):
    text = lvm_header(x_columns="No") + lvm_segment([wave()], x_columns="No", stated=100)
    [channel] = read(
        tmp_path, with_line(text, FIRST_ROW + 100, lambda row: f"\t\r\n{row}") + "\r\n"
    )
    assert (len(channel.samples), channel.all_flaws) == (300, ())


def test_comments_and_escaped_names(tmp_path):
    text = lvm_header(separator=",") + lvm_segment([wave()], names=["I\\2C nest 1"], separator=",")
    [channel] = read(tmp_path, with_line(text, FIRST_ROW, lambda row: row + ',6" fan *** 12'))
    assert (channel.name, channel.samples.tolist()) == ("I, nest 1", wave().tolist())


@pytest.mark.parametrize(
    ("unit", "name", "encoding"), [("µA", "I", "cp1252"), ("A", "电流", "gbk")]
)
def test_windows_code_pages(tmp_path, unit, name, encoding):
    [channel] = read(
        tmp_path, lvm_header() + lvm_segment([wave()], unit=unit, names=[name]), encoding
    )
    assert (channel.name, channel.unit) == (name, unit)


def test_undeclared_decimal_commas(tmp_path):
    [channel] = read(tmp_path, lvm([wave()], decimal=",").replace("Decimal_Separator\t,\r\n", ""))
    assert (channel.samples.tolist(), channel.timing.rate_hz) == (wave().tolist(), 10_000)


@pytest.mark.parametrize("x_columns", X_MODES)
def test_an_interval_of_one_is_no_rate(tmp_path, x_columns):
    text = lvm_header(x_columns=x_columns) + lvm_segment([wave()], rate_hz=1, x_columns=x_columns)
    assert read(tmp_path, text)[0].timing.rate_hz is None


@pytest.mark.parametrize("line", [FIRST_ROW, FIRST_ROW + 1234, FIRST_ROW + 2999])
def test_a_bad_cell_is_named_by_its_place(tmp_path, line):
    text = with_line(lvm([wave(3000)]), line, lambda row: row.split("\t")[0] + "\t1.2x")
    reason = refusal(saved(tmp_path, with_line(text, 12, lambda row: SPECIAL + row), "a.lvm"))
    assert reason.code == "text_bad_cell"
    assert (reason.values["line"], reason.values["column"]) == (line + 4, 2)


@pytest.mark.parametrize("cell", ["", "x"])
def test_lines_are_counted_across_blocks(tmp_path, cell):
    text = lvm_header() + "".join(lvm_segment([wave(50)], x0=n / 200) for n in range(3))
    text = with_line(text, 150, lambda row: row.split("\t")[0] + f"\t{cell}")
    path = saved(tmp_path, text, "a.lvm")
    reason = refusal(path) if cell else read_channels(path)[0].flaws[0]
    assert reason.values["line"] == 150


@pytest.mark.parametrize("x_columns", X_MODES)
def test_an_empty_cell_is_a_flaw(tmp_path, x_columns):
    text = with_line(lvm([wave()], x_columns=x_columns), 99, lambda row: row.split("\t")[0] + "\t")
    [channel] = read(tmp_path, text)
    assert (channel.flaws[0].code, channel.flaws[0].values["line"]) == ("samples_missing", 99)


@pytest.mark.parametrize("x_columns", X_MODES)
def test_no_cut_goes_unnoticed(tmp_path, x_columns):
    text = lvm([wave(12), wave(12, 1)], x_columns=x_columns)
    for length in [*range(1, len(text) - 120, 7), *range(len(text) - 120, len(text) - 2)]:
        try:
            channels = read(tmp_path, text[:length])
        except StationError:
            continue
        assert all(channel.all_flaws for channel in channels), text[:length]


def test_a_missing_last_line_break_is_no_cut(tmp_path):
    [channel] = read(tmp_path, lvm([wave()]).rstrip())
    assert (channel.samples.tolist(), channel.all_flaws) == (wave().tolist(), ())


def test_a_cut_at_the_end_of_a_row_in_a_later_block(tmp_path):
    text = lvm_header() + lvm_segment([wave(250)], stated=100)
    assert flaw_codes(read(tmp_path, text)[0]) == []
    assert flaw_codes(read(tmp_path, text.rstrip())[0]) == ["fewer_than_stated"]


def test_a_header_alone_is_empty(tmp_path):
    assert refusal(saved(tmp_path, lvm_header(), "a.lvm")).code == "file_no_samples"


def test_commas_cannot_be_both_marks(tmp_path):
    text = lvm([wave()], separator=",", decimal=",", x_columns="No")
    assert refusal(saved(tmp_path, text, "a.lvm")).code == "lvm_bad_header"

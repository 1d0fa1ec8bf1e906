import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.formats import read_channels
from tests.drivers.formats.made_files import flaw_codes, refusal, saved, wave

VALUES = wave().tolist()


def rows(pattern, values=VALUES):
    """At 10 kHz: i counts the samples, s, ms and us are their times, and v their values."""
    return "".join(
        pattern.format(i=i, s=i / 1e4, ms=i / 10, us=i * 100, v=v) + "\n"
        for i, v in enumerate(values)
    )


def commas(text):
    return text.replace(".", ",")


def beside(notes, pattern, blank):
    lines = rows(pattern).splitlines()
    padded = notes + [blank] * len(lines)
    return "".join(
        line.replace("@", note) + "\n" for note, line in zip(padded, lines, strict=False)
    )


TIMED = rows("{s:.4f},{v:.3f}")
SCOPE_NOTES = ['"Record Length",300,"Points"', '"Sample Interval",1e-4,s', "Vertical Units,A,"]

# The text, and the name, unit and rate of its last channel.
LAYOUTS = {
    "plain": ("time,current\n" + TIMED, "current", None, 1e4),
    "no heading": (TIMED, "column 2", None, 1e4),
    "one column": (rows("{v}"), "column 1", None, None),
    "one headed column": ("current_A\n" + rows("{v}"), "current_A", "A", None),
    "one column of decimal commas": ("I [mA]\n" + commas(rows("{v}")), "I", "mA", None),
    "bare decimal commas": (commas(rows("{v:.3f}")), "column 1", None, None),
    "units in brackets": ("Time [ms];I [mA]\n" + commas(rows("{ms};{v}")), "I", "mA", 1e4),
    "units after slashes": ("t / µs\tI / A\n" + rows("{us}\t{v}"), "I / A", "A", 1e4),
    "units as suffixes": ("time_us,shunt_mV\n" + rows("{us},{v}"), "shunt_mV", "mV", 1e4),
    "units in words": ("Zeit in s;Strom in A\n" + commas(rows("{s};{v}")), "Strom in A", "A", 1e4),
    "unit row": ("Time,Probe A\n(us),(mV)\n\n" + rows("{us},{v}"), "Probe A", "mV", 1e4),
    "a letter is no unit": ("Time,Channel A\n" + TIMED, "Channel A", None, 1e4),
    "units for names": ("in s,C1 in V\n" + TIMED, "C1 in V", "V", 1e4),
    "chinese": ("时间（毫秒）,电流（A）\n" + rows("{ms},{v}"), "电流", "A", 1e4),  # noqa: RUF001
    "another language": ("Czas,Prąd (A)\n" + TIMED, "Prąd", "A", 1e4),
    "time last": ("I (A),Time (s)\n" + rows("{v},{s}"), "I", "A", 1e4),
    "quoted": ('"Time (s)","I (A)"\n' + rows('"{s}","{v}"'), "I", "A", 1e4),
    "quoted decimal commas": (
        "Time (s),I (A)\n" + commas(rows('"{s}"|"{v}"')).replace("|", ","),
        "I",
        "A",
        1e4,
    ),
    "aligned": (
        "  Time (s)   Motor current (A)\n" + rows("{s:10.4f} {v:12.3f}"),
        "Motor current",
        "A",
        1e4,
    ),
    "spaces and commas": ("t I\n" + commas(rows("{s:.4f} {v:.3f}")), "I", None, 1e4),
    "comment heading": (
        "# made by hand\n# time current_A\n" + rows("{s:e} {v:e}"),
        "current_A",
        "A",
        1e4,
    ),
    "pandas index": (",time_s,current_A\n" + rows("{i},{s},{v}"), "current_A", "A", 1e4),
    "bare units": ("Time,CH1\nms,A\n" + rows("{ms},{v}"), "CH1", "A", 1e4),
    "letters for units": ("t,I\ns,A\n" + TIMED, "I", "A", 1e4),
    "a name with a digit first": ("1-1[V]\n" + rows("{v}"), "1-1", "V", None),
    "settings and no heading": (
        "#CHANNEL:CH1\n#SIZE=300\n#UNITS:V\n\n" + rows("{v}"),
        "CH1",
        "V",
        None,
    ),
    "a setting is no heading": ("YUnits:,Volt\nMin Bandwidth:,0\n" + TIMED, "column 2", "V", 1e4),
    "trailing commas": ("Sampling Period,1e-4,\nI,\n" + rows("{v},"), "I", None, 1e4),
    "descriptions": ("Time,CH1\n[ms],[mA]\nrelative,motor\n" + rows("{ms},{v}"), "CH1", "mA", 1e4),
    "a chart's export": ("Time (s) - ai0\tI (A) - ai0\n" + rows("{s}\t{v}"), "I - ai0", "A", 1e4),
    "a coarse wall clock": (
        '"Scan Rate: 10000"\nSample,Date/Time,I (A)\n' + rows("{i},3/1/2024 8:00:00 AM,{v}"),
        "I",
        "A",
        1e4,
    ),
    "remarks below": ("t,I\n" + TIMED + "\nOperator,Li\n300 rows saved\n\x1a", "I", None, 1e4),
    "one line": (",".join(map(str, VALUES)), "column 1", None, None),
    "one line a channel": (
        "\n".join(
            map("\t".join, zip(*(row.split(",") for row in ["t,I", *TIMED.split()]), strict=True))
        ),
        "I",
        None,
        1e4,
    ),
    "pandas names": ("0,1\n" + TIMED, "column 2", None, 1e4),
    "index alone": ("Sample,I (A)\n" + rows("{i},{v}"), "I", "A", None),
    "ticks": ("Time (ticks),I (A)\n" + rows("{us},{v}"), "I", "A", None),
    "rate above": ("Logger 7\nSample rate: 10 kHz\nUnit: mA\n\nI\n" + rows("{v}"), "I", "mA", 1e4),
    "rate in a comment": ("# fs = 10000\n" + rows("{v}"), "column 1", None, 1e4),
    "rate in cells": ("Sampling Rate,10,kS/s\nNo.,I(A)\n" + rows("{i},{v}"), "I", "A", 1e4),
    "ambiguous rate": ("Sample rate: 10,000 Hz\nNo.,I(A)\n" + rows("{i},{v}"), "I", "A", None),
    "interval in its key": ("Interval (ms);0,1\nI (A)\n" + commas(rows("{v}")), "I", "A", 1e4),
    "start and increment": (
        "X,CH2,Start,Increment,\nSequence,VOLT,-1e-3,1e-4\n" + rows("{i},{v},"),
        "CH2",
        "V",
        1e4,
    ),
    "increment in the heading": (
        "CH1V,t0 =-1.0e-3, tInc = 1.0e-04,\n" + rows("{v},,"),
        "CH1V",
        None,
        1e4,
    ),
    "increment in the first row": (
        "I (A),Start,Increment\n" + beside([",0,1e-4"], "{v}@", ",,"),
        "I",
        "A",
        1e4,
    ),
    "keys over numbers": ("Points,Rate\n300,10000\nIndex,I (A)\n" + rows("{i},{v}"), "I", "A", 1e4),
    "unitless milliseconds": ("Rate,10000\ntime,I\n" + rows("{ms},{v}"), "I", None, 1e4),
    "horizontal units": ("Horizontal Units,ms\nTIME,CH1\n" + rows("{ms},{v}"), "CH1", None, 1e4),
    "source and units": (
        "Record Length,Analog:300\nVertical Units,CH1:V\nSource,CH1\nSecond,Value\n" + TIMED,
        "CH1",
        "V",
        1e4,
    ),
    "segments preamble": (
        "SCOPE64,1234,Waveform\nSegments,1,SegmentSize,300\nSegment,TrigTime,TimeSinceSegment1\n"
        "#1,01-Mar-2024 08:00:00,0\nTime,Ampl\n" + TIMED,
        "Ampl",
        None,
        1e4,
    ),
    "keys in an empty column": (
        '"Model","DL"\n"TraceName","CH4"\n"BlockSize",300\n"VUnit","A"\n"HResolution",1e-4\n'
        '"HOffset",-0.5\n' + rows(",{v}"),
        "CH4",
        "A",
        1e4,
    ),
    "notes on the left": (beside(SCOPE_NOTES, "@,{s},{v}", ",,"), "column 5", "A", 1e4),
    "notes on the right": (
        "Time,CH1\n" + beside([",,Units,mV", ",,Gain,2"], "{s},{v}@", ""),
        "CH1",
        "mV",
        1e4,
    ),
    "time of day": ("Stamp,I (A)\n" + rows("2024-03-01 23:59:59.{i:04d},{v}"), "I", "A", 1e4),
    "date and time": (
        "Date;Time;I (A)\n" + commas(rows("1/3/2024;08:00:00.{i:04d};{v}")),
        "I",
        "A",
        1e4,
    ),
    "epoch": ("timestamp,I\n" + rows("1709280000.{i:04d},{v}"), "I", None, 1e4),
    "text column": ("State,Time (s),I (A),Note\n" + rows("RUN,{s},{v},ok"), "I", "A", 1e4),
    "rule and footer": (
        "t (s),I (A)\n-----,-----\n" + TIMED + "\nMean,3.5\nEnd of data",
        "I",
        "A",
        1e4,
    ),
    "blank lines": ("t (s),I (A)\n" + TIMED.replace("\n", "\n\n", 9) + ",\n", "I", "A", 1e4),
    "separator line": ("sep=;\nt (s);I (A)\n" + commas(rows("{s};{v};")), "I", "A", 1e4),
    "carriage returns": (("t (s),I (A)\n" + TIMED).replace("\n", "\r"), "I", "A", 1e4),
    "true minus signs": ("t (s),I (A)\n" + TIMED.replace("-", "\u2212"), "I", "A", 1e4),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout):
    text, *expected = LAYOUTS[layout]
    [channel] = read_channels(saved(tmp_path, text))
    assert [channel.name, channel.unit, channel.timing.rate_hz] == expected
    assert (channel.samples.tolist(), channel.all_flaws) == (VALUES, ())


def test_tables_side_by_side_have_their_own_notes(tmp_path):
    left = beside(["Source,CH1", "Vertical Units,V"], "@,,{s},1.5,", ",").splitlines()
    right = beside(["Source,CH2", "Vertical Units,A"], "@,,{s},{v},", ",").splitlines()
    volts, amperes = read_channels(
        saved(tmp_path, "\n".join(map("".join, zip(left, right, strict=True))))
    )
    assert (volts.name, volts.unit, amperes.name, amperes.unit) == ("CH1", "V", "CH2", "A")
    assert (amperes.samples.tolist(), amperes.timing.rate_hz) == (VALUES, 10_000)


@pytest.mark.parametrize(
    ("preamble", "pattern"),
    [
        ("Vertical Units,CH1:V CH2:A,,\nSource,CH1,CH2\nSecond,Value,Value\n", "{s},12,{v}"),
        ("Vertical Units,V,A\nVertical Offset,0,0\nLabel,,\nTIME,CH1,CH2\n", "{s},12,{v}"),
        (
            "Source,CH1,Source,CH2\nVertical Units,V,Vertical Units,A\nData,,Data,\n",
            "{s},12,{s},{v}",
        ),
    ],
)
def test_each_channel_gets_its_own_unit(tmp_path, preamble, pattern):
    channels = read_channels(saved(tmp_path, preamble + rows(pattern)))
    assert [(each.name, each.unit) for each in channels] == [("CH1", "V"), ("CH2", "A")]


def test_a_bad_cell_in_one_long_line(tmp_path):
    reason = refusal(saved(tmp_path, "0.5," * 200 + "x," + "0.5," * 99 + "0.5\n"))
    assert (reason.values["line"], reason.values["column"]) == (1, 201)


def test_a_shorter_channel_and_a_slower_one(tmp_path):
    lines = [
        f"{i / 1e4},{v},{v if i < 50 else ''},{'' if i % 2 else v}" for i, v in enumerate(VALUES)
    ]
    channels = read_channels(saved(tmp_path, "\n".join(["t,a,b,c", *lines, ""])))
    found = [(len(each.samples), each.timing.rate_hz, each.all_flaws) for each in channels]
    assert found == [(300, 10_000, ()), (50, 10_000, ()), (150, 5000, ())]


def test_whole_numbers_with_commas_are_two_columns(tmp_path):
    text = "".join(f"{500 + i % 7},{300 + i % 5}\n" for i in range(50))
    assert [each.samples[0] for each in read_channels(saved(tmp_path, text))] == [500, 300]


@given(
    marks=st.sampled_from([",.", ";.", ";,", "\t.", "\t,", " .", "|."]),
    preamble=st.lists(st.sampled_from(["Model~X1", "Gain~10", "", "# 2 probes", "Date~1/3/2024"])),
    values=st.lists(st.floats(-1e6, 1e6), min_size=8, max_size=200),
    line_end=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_dialect_reads_back_exactly(
    tmp_path_factory, marks, preamble, values, line_end, encoding
):
    text = "\n".join([*preamble, "Time (µs)~I (mA)", rows("{us}~{v!r}", values)])
    text = text.translate({ord("~"): marks[0], ord("."): marks[1], ord("\n"): line_end})
    [channel] = read_channels(saved(tmp_path_factory.mktemp("text"), text, encoding=encoding))
    assert (channel.samples.tolist(), channel.unit, channel.timing.rate_hz) == (values, "mA", 1e4)


@pytest.mark.parametrize("bad", ["abc", "#N/A", "1.2.3", "0x1F", "1_0", "--"])
@pytest.mark.parametrize("row", [0, 1, 150, 299])
@pytest.mark.parametrize(("heading", "column"), [("t,I", 1), ("t,I", 2), ("I (V)", 1)])
def test_a_bad_cell_is_named_wherever_it_is(tmp_path, bad, row, heading, column):
    table = [line.split(",")[-heading.count(",") - 1 :] for line in TIMED.splitlines()]
    table[row][column - 1] = bad
    reason = refusal(saved(tmp_path, "\n".join([heading, *map(",".join, table), ""])))
    assert reason.code == "text_bad_cell"
    assert [reason.values[key] for key in ("line", "column", "value")] == [row + 2, column, bad]


def test_a_bad_cell_deep_in_a_long_file(tmp_path):
    text = "I\n" + "0.123456\n" * 400_000 + "oops\n" + "0.123456\n" * 1000
    assert refusal(saved(tmp_path, text)).values["line"] == 400_002


@pytest.mark.parametrize("row", ["0.0100,1,5", "0.0100"])
def test_a_row_of_another_width(tmp_path, row):
    lines = TIMED.splitlines()
    lines[100] = row
    reason = refusal(saved(tmp_path, "\n".join(["t,I", *lines, ""])))
    assert (reason.code, reason.values["line"]) == ("text_bad_row", 102)


@pytest.mark.parametrize("current", ["0,{i}", "{v} A", "1\u202f{i:03d}.5"])
def test_numbers_spelled_another_way_lose_no_column(tmp_path, current):
    text = "t;I;U\n" + rows(f"{{s:.4f}};{current};12.25")
    assert refusal(saved(tmp_path, text)).code == "text_bad_cell"


@pytest.mark.parametrize("cut", [2, 4, 6, 7, 10])
def test_a_cut_in_the_last_row(tmp_path, cut):
    reason = refusal(saved(tmp_path, ("t,I\n" + TIMED)[:-cut]))
    assert (reason.code, reason.values["line"]) == ("text_cut_off", 301)


@pytest.mark.parametrize(
    ("text", "flaws"),
    [
        ("Record Length,1000\nt,I\n" + TIMED, ["fewer_than_stated"]),
        ("t,I\n" + TIMED.replace("0.0100,", "# 0.0100,"), ["uneven_sampling"]),
        ("t,I\n" + TIMED + TIMED, ["time_not_rising"]),
        ("n,I\n" + rows("{i},{v}").replace("\n100,", "\n# 100,"), ["rows_lost"]),
        ("I\n" + rows("{v}").replace("\n", "\n\n", 3), ["samples_missing"]),
    ],
    ids=["cut", "lost row", "two runs", "lost number", "blank cell"],
)
def test_flaws(tmp_path, text, flaws):
    assert flaw_codes(read_channels(saved(tmp_path, text))[0]) == flaws


def test_a_cut_among_numbers_of_varying_length(tmp_path):
    text = "I\n" + rows("{v!r}", np.random.default_rng(0).normal(size=1000).tolist())
    assert len(read_channels(saved(tmp_path, text[:-1]))[0].samples) == 1000
    assert refusal(saved(tmp_path, text[:-10])).code == "text_cut_off"


def test_nan_passes_through(tmp_path):
    [channel] = read_channels(saved(tmp_path, "I\n" + rows("{v}", [1, "NaN", 2, "-inf", 3])))
    np.testing.assert_array_equal(channel.samples, [1, np.nan, 2, -np.inf, 3])


@pytest.mark.parametrize(
    "text", ["Dear reader,\nno numbers here.\n", "time,current\n", "\n\n", "<a>1</a>"]
)
def test_text_without_a_table(tmp_path, text):
    assert refusal(saved(tmp_path, text)).code == "text_no_table"

"""Recording files as other programs write them, made for the tests and the benchmark."""

import numpy as np
import pytest

from config.reasons import StationError
from drivers.formats import read_channels


def lvm_header(*, separator="\t", decimal=".", x_columns="One", headings="No"):
    rows = [
        ["LabVIEW Measurement", ""],
        ["Writer_Version", "2"],
        ["Reader_Version", "2"],
        ["Separator", "Tab" if separator == "\t" else "Comma"],
        ["Decimal_Separator", decimal],
        ["Multi_Headings", headings],
        ["X_Columns", x_columns],
        ["Time_Pref", "Relative"],
        ["Date", "2024/03/01"],
        ["Time", "08:00:00"],
        ["***End_of_Header***", ""],
    ]
    return "".join(separator.join(row) + "\r\n" for row in rows)


def lvm_segment(
    columns, *, rate_hz=10_000, x0=0.0, stamp_s=0.0, stated=None, unit="A", names=None, **style
):
    separator, decimal = style.get("separator", "\t"), style.get("decimal", ".")
    x_columns = style.get("x_columns", "One")
    names = names or [f"ai{number}" for number in range(len(columns))]

    def number(value):
        text = f"{value:.6E}" if 0 < abs(value) < 1e-4 else f"{value:.6f}"
        return text.replace(".", decimal)

    def row(first, cells, between=""):
        spaced = [part for cell in cells for part in (between, cell)][1:]
        return separator.join([first, *(spaced if x_columns == "Multi" else cells)])

    def fact(key, value):
        return row(key, [value] * len(columns)) + separator

    lines = [
        separator,
        f"Channels{separator}{len(columns)}{separator}",
        fact("Samples", str(stated or len(columns[0]))),
        fact("Date", "2024/03/01"),
        fact("Time", f"08:00:{stamp_s:09.6f}".replace(".", decimal)),
        fact("Y_Unit_Label", unit),
        fact("X_Dimension", "Time"),
        fact("X0", f"{x0:.16E}".replace(".", decimal)),
        fact("Delta_X", number(1 / rate_hz)),
        fact("***End_of_Header***", ""),
        row("X_Value", names, "X_Value") + f"{separator}Comment",
    ]
    for index, values in enumerate(np.transpose(columns).tolist()):
        x = "" if x_columns == "No" else number(x0 + index / rate_hz)
        lines.append(row(x, [number(value) for value in values], x))
    return "\r\n".join([*lines, ""])


def wave(count=300, seed=0):
    """Values that six decimals hold exactly."""
    return np.random.default_rng(seed).integers(-2000, 9000, count) / 1000


def saved(folder, content, name="scope.csv", encoding="utf-8"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def refusal(path):
    """The one reason for which a file is refused; its sentence names the file."""
    with pytest.raises(StationError) as raised:
        read_channels(path)
    [reason] = raised.value.reasons
    assert path.name in str(reason)
    return reason


def flaw_codes(channel):
    assert all(str(flaw) for flaw in channel.all_flaws)
    return [flaw.code for flaw in channel.all_flaws]

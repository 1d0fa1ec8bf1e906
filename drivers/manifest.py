"""A manifest's rows as examples."""

import json
import math
import os
import re
from collections.abc import Iterator
from dataclasses import fields
from functools import partial
from pathlib import Path

from config.reasons import Reason, StationError, Value, error
from config.recording import Capture, Example, Recording
from drivers.formats.units import conversion, plain
from drivers.labels import Labels
from drivers.reading import Reading, read_recording
from drivers.sheet_paths import SheetFolder
from drivers.sheets import Row, read_sheet

CAPTURE_COLUMNS = tuple(field.name for field in fields(Capture))
# With the words that German and Chinese spreadsheets save.
YES = ("true", "1", "yes", "y", "wahr", "是")
NO = ("false", "0", "no", "n", "falsch", "否")

_PLAIN = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?", re.I | re.A)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*(?:(?!\1)([.,])\d+)?", re.A)


def examples_in_manifest(path: Path, reading: Reading, labels: Labels) -> Iterator[Example]:
    """A row that cannot be used becomes an example that says why when it is loaded."""
    folder = SheetFolder(path.parent)
    first_lines: dict[tuple[str, str], int] = {}
    for row in read_sheet(path):
        written = _text(row, "file")
        file = folder.find(written) if written else None
        name = str(file or path.parent / (written or f"{path.name}:{row.line}"))
        simulated = False
        try:
            simulated = _flag(row, "simulated")
            if row.overflows:
                raise _mistake("row_extra_cells", row)
            if not file:
                raise _mistake("row_file_missing" if written else "row_without_file", row, "file")
            channel = _text(row, "channel") or reading.channel or ""
            first = first_lines.setdefault((os.path.normpath(file), channel), row.line)
            if first != row.line:
                raise _mistake("row_repeated", row, "file", first=first)
            load = partial(read_recording, name, _reading(row, reading))
        except StationError as failure:
            load = partial(_refuse, *failure.reasons)
        label = labels.normalised(_text(row, "label"))
        motor, lot, rig = (_text(row, column) for column in ("motor", "lot", "rig"))
        yield Example(name, load, label, motor, lot, simulated, rig)


def _refuse(*reasons: Reason) -> Recording:
    raise StationError(*reasons)


def _mistake(code: str, row: Row, column: str | None = None, **values: Value) -> StationError:
    if column:
        values |= {"column": column, "value": (_text(row, column) or "")[:300]}
    return error(code, file=str(row.sheet), line=row.line, **values)


def _text(row: Row, column: str) -> str | None:
    return str(row.cells[column]) if column in row.cells else None


def _flag(row: Row, column: str) -> bool:
    word = (_text(row, column) or "no").casefold()
    if word not in YES + NO:
        raise _mistake("row_not_yes_or_no", row, column)
    return word in YES


def _number(row: Row, column: str) -> float | None:
    cell = row.cells.get(column)
    if not isinstance(cell, str):
        return None if cell is None else float(cell)
    text, factor = re.sub("[\\s'\u2019]", "", plain(cell)).replace("\u2212", "-"), 1.0
    if column == "rate_hz" and (unit := re.search(r"(?i)k?hz$", text)):
        text, factor = text[: unit.start()], conversion(unit[0], "Hz") or 1.0
    if grouped := _GROUPED.fullmatch(text):
        # 12,000 may be twelve. No rate in hertz is; a scale is, by the sheet's decimal mark.
        if grouped[2] or grouped[3] or (column == "rate_hz" and factor == 1):
            text = text.replace(grouped[1], "")
        elif column == "scale" and grouped[1] != row.decimal:
            raise _mistake("row_number_ambiguous", row, column)
    if not _PLAIN.fullmatch(text) or not math.isfinite(value := float(text.replace(",", "."))):
        raise _mistake("row_not_a_number", row, column)
    return value * factor


def _reading(row: Row, defaults: Reading) -> Reading:
    rate_hz, scale = _number(row, "rate_hz"), _number(row, "scale")
    if rate_hz is not None and rate_hz <= 0:
        raise _mistake("row_out_of_range", row, "rate_hz")
    if scale == 0:
        raise _mistake("row_out_of_range", row, "scale")
    capture = {column: _number(row, column) for column in CAPTURE_COLUMNS}
    captured = _flag(row, "captured") or any(value is not None for value in capture.values())
    return Reading(
        unit=defaults.unit,
        channel=_text(row, "channel") or defaults.channel,
        rate_hz=rate_hz or defaults.rate_hz,
        scale=scale or defaults.scale,
        capture=Capture(**capture) if captured else None,
        flaws=_flaws(row),
    )


def _flaws(row: Row) -> tuple[Reason, ...]:
    try:
        flaws = tuple(map(Reason.from_json, json.loads(_text(row, "flaws") or "[]")))
        for flaw in flaws:
            flaw.describe()  # fails now, not on display, for a code or value that is unknown
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as cause:
        raise _mistake("row_bad_flaws", row, "flaws") from cause
    return flaws

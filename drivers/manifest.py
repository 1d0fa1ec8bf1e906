"""A manifest's rows as examples."""

import json
import math
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial
from pathlib import Path

from config.reasons import Reason, StationError, error
from config.recording import Capture, Example, Recording
from drivers.labels import Labels
from drivers.reading import Reading, read_recording
from drivers.sheets import Row, read_sheet

CAPTURE_COLUMNS = tuple(field.name for field in fields(Capture))
YES = ("true", "1", "yes", "y", "wahr", "是")
NO = ("false", "0", "no", "n", "falsch", "否")

_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")


def examples_in_manifest(path: Path, reading: Reading, labels: Labels) -> Iterator[Example]:
    """A row that cannot be used becomes an example that says why when it is loaded."""
    first_lines: dict[tuple[str, str], int] = {}
    for row in read_sheet(path):
        written = _text(row, "file")
        file = _locate(path.parent, written) if written else None
        example = Example(
            name=file or os.path.join(path.parent, written or f"{path.name}:{row.line}"),  # noqa: PTH118
            load=refuse,
            label=labels.normalised(_text(row, "label")),
            motor=_text(row, "motor"),
            lot=_text(row, "lot"),
        )
        place = {"file": str(path), "line": row.line}
        try:
            example = replace(example, simulated=_flag(path, row, "simulated"))
            if not written:
                raise error("row_without_file", **place)
            if not file:
                raise error("row_file_missing", **place, name=written)
            first = first_lines.setdefault((file, _text(row, "channel") or ""), row.line)
            if first != row.line:
                raise error("row_repeated", **place, name=written, first=first)
            load = partial(read_recording, file, _reading(path, row, reading))
        except StationError as failure:
            load = partial(refuse, *failure.reasons)
        yield replace(example, load=load)


def refuse(*reasons: Reason) -> Recording:
    raise StationError(*reasons)


def _locate(folder: Path, written: str) -> str | None:
    """The file as Windows would find it: either slash, and any letter case."""
    file = os.path.normpath(folder / written.replace("\\", "/"))
    if os.path.exists(file):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return file
    return None


def _text(row: Row, column: str) -> str | None:
    return unicodedata.normalize("NFC", str(row.cells[column])) if column in row.cells else None


def _bad_cell(code: str, path: Path, row: Row, column: str) -> StationError:
    value = str(row.cells[column])[:60]
    return error(code, file=str(path), line=row.line, column=column, value=value)


def _flag(path: Path, row: Row, column: str) -> bool:
    word = (_text(row, column) or "no").casefold()
    if word not in YES + NO:
        raise _bad_cell("row_not_yes_or_no", path, row, column)
    return word in YES


def _number(path: Path, row: Row, column: str) -> float | None:
    cell = row.cells.get(column)
    if not isinstance(cell, str):
        return cell
    text = re.sub(r"[\s'’]", "", cell).replace("\u2212", "-")
    # Nobody samples at 12.000 Hz, but a scale of 1.250 is likely enough.
    if _GROUPED.fullmatch(text) and column == "rate_hz":
        raise _bad_cell("row_number_ambiguous", path, row, column)
    if not _NUMBER.fullmatch(text) or not math.isfinite(value := float(text.replace(",", "."))):
        raise _bad_cell("row_not_a_number", path, row, column)
    return value


def _reading(path: Path, row: Row, defaults: Reading) -> Reading:
    rate_hz, scale = _number(path, row, "rate_hz"), _number(path, row, "scale")
    if rate_hz is not None and rate_hz <= 0:
        raise _bad_cell("row_out_of_range", path, row, "rate_hz")
    if scale == 0:
        raise _bad_cell("row_out_of_range", path, row, "scale")
    capture = {column: _number(path, row, column) for column in CAPTURE_COLUMNS}
    captured = _flag(path, row, "captured") or any(value is not None for value in capture.values())
    return Reading(
        unit=defaults.unit,
        channel=_text(row, "channel") or defaults.channel,
        rate_hz=rate_hz or defaults.rate_hz,
        scale=scale or defaults.scale,
        capture=Capture(**capture) if captured else None,
        flaws=_flaws(path, row),
    )


def _flaws(path: Path, row: Row) -> tuple[Reason, ...]:
    try:
        flaws = tuple(map(Reason.from_json, json.loads(_text(row, "flaws") or "[]")))
        for flaw in flaws:
            flaw.describe()  # fails now, not on display, for a code or value that is unknown
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as cause:
        raise _bad_cell("row_bad_flaws", path, row, "flaws") from cause
    return flaws

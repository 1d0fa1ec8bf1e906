"""Recordings written out as a source: a folder of files and the manifest that reads them back."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from urllib.parse import quote

from config.reasons import Value, error
from config.recording import Recording
from config.whole_file import write_whole, writing_to
from config.wording import as_text_cell
from drivers.formats.writers import CHANNEL, WRITERS

FORMATS = tuple(WRITERS)
MAX_SERIAL_IN_NAME = 80  # Windows allows a whole path 260 characters


@dataclass(frozen=True)
class ExportItem:
    recording: Recording
    unit: str
    serial: str
    label: str | None = None
    motor: str | None = None
    simulated: bool = False
    extra: Mapping[str, Value] = field(default_factory=dict)  # further manifest columns


def write_source(folder: Path, items: Iterable[ExportItem], format: str) -> Path:
    """Writes each item as it comes, and returns the manifest. Nothing is overwritten."""
    suffix = format.lower()
    if suffix not in WRITERS:
        raise error("export_format_unknown", format=format, choices=", ".join(FORMATS))
    manifest = folder / "manifest.csv"
    rows: list[dict[str, Value]] = []
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if manifest.exists():
            raise error("export_folder_used", folder=str(folder))
        try:
            for number, item in enumerate(items, start=1):
                path = folder / _file_name(number, item.serial, suffix)
                with path.open("xb") as file:
                    WRITERS[suffix](file, item.recording, item.unit)
                rows.append(_row(path, item))
        finally:
            # Also after a failure: bare files would lose their flaws and the mark of simulation.
            _write_manifest(manifest, rows)
    return manifest


def _file_name(number: int, serial: str, suffix: str) -> str:
    """The number keeps retests apart, and keeps a serial such as CON from naming a device."""
    safe = quote(serial, safe="", errors="replace").replace(".", "%2E")
    return f"{number:05d}_{safe[:MAX_SERIAL_IN_NAME]}.{suffix}"


def _row(path: Path, item: ExportItem) -> dict[str, Value]:
    recording = item.recording
    row: dict[str, Value] = {
        "file": path.name,
        "serial": item.serial,
        "label": item.label,
        "motor": item.motor,
        "simulated": str(item.simulated).lower(),
        # A recipe's defaults are for other people's files, and must not apply to these.
        "rate_hz": f"{recording.rate_hz:.17g}",
        "channel": CHANNEL,
        "scale": 1 if path.suffix == ".wav" else None,
    }
    if recording.capture:
        row |= {"captured": "true", **asdict(recording.capture)}
    if recording.flaws:
        row["flaws"] = json.dumps([flaw.to_json() for flaw in recording.flaws])
    return row | {column: value for column, value in item.extra.items() if column not in row}


def _write_manifest(path: Path, rows: list[dict[str, Value]]) -> None:
    columns = dict.fromkeys(["file", *(column for row in rows for column in row)])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(as_text_cell, columns))
    for row in rows:
        cells = map(row.get, columns)
        writer.writerow(as_text_cell(cell) if isinstance(cell, str) else cell for cell in cells)
    # Excel needs the byte-order mark for anything but ASCII; scripts are better off without.
    content = text.getvalue()
    write_whole(path, content.encode("ascii" if content.isascii() else "utf-8-sig", "replace"))

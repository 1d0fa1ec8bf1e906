"""A source (files, manifests, folders) as a list of examples, with no sample read."""

import math
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from config.reasons import error
from config.recipe import Recipe
from config.recording import Example
from config.settings import DATABASE_FILE
from drivers.labels import Labels
from drivers.manifest import examples_in_manifest
from drivers.reading import Reading, read_recording
from drivers.sheets import is_sheet

MANIFESTS = ("manifest.csv", "manifest.xlsx")
# What lies beside recordings without being one. Any other file is listed, so that one in
# an unknown format is named rather than left out.
BYSTANDER_PREFIXES = (
    ".", "~$", "__macosx", "readme", "license", "thumbs.db", "desktop.ini", DATABASE_FILE,
)  # fmt: skip
BYSTANDER_SUFFIXES = (
    ".tdms_index", ".png", ".jpg", ".jpeg", ".bmp", ".gif", ".svg", ".pdf", ".md", ".html",
    ".doc", ".docx", ".json", ".toml", ".ini", ".set", ".py", ".ipynb", ".m", ".vi", ".pkl",
    ".model", ".lnk", ".bak",
)  # fmt: skip


def list_source(
    paths: Sequence[Path],
    recipe: Recipe,
    *,
    channel: str | None = None,
    rate_hz: float | None = None,
    scale: float | None = None,
) -> list[Example]:
    if rate_hz is not None and not 0 < rate_hz < math.inf:
        raise error("option_bad_rate", value=str(rate_hz))
    if scale is not None and not 0 < abs(scale) < math.inf:
        raise error("option_bad_scale", value=str(scale))
    files = recipe.files
    reading = Reading(
        recipe.signal.unit, channel or files.channel, rate_hz or files.rate_hz, scale or files.scale
    )
    labels = Labels(files.good_labels)
    examples: list[Example] = []
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
            found = list(_in_folder(path, reading, labels))
        elif is_sheet(path):
            found = list(examples_in_manifest(path, reading, labels))
        else:
            found = [_example(path, reading)]
        if not found:
            raise error("source_empty", file=str(path))
        examples += found
    return examples


def _example(path: Path, reading: Reading, label: str | None = None) -> Example:
    return Example(str(path), partial(read_recording, str(path), reading), label)


def _in_folder(
    folder: Path,
    reading: Reading,
    labels: Labels,
    label: str | None = None,
    above: tuple[Path, ...] = (),
) -> Iterator[Example]:
    """A subfolder's name labels all that it holds, unless a manifest speaks for it."""
    if (real := folder.resolve()) in above:
        return  # a link back up
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as cause:
        raise error("file_unreadable", file=str(folder), detail=cause.strerror) from cause
    if manifest := next((entry for entry in entries if entry.name.lower() in MANIFESTS), None):
        yield from examples_in_manifest(folder / manifest.name, reading, labels)
        return
    for entry in entries:
        name, path = entry.name.lower(), folder / entry.name
        if name.startswith(BYSTANDER_PREFIXES) or name.endswith(BYSTANDER_SUFFIXES):
            continue
        if entry.is_dir():
            inner = label or labels.normalised(entry.name)
            yield from _in_folder(path, reading, labels, inner, (*above, real))
        elif label or not is_sheet(path):  # among labelled files, a workbook may hold samples
            yield _example(path, reading, label)

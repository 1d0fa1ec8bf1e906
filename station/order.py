"""What the operator, the command line or the PLC asks the station to test."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field

from config.reasons import error
from config.recipe import Recipe
from config.recording import Example
from drivers.barcodes import serial_from_scan
from station.records.entries import Purpose, Source

LONGEST_TEXT = 64


@dataclass(frozen=True)
class Order:
    scans: Mapping[int, str]  # by nest, from 1; a nest that is not named stays off
    purpose: Purpose = Purpose.PRODUCTION
    known_label: str | None = None  # of a reference motor
    lot: str | None = None
    operator: str | None = None
    simulate: Mapping[int, str] = field(default_factory=dict)  # by nest; else drawn by chance
    replay: Example | None = None


def checked_serial(scan: str, recipe: Recipe) -> str:
    serial, pattern = serial_from_scan(scan), recipe.serials.pattern
    if pattern and not pattern.fullmatch(serial):
        raise error("serial_mismatch", serial=serial, recipe=recipe.name, pattern=pattern.pattern)
    return serial


def checked_text(text: str | None) -> str | None:
    """A lot or an operator's name."""
    text = (text or "").strip()
    if len(text) > LONGEST_TEXT or not text.isprintable():
        raise error("text_unusable", limit=LONGEST_TEXT)
    return text or None


def made_up_serial(source: Source) -> str:
    prefix = "SIM" if source is Source.SIMULATED else "REPLAY"
    return f"{prefix}-{uuid.uuid4().hex[:10].upper()}"

"""From a file's channels to one recording in the recipe's unit."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from config.reasons import Reason, error, reason
from config.recording import Capture, Recording
from drivers.channel_choice import choose_channel
from drivers.formats import read_channels
from drivers.formats.channel import Channel
from drivers.formats.units import FULL_SCALE, conversion


@dataclass(frozen=True, slots=True)
class Reading:
    """How to read a file: the unit wanted, and what to assume where the file is silent."""

    unit: str
    channel: str | None = None
    rate_hz: float | None = None
    scale: float | None = None
    capture: Capture | None = None
    flaws: tuple[Reason, ...] = ()


def read_recording(path: Path | str, reading: Reading) -> Recording:
    path = Path(path)
    channel = choose_channel(path, read_channels(path), reading.channel, reading.unit)
    factor, unit_flaws = _factor(channel, reading)
    with np.errstate(over="ignore", invalid="ignore"):  # judging names what is not finite
        samples = np.multiply(channel.samples, factor, dtype=np.float64)
    flaws = (*reading.flaws, *channel.all_flaws, *unit_flaws)
    return Recording(samples, _rate_hz(path, channel, reading.rate_hz), reading.capture, flaws)


def _rate_hz(path: Path, channel: Channel, given_hz: float | None) -> float:
    stated_hz = channel.timing.rate_hz
    if stated_hz and not (given_hz and channel.timing.agrees_with(given_hz)):
        return stated_hz
    if not given_hz:
        raise error("rate_missing", file=str(path))
    return given_hz


def _factor(channel: Channel, reading: Reading) -> tuple[float, tuple[Reason, ...]]:
    unit = channel.likely_unit
    if unit is None:
        return reading.scale or 1.0, ()
    if factor := conversion(unit, reading.unit):
        return factor, ()
    # A scope exports mV or V as its range suits it, so a scale is always for each volt.
    to_volts = conversion(unit, "V")
    if reading.scale:
        return reading.scale * (to_volts or 1.0), ()
    if unit == FULL_SCALE:
        flaw = reason("wav_needs_scale", wanted=reading.unit)
    elif to_volts and conversion(reading.unit, "A"):
        flaw = reason("volts_not_amperes", channel=channel.name)
    else:
        flaw = reason("unit_mismatch", channel=channel.name, unit=unit, wanted=reading.unit)
    return to_volts or 1.0, (flaw,)

"""Recordings made ready to look at and to listen to."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.io import wavfile

from config.recipe import Signal
from config.recording import GOOD_LABEL, Floats, Recording
from models.blocks import block_means, in_blocks
from models.excerpt import Excerpt
from models.measurements.spectra import Spectrum, per_sample
from models.onset import find_onset
from station.admin.library import Library

POINTS = 500
BAND_RECORDINGS = 60


@dataclass(frozen=True, eq=False)
class Look:
    """On grids that depend on the recipe alone, so that looks can be laid over each other."""

    seconds: Floats
    low: Floats
    high: Floats
    hz: Floats
    level_db: Floats  # against a thousandth of the recipe's unit


def _from_onset(recording: Recording, signal: Signal) -> Floats:
    onset = find_onset(recording.samples, recording.rate_hz) if signal.kind == "start-up" else None
    return Excerpt.of(recording, onset, signal).current(signal)


def look_at(recording: Recording, signal: Signal) -> Look:
    samples = _from_onset(recording, signal)
    size = max(1, round(signal.test_seconds * signal.rate_hz / POINTS))
    blocks = in_blocks(samples, size)
    steady = samples[len(samples) // 3 :]
    spectrum = Spectrum.of(steady - steady.mean(), signal.rate_hz)
    hz = np.linspace(0, signal.rate_hz / 2, POINTS, endpoint=False)
    peaks = np.maximum.reduceat(spectrum.amplitude, np.round(hz / spectrum.step_hz).astype(int))
    seconds = np.arange(len(blocks)) * size / signal.rate_hz
    return Look(
        seconds, blocks.min(axis=1), blocks.max(axis=1), hz, 20 * np.log10(1000 * peaks + 1e-6)
    )


def good_band(library: Library, signal: Signal) -> tuple[Look, Look] | None:
    """The lower and the upper edge of the newest recordings that are labelled good."""
    ids = library.labelled_as(GOOD_LABEL, BAND_RECORDINGS)
    looks: Sequence[Look] = [look_at(library.recording(id), signal) for id in ids]
    if not looks:
        return None
    length = min(len(look.seconds) for look in looks)
    lowest = np.min([look.low[:length] for look in looks], axis=0)
    highest = np.max([look.high[:length] for look in looks], axis=0)
    levels = [look.level_db for look in looks]
    seconds, hz = looks[0].seconds[:length], looks[0].hz
    return (
        Look(seconds, lowest, lowest, hz, np.min(levels, axis=0)),
        Look(seconds, highest, highest, hz, np.max(levels, axis=0)),
    )


def as_sound(recording: Recording, signal: Signal) -> bytes:
    """A WAV file of the ripple and the roughness; the inrush itself would only thump."""
    samples, size = _from_onset(recording, signal), round(0.005 * signal.rate_hz)
    audible = samples - per_sample(block_means(samples, size), size, len(samples))
    loud = max(float(np.quantile(np.abs(audible), 0.99)), 1e-12)
    wavfile.write(
        file := io.BytesIO(),
        round(signal.rate_hz),
        (10_000 * (audible / loud).clip(-3, 3)).astype(np.int16),
    )
    return file.getvalue()

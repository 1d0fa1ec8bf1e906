"""Bringing a recording to the recipe's rate."""

import numpy as np
import soxr

from config.recording import Floats

# Rates closer than this are one rate: clocks and rounded file headers differ as much.
RATE_TOLERANCE = 2e-4
FILTER_REACH = 200  # samples at the slower rate


def resampled(samples: Floats, rate_hz: float, wanted_hz: float) -> Floats:
    if abs(rate_hz / wanted_hz - 1) <= RATE_TOLERANCE or not len(samples):
        return samples
    # The filter takes silence to lie beyond both ends, which would make each end a step.
    level, reach = samples[0], round(FILTER_REACH * max(1, rate_hz / wanted_hz))
    extended = np.pad(samples - level, (0, reach), "edge")
    return (
        soxr.resample(extended, rate_hz, wanted_hz, "VHQ")[
            : round(len(samples) * wanted_hz / rate_hz)
        ]
        + level
    )


def outline(places: Floats, values: Floats, stretches: int = 500) -> tuple[Floats, Floats]:
    """For drawing: each stretch as its two extremes, so that a spike of one sample still shows."""
    if len(values) <= 2 * stretches:
        return places, values
    starts = np.arange(0, len(values), len(values) // stretches)
    extremes = [pick.reduceat(values, starts) for pick in (np.fmin, np.fmax)]
    return np.repeat(places[starts], 2), np.ravel(extremes, "F")

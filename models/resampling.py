"""Bringing a recording to the recipe's rate."""

from fractions import Fraction

from config.recording import Floats

# Rates closer than this are one rate: clocks and rounded file headers differ as much.
RATE_TOLERANCE = 2e-4


def resampled(samples: Floats, rate_hz: float, wanted_hz: float) -> Floats:
    if abs(rate_hz / wanted_hz - 1) <= RATE_TOLERANCE:
        return samples
    from scipy.signal import resample_poly  # slow to import, and seldom needed

    largest_down = max(5000, round(10 * rate_hz / wanted_hz))
    ratio = Fraction(wanted_hz / rate_hz).limit_denominator(largest_down)
    # The default window's passband ripple would turn a large direct current into a tone.
    return resample_poly(
        samples, ratio.numerator, ratio.denominator, window=("kaiser", 10.0), padtype="edge"
    )

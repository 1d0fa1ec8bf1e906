"""Sample rates from time columns and stated intervals, and whether sampling was even."""

import math
import re
from dataclasses import replace

import numpy as np

from config.reasons import reason
from config.recording import Floats
from drivers.formats.channel import Numbers, Timing
from drivers.formats.units import known_unit, name_and_unit, plain

# Times may stray from an even grid by this share of a step. One lost sample strays a whole step.
JITTER = 0.05
SINGLE_PRECISION = 2.4e-7  # many scopes compute their times in it
RISE_ROWS = 20_000
MAX_ROWS_PER_DIGIT = 200  # times that are coarser still cannot show that sampling was even

_TIME_NAME = re.compile(
    r"(?:(?:rel|relative|abs|absolute|elapsed|sample|date|scan)\.?[ _/-]?)?"
    r"(?:t|ts|time|times|time ?stamps?|time_stamp|elapsed"
    r"|zeit|temps|tiempo|tempo|时间|時間|x[ _-](?:axis|value))"
    r"(?:[ _-]?(?:vector|vec|axis|data|track|offset|\d+|[mu]?s))?"
    r"(?:(?: in |[ _/,]+)(?P<unit>\S+))?(?: - .+)?"
)
_COUNTER_NAME = re.compile(
    r"(?:sample|scan|row|point)?[ _]?(?:index|idx|no\.?|nr\.?|number|#|sequence|seq)"
    r"|samples?|scan|row|points?|n|序号"
)


def is_time_name(name: str) -> bool:
    return bool(_TIME_NAME.fullmatch(name.lower()))


def seconds_per_unit(name: str, unit: str | None = None) -> float | None:
    """The size of a time column's unit, 1 where it states none; None if it is not time."""
    bare, own_unit = name_and_unit(name)
    spelled = unit or own_unit
    named = _TIME_NAME.fullmatch(bare.lower())
    if spelled:
        known = known_unit(spelled)
        is_axis = named or known_unit(bare) or bare.lower() in ("", "x")
        return known.size if is_axis and known and known.base == "s" else None
    if not named or named["unit"]:
        return None
    return {"ms": 1e-3, "us": 1e-6}.get(bare[-2:].lower(), 1.0)  # timeMs


def is_counter(name: str) -> bool:
    return bool(_COUNTER_NAME.fullmatch(plain(name).lower()))


def rises(values: Numbers) -> bool:
    """Whether values climb as times do, which may also stand still or start again."""
    start = np.asarray(values[:RISE_ROWS], dtype=np.float64)
    steps = np.diff(start[np.isfinite(start)].clip(-1e300, 1e300))
    return bool(
        len(steps) and np.mean(steps < 0) < 0.02 and np.mean(steps > 0) > 0.8 / MAX_ROWS_PER_DIGIT
    )


def timing_of_interval(interval_s: float | None) -> Timing:
    # LabVIEW writes an interval of 1 for arrays whose rate it was never told.
    if not interval_s or interval_s == 1 or not 0 < 1 / interval_s < math.inf:
        return Timing()
    rate_hz = 1 / interval_s
    # Written with six decimals, 1/6000 s is 0.000167.
    if round(interval_s, 6) == interval_s:
        short = float(f"{rate_hz:.2g}")
        if round(1 / short, 6) == interval_s and abs(short / rate_hz - 1) < 0.005:
            return Timing(short)
    return Timing(_roundest(rate_hz, 5e-7))


def timing_of_times(times_s: Numbers, unit_s: float = 1.0) -> Timing:
    if len(times_s) < 2:
        return Timing()
    times = np.asarray(times_s, dtype=np.float64)
    # Absurd values overflow, and then fail each comparison below, as NaN does.
    with np.errstate(all="ignore"):
        span = float(times[-1] - times[0])
        step = span / (len(times) - 1)
        if 1e-300 < step < math.inf:
            stray = _stray(times, step)
            arithmetic = min(SINGLE_PRECISION * max(-times[0], times[-1]), step / 4)
            if stray <= JITTER * step + arithmetic:
                return Timing(_roundest(1 / (step * unit_s), max(2 * stray / span, 1e-9)))
            if math.isfinite(stray) and (rate_hz := _rate_behind_rounding(times)):
                return Timing(_roundest(rate_hz / unit_s, stray / span))
        return _uneven(times * unit_s)


def timing_of_unitless_times(times: Numbers, stated: Timing) -> Timing:
    """Seconds, unless they only count samples or a stated rate shows another unit."""
    timing = replace(timing_of_times(times), assumes_seconds=True)
    if len(times) < 2 or timing.rate_hz == 1:
        return timing_of_counter(times, stated)
    if stated.rate_hz and timing.rate_hz and timing.agrees_with(stated.rate_hz):
        unit_s = 10.0 ** round(math.log10(timing.rate_hz / stated.rate_hz))
        if unit_s != 1:
            return timing_of_times(times, unit_s)
    return timing


def timing_of_counter(numbers: Numbers, stated: Timing) -> Timing:
    """Sample numbers give no rate, but they show lost rows."""
    counted = timing_of_times(numbers)
    if counted.flaw:
        return Timing(stated.rate_hz, reason("rows_lost", sample=counted.flaw.values["sample"]))
    return stated


def _stray(times: Floats, step: float) -> float:
    grid = np.arange(len(times), dtype=np.float64)
    grid *= step
    grid -= times
    return float(np.ptp(grid))


def _rate_behind_rounding(times: Floats) -> float | None:
    """The rate of an even grid that, written with few digits, would give these times."""
    sizes = np.abs(times)
    decade = math.floor(math.log10(sizes.max() * (1 - 1e-9)))
    largest = sizes[sizes >= 10.0**decade]  # significant digits round these the most
    for digit in (10.0**power for power in range(decade - 1, decade - 15, -1)):
        if np.allclose(largest / digit, np.rint(largest / digit), rtol=1e-15, atol=1e-6):
            break
    step = float(np.polyfit(np.arange(len(times)), times - times[0], 1)[0])
    # A step of one digit needs no rounding, so a stray of a whole one is a lost or doubled row.
    allowed = 0.9 if abs(step / digit - 1) < 0.01 else 1.05
    is_explained = step >= digit / MAX_ROWS_PER_DIGIT and _stray(times, step) <= allowed * digit
    return 1 / step if is_explained else None


def _uneven(times_s: Floats) -> Timing:
    steps = np.diff(times_s)
    forward = steps[(steps > 1e-300) & np.isfinite(steps)]
    if not len(forward):
        return Timing(None, reason("time_not_rising", sample=2))
    usual = float(np.median(forward))
    rate_hz = _roundest(1 / usual, 1e-6)
    if len(backward := np.flatnonzero(~(steps >= 0) | np.isinf(steps))):
        return Timing(rate_hz, reason("time_not_rising", sample=int(backward[0]) + 2))
    worst = int(np.argmax(np.abs(steps - usual)))
    flaw = reason(
        "uneven_sampling", usual_ms=usual * 1e3, step_ms=float(steps[worst]) * 1e3, sample=worst + 2
    )
    return Timing(rate_hz, flaw)


def _roundest(value: float, tolerance: float) -> float:
    """The number of fewest digits within a relative tolerance."""
    shortened = (float(f"{value:.{digits}g}") for digits in range(1, 17))
    return next((short for short in shortened if abs(short - value) <= tolerance * value), value)

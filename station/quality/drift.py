"""Control charts of good motors: an exponentially weighted mean (EWMA) of each measurement.

The baseline is the first motors that the current model passed. It never follows the process,
or a slow drift would take the limits along; releasing a model begins a new one.
"""

from dataclasses import dataclass, replace

import numpy as np

from config.reasons import Reason, Verdict, reason
from config.recording import Floats
from models.guard import from_scale, to_scale
from models.measurements.quantities import START_UP, Quantity
from station.quality.measured import as_array
from station.quality.scope import Records, Scope
from station.records.schema import outcomes, tests

BASELINE_MOTORS = 300
CHART_MOTORS = 400
WEIGHT = 0.1
# Wider than the usual 3, because many measurements are watched at once and on every motor.
LIMIT_SIGMAS = 4.0
# One odd motor is the verdict's business, and must not raise the alarm by itself.
CLIP_SIGMAS = 3.0
HALF_WIDTH = LIMIT_SIGMAS * np.sqrt(WEIGHT / (2 - WEIGHT))


@dataclass(frozen=True, eq=False)
class Chart:
    """All in the measurement's own unit."""

    quantity: Quantity
    values: Floats
    smoothed: Floats
    centre: float
    low: float
    high: float

    @property
    def outside(self) -> np.ndarray:
        """What the luck of each start decides is charted, but raises no alarm."""
        beyond = (self.smoothed < self.low) | (self.smoothed > self.high)
        return beyond & (not self.quantity.by_chance)

    @property
    def now(self) -> float:
        return float(self.smoothed[-1]) if len(self.smoothed) else self.centre

    @property
    def alarm(self) -> Reason | None:
        if not len(self.values) or not self.outside[-1]:
            return None
        return reason(
            "drifted_up" if self.now > self.centre else "drifted_down",
            measurement=self.quantity.name,
            value=self.now,
            usual=self.centre,
            unit=self.quantity.unit,
        )


@dataclass(frozen=True)
class Drift:
    charts: dict[str, Chart]
    baseline_motors: int  # there are no charts until it is complete

    @property
    def alarms(self) -> list[Reason]:
        return [alarm for chart in self.charts.values() if (alarm := chart.alarm)]

    @property
    def remarks(self) -> list[Reason]:
        if self.baseline_motors < BASELINE_MOTORS:
            count = self.baseline_motors
            return [reason("baseline_incomplete", count=count, needed=BASELINE_MOTORS)]
        return self.alarms


def drift_in(records: Records, scope: Scope) -> Drift:
    passed = outcomes.c.verdict == Verdict.PASS
    newest_first = tests.c.started_at.desc()
    with records.reading() as connection:
        current = scope.select(tests.c.model_checksum).order_by(newest_first).limit(1)
        same_model = tests.c.model_checksum == connection.scalar(current)
        ever = replace(scope, lot=None, since=None, until=None)
        earliest = ever.select(outcomes.c.measurements, tests.c.started_at)
        earliest = earliest.where(passed, same_model).order_by(tests.c.started_at)
        baseline = connection.execute(earliest.limit(BASELINE_MOTORS)).all()
        if len(baseline) < BASELINE_MOTORS:
            return Drift({}, len(baseline))
        later = scope.select(outcomes.c.measurements).where(passed, same_model)
        later = later.where(tests.c.started_at > baseline[-1].started_at).order_by(newest_first)
        latest = connection.scalars(later.limit(CHART_MOTORS)).all()[::-1]
    return drift_of(as_array([row.measurements for row in baseline]), as_array(latest))


def drift_of(baseline: Floats, values: Floats) -> Drift:
    charts = {}
    for quantity, usual, own in zip(START_UP, baseline.T, values.T, strict=True):
        usual = to_scale(usual[np.isfinite(usual)], [quantity.scale])
        if len(usual) >= len(baseline) / 2 and np.ptp(usual):
            charts[quantity.name] = _chart(quantity, usual, own[np.isfinite(own)])
    return Drift(charts, len(baseline))


def _chart(quantity: Quantity, usual: Floats, values: Floats) -> Chart:
    scale, centre, sigma = [quantity.scale], usual.mean(), usual.std(ddof=1)
    deviations = ((to_scale(values, scale) - centre) / sigma).clip(-CLIP_SIGMAS, CLIP_SIGMAS)
    level, levels = 0.0, []
    for deviation in deviations.tolist():
        levels.append(level := level + WEIGHT * (deviation - level))
    smoothed = from_scale(centre + sigma * np.array(levels), scale)
    lines = from_scale(centre + sigma * np.array([0, -HALF_WIDTH, HALF_WIDTH]), scale)
    return Chart(quantity, values, smoothed, *lines.tolist())

"""How a measurement's spread sits within its limits: Cpk and Ppk."""

from dataclasses import dataclass

import numpy as np

from config.recipe import Limit, Recipe
from config.recording import Floats
from models.model import Model
from station.active_model import demonstration_for
from station.admin.live import live_model
from station.quality.measured import NAMES, as_array
from station.quality.scope import Records, Scope
from station.records.database import Database
from station.records.entries import Source
from station.records.schema import outcomes, tests

MOST_MOTORS = 2000
FEWEST_MOTORS = 30  # below this an index is too uncertain to show
WILD_QUARTILE_RANGES = 8
MEAN_RANGE_OF_TWO = 2 / np.sqrt(np.pi)  # d2, in standard deviations


@dataclass(frozen=True, eq=False)
class Capability:
    values: Floats  # in the order tested
    limit: Limit
    learned: bool = False  # the limits are the model's, since the recipe fixes none

    @property
    def mean(self) -> float | None:
        return float(self.values.mean()) if len(self.values) else None

    @property
    def sigma(self) -> float | None:
        return float(self.values.std(ddof=1)) if len(self.values) > 1 else None

    @property
    def cpk(self) -> float | None:
        """By the spread from each motor to the next, which drift does not widen."""
        steps = np.abs(np.diff(self.values))
        return self._index(float(steps.mean() / MEAN_RANGE_OF_TWO) if len(steps) else None)

    @property
    def ppk(self) -> float | None:
        return self._index(self.sigma)

    def histogram(self) -> tuple[list[int], list[float]]:
        """Counts and edges. A few wild rejects go in the outer bars, or one would hold all."""
        low, high = np.quantile(self.values, [0.25, 0.75])
        reach = WILD_QUARTILE_RANGES * (high - low) or np.inf
        bars = int(np.clip(np.sqrt(len(self.values)), 5, 40))
        counts, edges = np.histogram(self.values.clip(low - reach, high + reach), bars)
        return counts.tolist(), edges.tolist()

    def _index(self, sigma: float | None) -> float | None:
        if len(self.values) < FEWEST_MOTORS or not sigma or not np.ptp(self.values):
            return None
        mean, low, high = float(self.values.mean()), self.limit.low, self.limit.high
        rooms = [side * (end - mean) for side, end in ((-1, low), (1, high)) if end is not None]
        return min(rooms) / (3 * sigma) if rooms else None


def capabilities(
    records: Records, scope: Scope, recipe: Recipe, model: Model | None
) -> dict[str, Capability]:
    """Of the latest motors, rejects included: leaving them out would flatter the process."""
    latest = scope.select(outcomes.c.measurements).order_by(tests.c.started_at.desc())
    with records.reading() as connection:
        values = as_array(connection.scalars(latest.limit(MOST_MOTORS)).all()[::-1])
    learned = _learned_limits(model)
    return {
        name: Capability(
            column[np.isfinite(column)],
            recipe.limits.get(name) or learned.get(name, Limit()),
            learned=name not in recipe.limits and name in learned,
        )
        for name, column in zip(NAMES, values.T, strict=True)
    }


def judging_model(database: Database, recipe: Recipe, source: Source) -> Model | None:
    real_daq = source is Source.MEASURED
    active = live_model(database, recipe.name) or demonstration_for(recipe, real_daq)
    return active.model if active else None


def _learned_limits(model: Model | None) -> dict[str, Limit]:
    """The outermost, where the model knows several groups of good motors."""
    if model is None or model.guard is None:
        return {}
    lows, highs = model.guard.limits()
    return {
        name: Limit.model_construct(
            low=float(low) if np.isfinite(low) else None,
            high=float(high) if np.isfinite(high) else None,
        )
        for name, low, high in zip(model.guard.names, lows.min(0), highs.max(0), strict=True)
    }

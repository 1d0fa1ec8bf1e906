"""Gauge repeatability and reproducibility by a crossed two-way ANOVA with random effects."""

import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy.special import fdtrc

from config.reasons import error
from config.recipe import Limit
from config.recording import Floats

POOL_ABOVE_P = 0.25
ACCEPTABLE_SHARE, MARGINAL_SHARE = 0.10, 0.30

Rating = Literal["acceptable", "marginal", "unacceptable"]


@dataclass(frozen=True)
class Effect:
    freedom: int
    squares: float
    f: float | None = None
    p: float | None = None

    @property
    def mean_square(self) -> float:
        return self.squares / self.freedom


@dataclass(frozen=True)
class GaugeAnalysis:
    effects: dict[str, Effect]  # part, operator, interaction, repeatability
    pooled: bool  # the interaction was too weak to tell from repeatability, and is counted in it
    variances: dict[str, float]  # gauge, repeatability, reproducibility, part, total

    def study_share(self, component: str) -> float:
        """Of the total standard deviation."""
        return math.sqrt(self.variances[component] / self.variances["total"])

    def tolerance_share(self, limit: Limit | None) -> float | None:
        if limit is None or limit.low is None or limit.high is None:
            return None
        return 6 * math.sqrt(self.variances["gauge"]) / (limit.high - limit.low)

    @property
    def distinct_categories(self) -> int | None:
        """None for a gauge with no scatter at all."""
        gauge, part = self.variances["gauge"], self.variances["part"]
        return max(1, int(1.41 * math.sqrt(part / gauge))) if gauge else None

    @property
    def rating(self) -> Rating:
        share = self.study_share("gauge")
        if share < ACCEPTABLE_SHARE:
            return "acceptable"
        return "marginal" if share <= MARGINAL_SHARE else "unacceptable"

    def to_json(self) -> dict[str, Any]:
        return {
            "rating": self.rating,
            "study_shares": {name: self.study_share(name) for name in self.variances},
            "distinct_categories": self.distinct_categories,
            "variances": self.variances,
            "pooled": self.pooled,
            "anova": {name: vars(effect) for name, effect in self.effects.items()},
        }


def gauge_anova(readings: Floats, pool_above_p: float = POOL_ABOVE_P) -> GaugeAnalysis:
    """`readings` is shaped (parts, operators, trials)."""
    if min(readings.shape) < 2 or not np.isfinite(readings).all() or not np.ptp(readings):
        raise error("gauge_unusable")
    parts, operators, trials = readings.shape
    centred = readings - readings.mean()
    cells = centred.mean(axis=2)
    by_part, by_operator = cells.mean(axis=1), cells.mean(axis=0)

    def effect(freedom: int, deviations: Floats, against: Effect | None) -> Effect:
        squares = float(np.sum(deviations**2) * readings.size / deviations.size)
        if against is None or not against.squares:
            return Effect(freedom, squares)
        f = squares / freedom / against.mean_square
        return Effect(freedom, squares, f, float(fdtrc(freedom, against.freedom, f)))

    within = effect(parts * operators * (trials - 1), centred - cells[..., None], None)
    crossed = cells - by_part[:, None] - by_operator
    interaction = effect((parts - 1) * (operators - 1), crossed, within)
    part = effect(parts - 1, by_part, interaction)
    operator = effect(operators - 1, by_operator, interaction)

    repeatability, below = within.mean_square, interaction.mean_square
    if pooled := interaction.p is not None and interaction.p > pool_above_p:
        both = Effect(within.freedom + interaction.freedom, within.squares + interaction.squares)
        repeatability = below = both.mean_square
    # A difference of mean squares can fall below zero by chance; a variance cannot.
    reproducibility = max(0.0, (operator.mean_square - below) / (parts * trials))
    reproducibility += max(0.0, (below - repeatability) / trials)
    between_parts = max(0.0, (part.mean_square - below) / (operators * trials))
    gauge = repeatability + reproducibility
    return GaugeAnalysis(
        {"part": part, "operator": operator, "interaction": interaction, "repeatability": within},
        pooled,
        {
            "gauge": gauge,
            "repeatability": repeatability,
            "reproducibility": reproducibility,
            "part": between_parts,
            "total": gauge + between_parts,
        },
    )

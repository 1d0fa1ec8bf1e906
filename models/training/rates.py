"""Error rates with one-sided 95 % bounds, counted in motors."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from scipy import special

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Rate:
    wrong: float  # a motor that is wrong in three starts of ten counts 0.3
    motors: int

    @classmethod
    def of(cls, trials: Iterable[tuple[str, bool]]) -> "Rate":
        """From (motor, was wrong) for each recording."""
        by_motor = defaultdict(list)
        for motor, wrong in trials:
            by_motor[motor].append(wrong)
        return cls(float(sum(sum(each) / len(each) for each in by_motor.values())), len(by_motor))

    @property
    def share(self) -> float | None:
        return self.wrong / self.motors if self.motors else None

    @property
    def bound(self) -> float:
        """Clopper and Pearson's. Shares of starts vary less than whole motors, so it holds."""
        if self.wrong >= self.motors:
            return 1.0
        return float(special.betaincinv(self.wrong + 1, self.motors - self.wrong, CONFIDENCE))

    def more_motors_for(self, bound: float) -> int:
        """The fewest further motors that would meet `bound`, if none of them were wrong."""
        return next(more for more in count() if Rate(self.wrong, self.motors + more).bound <= bound)

    def to_json(self) -> dict[str, float | None]:
        return {
            "share": self.share,
            "bound": self.bound,
            "wrong": self.wrong,
            "motors": self.motors,
        }

"""Limits learned from good motors, and the test of whether a fault is like one taught."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from config.reasons import Reason, reason
from config.recording import Flags, Floats, Indices

SOFT_SIGMAS = 8.0
MOVED_SIGMAS = 2.5


def to_scale(values: Floats, scales: Sequence[str]) -> Floats:
    kinds = np.array(scales)
    positive = np.maximum(values, 1e-30)
    return np.select([kinds == "log", kinds == "root"], [np.log(positive), positive**0.5], values)


def from_scale(values: Floats, scales: Sequence[str]) -> Floats:
    kinds = np.array(scales)
    logged = np.exp(np.minimum(values, 600))
    return np.select([kinds == "log", kinds == "root"], [logged, values.clip(0) ** 2], values)


def softened(sigmas: Floats) -> Floats:
    """Linear among good motors and logarithmic far out, where only proportions matter."""
    return SOFT_SIGMAS * np.arcsinh(sigmas / SOFT_SIGMAS)


@dataclass(frozen=True, eq=False)
class Standing:
    """Where each row lies against the group of good motors that it is nearest to."""

    group: Indices
    sigmas: Floats  # (rows, measurements); 0 where missing
    missing: Flags
    joint: Floats
    severity: Floats  # (rows, measurements + 1), the joint test last; above 1 is out of limits

    @property
    def objects(self) -> Flags:
        return self.severity.max(axis=1) > 1


@dataclass(frozen=True, eq=False)
class Guard:
    names: tuple[str, ...]
    units: tuple[str, ...]
    scales: tuple[str, ...]
    centres: Floats  # (groups, measurements), on those scales; a shifted lot is a group
    spreads: Floats
    low_sigmas: Floats  # negative; infinite where there is no limit
    high_sigmas: Floats
    optional: Flags  # often missing in good motors, too
    whitening: Floats  # (measurements, joint ones); no columns where there is no joint test
    joint_limit: float

    def limits(self) -> tuple[Floats, Floats]:
        """The lower and upper limits of each group, in the measurements' own units."""
        low, high = (
            np.where(
                np.isfinite(sigmas),
                from_scale(self.centres + sigmas * self.spreads, self.scales),
                sigmas,
            )
            for sigmas in (self.low_sigmas, self.high_sigmas)
        )
        return low, high

    def standing(self, values: Floats) -> Standing:
        missing = ~np.isfinite(values)
        sigmas = (to_scale(values, self.scales)[:, None] - self.centres) / self.spreads
        sigmas = np.where(missing[:, None], 0, sigmas)
        joint = np.linalg.norm(sigmas @ self.whitening, axis=2)
        joint[missing @ self.whitening.any(axis=1)] = 0
        severity = np.maximum(sigmas / self.high_sigmas, sigmas / self.low_sigmas)
        severity = np.where((missing & ~self.optional)[:, None], 2.0, severity)
        severity = np.dstack((severity, joint / self.joint_limit))
        group = severity.max(axis=2).argmin(axis=1)
        nearest = (np.arange(len(values)), group)
        return Standing(group, sigmas[nearest], missing, joint[nearest], severity[nearest])

    def reasons(self, values: Floats, standing: Standing) -> list[Reason]:
        """Each broken limit at its worst row, the gravest first."""
        low, high = self.limits()
        worst = standing.severity.max(axis=0)
        found = []
        for column in np.argsort(-worst[:-1], kind="stable"):
            if worst[column] <= 1:
                break
            row = standing.severity[:, column].argmax()
            name, unit = self.names[column], self.units[column]
            if standing.missing[row, column]:
                found.append(missing_reason(name, unit))
                continue
            above = standing.sigmas[row, column] > 0
            limit = float((high if above else low)[standing.group[row], column])
            code = "above_limit" if above else "below_limit"
            value = float(values[row, column])
            found.append(reason(code, measurement=name, value=value, limit=limit, unit=unit))
        if worst[-1] > 1:
            value, limit = float(standing.joint.max()), self.joint_limit
            found.append(
                reason(
                    "joint_limit", measurement="joint_distance", value=value, limit=limit, unit=""
                )
            )
        return found


def missing_reason(name: str, unit: str) -> Reason:
    return reason("measurement_missing", measurement=name, value=None, limit=None, unit=unit)


@dataclass(frozen=True, eq=False)
class Signatures:
    """For each class, the range of each measurement, in softened sigmas of good motors."""

    low: Floats
    high: Floats
    direction: Floats  # +1 or -1 where the fault moves the measurement, else 0
    hides: Flags  # the fault can make the measurement impossible, as noise hides a faint ripple

    def strays(self, standing: Standing, classes: Indices) -> Flags:
        """Per row and measurement: out of limits in a way that its class never is."""
        deviations = softened(standing.sigmas)
        outside = (deviations < self.low[classes]) | (deviations > self.high[classes])
        return (standing.severity[:, :-1] > 1) & np.where(
            standing.missing, ~self.hides[classes], outside
        )

    def shows(self, standing: Standing, classes: Indices) -> Flags:
        """Per row: some measurement is well off in the direction that its class moves it."""
        return (standing.sigmas * self.direction[classes]).max(axis=1) > MOVED_SIGMAS

"""Learning the guard's limits from good motors, a few of which may really be bad."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from config.reasons import error
from config.recording import Flags, Floats, Indices
from models.guard import Guard, to_scale
from models.measurements.quantities import Quantity
from models.training.groups import robust_spread, shifted_groups
from models.training.rows import Rows, medians_by, motor_weights

TRIM_SIGMAS = 3.8
CORE_SIGMAS = 2.5
CORE_SPREAD_SHARE = 0.9546  # of a normal distribution's, once it is cut off there
FEWEST_TO_TRIM = 10
# With fewer motors, limits would widen until anything passed; validation calls those unfit.
FEWEST_DEGREES = 30
JOINT_PARTS = 1.0
FINEST_SPREAD = 0.002  # as a share of the value: no measurement repeats better on another day
OPTIONAL_SHARE = 0.01


@dataclass(frozen=True, eq=False)
class GuardFit:
    guard: Guard
    trusted: Flags  # the rows that the limits come from
    groups: Indices  # of each row


def fit_guard(good: Rows, quantities: Sequence[Quantity], reject_share: float) -> GuardFit:
    weights = motor_weights(good.motors)
    missing_share = np.average(~np.isfinite(good.measurements), axis=0, weights=weights)
    usable = np.flatnonzero(missing_share < 0.5)
    if not usable.size:
        raise error("nothing_measured")
    quantities = [quantities[column] for column in usable.tolist()]
    raw = good.measurements[:, usable]
    # An AC-coupled probe leaves values around zero, which have no logarithm.
    positive = np.nanquantile(raw, 0.05, axis=0) > 0
    scales = [q.scale if ok else "linear" for q, ok in zip(quantities, positive, strict=True)]
    values = to_scale(raw, scales)
    typical = np.nanmedian(values, axis=0)
    values = np.where(np.isfinite(values), values, typical)
    whole = np.where(np.array(scales) == "log", 1, np.abs(typical))
    finest = FINEST_SPREAD * whole + 1e-9
    prior_skew = np.array([quantity.skew for quantity in quantities])

    by_motor, motor_of = medians_by(good.motors, values)
    lots = good.lots[np.unique(motor_of, return_index=True)[1]]
    traits = [not quantity.by_chance for quantity in quantities]
    groups = shifted_groups(by_motor[:, traits], lots)[motor_of]
    trusted = _trim(good, values, groups, finest, quantities)
    kept, groups = np.unique(np.where(trusted, groups, groups[trusted][0]), return_inverse=True)
    weights = motor_weights(good.motors) * trusted

    centres = np.array([np.average(values, 0, weights * (groups == g)) for g in range(len(kept))])
    residuals = values - centres[groups]
    present = weights[:, None] * np.isfinite(raw) + 1e-12
    variances = np.average(residuals**2, axis=0, weights=present)
    motors = float(weights.sum())
    # A handful of motors cannot show the spread of their type, so the usual one fills in.
    lent = 3 * max(0.0, 1 - motors / FEWEST_DEGREES)
    usual = (whole * [quantity.usual_spread for quantity in quantities]) ** 2
    variances = np.maximum(variances, (motors * variances + lent * usual) / (motors + lent))
    spreads = np.maximum(np.sqrt(variances), finest)
    sigmas = residuals / spreads

    joint = np.array([quantity.joint for quantity in quantities])
    joint &= joint.sum() > 1 and motors >= FEWEST_DEGREES
    parts = np.array([[q.low, q.high] for q in quantities]).T
    rows_each = len(good) / len(np.unique(good.recordings))
    part_share = reject_share / rows_each / (parts.sum() + JOINT_PARTS * joint.any())
    low, high = (
        _limit_sigmas(side_parts * part_share, _skew(side * sigmas, weights, prior_skew), motors)
        for side, side_parts in zip((-1, 1), parts, strict=True)
    )
    if rows_each > 1:
        # Frames of one bearing are not independent, and their extremes are no outliers.
        low = np.maximum(low, -1.2 * sigmas[trusted].min(axis=0))
        high = np.maximum(high, 1.2 * sigmas[trusted].max(axis=0))
    whitening, joint_limit = _joint_test(sigmas, weights, joint, JOINT_PARTS * part_share)
    guard = Guard(
        names=tuple(quantity.name for quantity in quantities),
        units=tuple(quantity.unit for quantity in quantities),
        scales=tuple(scales),
        centres=centres,
        spreads=spreads,
        low_sigmas=-low,
        high_sigmas=high,
        optional=np.average(~np.isfinite(raw), axis=0, weights=weights) > OPTIONAL_SHARE,
        whitening=whitening,
        joint_limit=joint_limit,
    )
    return GuardFit(guard, trusted, groups)


def _trim(
    good: Rows, values: Floats, groups: Indices, finest: Floats, quantities: Sequence[Quantity]
) -> Flags:
    """The spread comes from the core alone, so that one bad motor cannot admit the next."""
    if len(np.unique(good.motors)) < FEWEST_TO_TRIM:
        return np.ones(len(good), dtype=bool)
    middles, recording_of = medians_by(good.recordings, values)
    first_rows = np.unique(recording_of, return_index=True)[1]
    groups, weights = groups[first_rows], motor_weights(good.motors[first_rows])
    by_motor, motor_of = medians_by(good.motors[first_rows], middles)
    motor_groups = groups[np.unique(motor_of, return_index=True)[1]]
    centres = np.array([np.median(by_motor[motor_groups == g], 0) for g in range(groups.max() + 1)])
    residuals = middles - centres[groups]
    spreads = np.maximum(robust_spread(residuals), finest)
    for _ in range(4):
        core = weights[:, None] * (np.abs(residuals) <= CORE_SIGMAS * spreads) + 1e-12
        residuals = residuals - np.average(residuals, axis=0, weights=core)
        core_spreads = np.sqrt(np.average(residuals**2, axis=0, weights=core))
        spreads = np.maximum(core_spreads / CORE_SPREAD_SHARE, finest)
    sigmas = residuals / spreads
    prior = np.array([quantity.skew for quantity in quantities])
    by_chance = np.array([quantity.by_chance for quantity in quantities])
    skews = [prior, prior]
    for _ in range(3):
        inside = (sigmas < _skewed(TRIM_SIGMAS, skews[0])) & (
            -sigmas < _skewed(TRIM_SIGMAS, skews[1])
        )
        kept = weights * inside.all(axis=1)
        if kept.sum() < weights.sum() / 2:
            return np.ones(len(good), dtype=bool)
        # What chance sets, such as the largest impact, may have a long tail by right.
        skews = [np.where(by_chance, _skew(side * sigmas, kept, prior), prior) for side in (1, -1)]
    return (kept > 0)[recording_of]


def _skew(sigmas: Floats, weights: Floats, prior: Floats) -> Floats:
    """The prior, unless the data show more beyond doubt."""
    centred = sigmas - np.average(sigmas, axis=0, weights=weights)
    seen = np.average(centred**3, axis=0, weights=weights)
    return np.maximum(prior, seen - 1.5 * np.sqrt(6 / weights.sum())).clip(max=2)


def _skewed(sigmas: Floats | float, skew: Floats) -> Floats:
    """The Cornish-Fisher correction of a normal quantile."""
    return sigmas * (1 + (sigmas - 1 / sigmas) * (skew + 1e-12) / 6)


def _limit_sigmas(tail_shares: Floats, skew: Floats, motors: float) -> Floats:
    """A prediction limit for the next motor, allowing for the error in mean and spread."""
    degrees = max(motors - 1, FEWEST_DEGREES)
    sigmas = -special.stdtrit(degrees, tail_shares.clip(1e-12)) * np.sqrt(1 + 2 / degrees)
    return np.where(tail_shares > 0, _skewed(sigmas, skew), np.inf)


def _joint_test(
    sigmas: Floats, weights: Floats, joint: Flags, share: float
) -> tuple[Floats, float]:
    """A Mahalanobis distance, with Hotelling's limit for a new motor."""
    size = int(joint.sum())
    whitening = np.zeros((len(joint), size))
    if not size:
        return whitening, 1.0
    for _ in range(2):
        covariance = np.cov(sigmas[:, joint].T, aweights=weights, ddof=0) + 0.01 * np.eye(size)
        whitening[joint] = np.linalg.inv(np.linalg.cholesky(covariance)).T
        distances = np.linalg.norm(sigmas @ whitening, axis=1)
        weights = weights * (distances < 6)
    motors = weights.sum()
    factor = size * (motors**2 - 1) / (motors * (motors - size))
    return whitening, float(np.sqrt(factor * special.fdtri(size, motors - size, 1 - share)))

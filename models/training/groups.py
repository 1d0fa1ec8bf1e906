"""Finding good motors that have shifted as a group, as after a change of supplier."""

import numpy as np

from config.recording import Flags, Floats, Indices
from models.training.rows import Names

MOST_GROUPS = 4
SMALLEST_NAMED_LOT = 5
LOT_SHIFT_SIGMAS = 2.0
GROUP_SHIFT_SIGMAS = 3.0
GROUP_EVIDENCE = 10.0  # gain in log-likelihood; one normal population gives about 2
STRAY_DENSITY = 1e-3  # per sigma: lets a few bad motors belong to neither side


def robust_spread(residuals: Floats) -> Floats:
    return np.maximum(1.4826 * np.median(np.abs(residuals), axis=0), 1e-9)


def shifted_groups(motors: Floats, lots: Names) -> Indices:
    """Each motor's group, 0 being the main one; `motors` has a row of measurements for each."""
    groups = np.zeros(len(motors), dtype=np.intp)
    names, sizes = np.unique(lots[lots != ""], return_counts=True)
    for name, size in sorted(zip(names, sizes, strict=True), key=lambda lot: lot[1]):
        members = lots == name
        others = ~members & (groups == 0)
        if SMALLEST_NAMED_LOT <= size <= others.sum() and _lot_differs(motors, members, others):
            groups[members] = groups.max() + 1

    # Fewer motors than this, with no lot to vouch for them, are more likely mislabelled.
    smallest = max(10, min(20, 0.15 * len(motors)), 0.05 * len(motors))
    for _ in range(MOST_GROUPS - 1):
        main = np.flatnonzero(groups == 0)
        if len(main) < 2 * smallest or (members := _second_peak(motors[main], smallest)) is None:
            break
        groups[main[members]] = groups.max() + 1
    return groups


def _lot_differs(motors: Floats, members: Flags, others: Flags) -> bool:
    centre = np.median(motors[others], axis=0)
    shift = np.abs(np.median(motors[members], axis=0) - centre)
    needed = max(LOT_SHIFT_SIGMAS, 6 / np.sqrt(members.sum()))
    return bool((shift > needed * robust_spread(motors[others] - centre)).any())


def _second_peak(motors: Floats, smallest: float) -> Flags | None:
    """The smaller of two equally wide peaks, in the measurement that shows two most clearly."""
    centred = motors - np.median(motors, axis=0)
    sigmas = np.tile(centred / robust_spread(centred), 2)
    edge = 0.7 * smallest / len(motors)
    starts = np.quantile(sigmas[:, : motors.shape[1]], [edge, 1 - edge], axis=0).ravel()
    single = _fit_peaks(sigmas, np.zeros((1, len(starts))))[0]
    double, shares, apart = _fit_peaks(sigmas, np.array([np.zeros_like(starts), starts]))

    sizes = shares.sum(axis=1)
    gain = (double - single) * (apart > GROUP_SHIFT_SIGMAS) * (sizes.min(axis=0) >= 0.9 * smallest)
    best = int(gain.argmax())
    if gain[best] < GROUP_EVIDENCE:
        return None
    return shares[sizes[:, best].argmin(), :, best] > 0.5


def _fit_peaks(values: Floats, centres: Floats) -> tuple[Floats, Floats, Floats]:
    """EM in every column at once: log-likelihood, each value's shares, the peaks' distance."""
    weights = np.full(centres.shape, 1 / len(centres))
    width = np.ones(values.shape[1])
    for _ in range(20):
        offsets = (values - centres[:, None]) / width
        density = weights[:, None] * np.exp(-0.5 * offsets**2) / (width * np.sqrt(2 * np.pi))
        total = density.sum(axis=0) + STRAY_DENSITY
        shares = density / total
        sizes = shares.sum(axis=1) + 1e-9
        centres = (shares * values).sum(axis=1) / sizes
        variance = (shares * (values - centres[:, None]) ** 2).sum(axis=(0, 1)) / sizes.sum(axis=0)
        weights, width = sizes / sizes.sum(axis=0), np.sqrt(variance).clip(0.02)
    return np.log(total).sum(axis=0), shares, np.ptp(centres, axis=0) / width

"""A feature table checked for a study, with what the reader should know about it."""

from dataclasses import dataclass

import numpy as np

from config.reasons import Reason, error, reason
from config.recording import Floats, Indices
from config.wording import listed
from models.dataset import FeatureTable

# Ten rows leave one to train on when nine tenths are set aside.
LEAST_ROWS_A_CLASS = 10


@dataclass(frozen=True, eq=False)
class StudyData:
    values: Floats
    names: list[str]  # of the columns
    labels: list[str]  # of the classes
    classes: Indices
    motors: Indices | None
    notes: tuple[Reason, ...] = ()


def study_data(table: FeatureTable) -> StudyData:
    """Raises StationError where no study can be made; leaves constant features out."""
    labels, classes, counts = np.unique(table.labels, return_inverse=True, return_counts=True)
    if len(labels) < 2:
        raise error("study_one_class", label=listed(labels.tolist()))
    if counts.min() < LEAST_ROWS_A_CLASS:
        found = zip(labels, counts, strict=True)
        scarce = [f"{label} ({count})" for label, count in found if count < LEAST_ROWS_A_CLASS]
        raise error("study_too_few_samples", classes=listed(scarce), least=LEAST_ROWS_A_CLASS)

    names = np.array(table.names)
    broken = ~np.isfinite(table.values)
    if broken.any():
        features = listed(names[broken.any(axis=0)].tolist())
        raise error("study_not_finite", count=int(broken.any(axis=1).sum()), features=features)
    varies = np.ptp(table.values, axis=0) > 0
    if not varies.any():
        raise error("study_all_constant")
    constant = names[~varies].tolist()
    left_out = reason("study_constant_features", count=len(constant), features=listed(constant))

    return StudyData(
        values=np.ascontiguousarray(table.values[:, varies]),
        names=names[varies].tolist(),
        labels=labels.tolist(),
        classes=classes,
        motors=None if table.motors is None else np.unique(table.motors, return_inverse=True)[1],
        notes=(left_out,) if constant else (),
    )


def first_frames(table: FeatureTable, per_class: int) -> FeatureTable:
    """About `per_class` rows a class: the same number from the start of each of its recordings."""
    kept = np.zeros(len(table.labels), dtype=bool)
    for label in np.unique(table.labels):
        recordings = np.unique(table.recordings[table.labels == label])
        each = -(-per_class // len(recordings))
        for recording in recordings:
            kept[np.flatnonzero(table.recordings == recording)[:each]] = True
    motors = None if table.motors is None else table.motors[kept]
    return FeatureTable(
        table.values[kept], table.names, table.labels[kept], motors, table.recordings[kept]
    )

"""The table that a model is fitted on, and ways to split it by motor."""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from config.recording import Flags, Floats, Indices

Names = NDArray[np.str_]


@dataclass(frozen=True, eq=False)
class Rows:
    """One row a start-up, or one row a frame."""

    features: Floats
    measurements: Floats
    labels: Names
    motors: Names
    lots: Names  # empty where none is stated
    recordings: Indices

    def __getitem__(self, chosen: Flags | Indices) -> "Rows":
        return Rows(*(getattr(self, column.name)[chosen] for column in fields(self)))

    def __len__(self) -> int:
        return len(self.labels)


def medians_by(keys: Names | Indices, values: Floats) -> tuple[Floats, Indices]:
    """The median row for each distinct key, and the place of each row's key among them."""
    _, place, counts = np.unique(keys, return_inverse=True, return_counts=True)
    blocks = np.split(values[np.argsort(place, kind="stable")], np.cumsum(counts)[:-1])
    return np.array([np.median(b, axis=0) if len(b) > 2 else b.mean(axis=0) for b in blocks]), place


def motor_weights(motors: Names) -> Floats:
    """Each motor weighs one, however often it was started."""
    _, place, counts = np.unique(motors, return_inverse=True, return_counts=True)
    return 1 / counts[place]


def folds_by_motor(labels: Names, motors: Names, count: int, seed: int) -> Indices:
    """Each row's fold. Every label's motors are dealt round the folds in a seeded order."""
    rng = np.random.default_rng(seed)
    fold_of: dict[str, int] = {}
    for label in np.unique(labels):
        for motor in rng.permutation(np.unique(motors[labels == label])):
            fold_of.setdefault(motor, len(fold_of) % count)
    return np.array([fold_of[motor] for motor in motors])


def tuning_splits(rows: Rows, count: int, seed: int) -> list[tuple[Indices, Indices]]:
    """Folds for choosing settings: by motor, but by stretches of rows for a label with few."""
    folds = folds_by_motor(rows.labels, rows.motors, count, seed)
    for label in np.unique(rows.labels):
        for motor in (motors := np.unique(rows.motors[rows.labels == label])):
            if len(motors) < 4:
                own = np.flatnonzero(rows.motors == motor)
                folds[own] = np.arange(len(own)) * count // len(own)
        if np.count_nonzero(own_rows := rows.labels == label) == 1:
            folds[own_rows] = -1  # always trained on, so that no fold lacks its class
    splits = [(np.flatnonzero(folds != k), np.flatnonzero(folds == k)) for k in range(count)]
    classes = len(np.unique(rows.labels))
    return [(a, b) for a, b in splits if len(b) and len(np.unique(rows.labels[a])) == classes]

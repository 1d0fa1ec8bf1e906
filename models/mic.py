"""The maximal information coefficient (MIC), by Reshef et al.'s approximation."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from config.recording import Flags, Floats, Progress, no_progress
from models.mic_grids import GREATEST_COST, Costs, Counts, best_grids
from models.threads import map_in_threads

GRID_EXPONENT = 0.6
POINTS_WORTH_THREADS = 50_000  # over all pairs; joblib takes 10 ms to collect any result


def mic_matrix(X: ArrayLike, *, progress: Progress = no_progress) -> Floats:
    """MIC between all columns: symmetric, from 0 to 1, and 0 wherever a column is constant."""
    table = _table(X)
    one_way = _one_way(table, table, progress)
    return np.maximum(one_way, one_way.T)


def mic_between(X: ArrayLike, Y: ArrayLike) -> Floats:
    """MIC of each column of X with each column of Y, shaped (X's columns, Y's columns)."""
    first, second = _table(X), _table(Y)
    if len(first) != len(second):
        raise ValueError(f"X has {len(first)} rows and Y has {len(second)}; they must be equal.")
    return np.maximum(_one_way(first, second), _one_way(second, first).T)


def _table(given: ArrayLike) -> Floats:
    table = np.asarray(given, dtype=np.float64)
    if table.ndim != 2 or len(table) < 2 or not table.size:
        raise ValueError(f"MIC needs a table of two rows or more, not the shape {table.shape}.")
    if not np.isfinite(table).all():
        raise ValueError("MIC needs finite values; the table holds NaN or infinity.")
    return table


def _one_way(ys: Floats, xs: Floats, progress: Progress = no_progress) -> Floats:
    """For each y and x, the best grid whose rows split y evenly and whose columns split x."""
    cells = max(len(ys) ** GRID_EXPONENT, 4.0)
    x_orders, x_tie_ends = _sorted(xs)
    y_orders, y_tie_ends = (x_orders, x_tie_ends) if ys is xs else _sorted(ys)
    table, unit = _k_log_k(len(ys))
    best = map_in_threads(
        lambda y: best_grids(y_orders[y], y_tie_ends[y], x_orders, x_tie_ends, cells, table),
        range(len(y_orders)),
        partial(progress, "Computing MIC"),
        most_threads=1 if ys.size * len(x_orders) < POINTS_WORTH_THREADS else None,
    )
    return np.clip(np.array(best) * unit / len(ys), 0, 1)


def _sorted(table: Floats) -> tuple[Counts, Flags]:
    """Each column's order, and where its runs of equal values end. They serve all its pairs."""
    columns = np.ascontiguousarray(table.T)
    orders = np.argsort(columns, axis=1)
    ordered = np.take_along_axis(columns, orders, axis=1)
    tie_ends = np.ones(columns.shape, dtype=bool)
    tie_ends[:, :-1] = ordered[:, 1:] > ordered[:, :-1]
    return orders.astype(np.uint32), tie_ends


def _k_log_k(points: int) -> tuple[Costs, float]:
    """The table as integers, and their unit. Its rounding moves a MIC by less than 1e-6."""
    counts = np.arange(points + 1)
    exact = counts * np.log(np.maximum(counts, 1))
    unit = exact[-1] / GREATEST_COST
    return np.rint(exact / unit).astype(np.int32), unit

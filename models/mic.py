"""The maximal information coefficient (MIC), by Reshef et al.'s approximation."""

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import ArrayLike

from config.recording import Floats, Progress, no_progress
from models.mic_grids import best_grids

GRID_EXPONENT = 0.6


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
    x_orders, x_rises = _sorted(xs)
    y_orders, y_rises = (x_orders, x_rises) if ys is xs else _sorted(ys)
    table, unit = _k_log_k(len(ys))
    searches = (
        delayed(best_grids)(order, rises, x_orders, x_rises, cells, table)
        for order, rises in zip(y_orders, y_rises, strict=True)
    )
    best = np.empty((len(y_orders), len(x_orders)))
    threads = Parallel(n_jobs=-1, backend="threading", return_as="generator")
    for column, values in enumerate(threads(searches)):
        best[column] = values
        progress("Computing MIC", column + 1, len(best))
    return np.clip(best * unit / len(ys), 0, 1)


def _sorted(table):
    columns = np.ascontiguousarray(table.T)
    orders = np.argsort(columns, axis=1)
    ordered = np.take_along_axis(columns, orders, axis=1)
    rises = np.ones(columns.shape, dtype=bool)
    rises[:, :-1] = ordered[:, 1:] > ordered[:, :-1]
    return orders.astype(np.uint32), rises


def _k_log_k(points):
    counts = np.arange(points + 1)
    exact = counts * np.log(np.maximum(counts, 1))
    unit = exact[-1] / 2**29
    return np.rint(exact / unit).astype(np.int32), unit

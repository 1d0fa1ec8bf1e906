"""The compiled search for the grid of greatest mutual information, behind `models.mic`.

With T(k) = k log k, a column of n points, n_r of them in row r, costs T(n) - sum T(n_r): n times
its entropy. A grid's information, times the number of points, is the cost of one column that
holds them all less the costs of its own columns. T comes from a table of 32-bit integers, so
sums are exact in any order and vectorise well.

A run of sorted points is given by its `end`: the number of points up to and including it.
Indices are unsigned where it spares numba's check for negative ones.
"""

import numpy as np
from numpy.typing import NDArray

from config.recording import Flags, Floats
from models.compiled import compiled

Counts = NDArray[np.uint32]
Costs = NDArray[np.int32]

CLUMPS_A_COLUMN = 15
GREATEST_COST = 2**29  # of the whole table
UNREACHED = 2**30  # above any cost, and safe to add one to
LANES = 16


@compiled
def best_grids(
    y_order: Counts, y_tie_ends: Flags, x_orders: Counts, x_tie_ends: Flags, cells: float, T: Costs
) -> Floats:
    """For each x, the greatest normalised information with rows that split y evenly.

    An order sorts a variable, and its `tie_ends` mark the last of each run of equal values.
    """
    points = len(y_order)
    best = np.zeros(len(x_orders))
    ends = np.empty(points, dtype=np.uint32)
    row_of_point = np.empty(points, dtype=np.uint32)
    rows_along_x = np.empty(points, dtype=np.uint32)
    for wanted_rows in range(2, int(cells / 2) + 1):
        rows = _split_evenly(y_order, y_tie_ends, wanted_rows, ends, row_of_point)
        if rows < 2:
            continue
        columns = int(cells / wanted_rows)
        for x in range(len(x_orders)):
            for place in range(points):
                rows_along_x[place] = row_of_point[x_orders[x, place]]
            clumps = _find_clumps(rows_along_x, x_tie_ends[x], ends)
            if clumps > CLUMPS_A_COLUMN * columns:
                clumps = _merge_evenly(ends, clumps, CLUMPS_A_COLUMN * columns)
            counts = _counts_before_borders(rows_along_x, ends, clumps, rows)
            least = _least_costs(counts, rows, min(columns, clumps), T)
            for used in range(2, len(least) + 1):
                best[x] = max(best[x], (least[0] - least[used - 1]) / np.log(min(used, rows)))
    return best


@compiled
def _split_evenly(order: Counts, tie_ends: Flags, wanted: int, ends: Counts, row_of: Counts) -> int:
    """Fills `row_of` and returns the number of rows, which ties can leave under `wanted`."""
    runs = 0
    for place in range(len(order)):
        ends[runs] = place + 1
        runs += tie_ends[place]
    rows = _merge_evenly(ends, runs, wanted)
    row = 0
    for place, point in enumerate(order):
        row += place == ends[row]
        row_of[point] = row
    return rows


@compiled
def _merge_evenly(ends: Counts, runs: int, wanted: int) -> int:
    """Merges runs, in place, into at most `wanted` parts of like size, and returns how many."""
    points = int(ends[runs - 1])
    parts = start = reached = 0
    for run in range(runs):
        end = int(ends[run])
        # Would this run overshoot the aim, points left / parts left, by as much as it is short?
        overshoots = (reached + end - 2 * start) * (wanted - parts) >= 2 * (points - start)
        if overshoots and reached > start:
            ends[parts] = start = reached
            parts += 1
        reached = end
    ends[parts] = points
    return parts + 1


@compiled
def _find_clumps(rows: Counts, tie_ends: Flags, ends: Counts) -> int:
    """Runs of points in one row; tied points that span rows are a clump of their own."""
    clumps = 0
    clump_row = np.int64(-1)
    mixed = tied = False
    for place in range(len(rows)):
        if tied:
            mixed |= rows[place] != rows[place - 1]
        tied = not tie_ends[place]
        if not tied:
            row = np.int64(rows[place])
            clumps += mixed | (row != clump_row)
            ends[np.uint64(clumps - 1)] = place + 1
            clump_row = np.int64(-1) if mixed else row
            mixed = False
    return clumps


@compiled
def _counts_before_borders(rows_along_x: Counts, ends: Counts, clumps: int, rows: int) -> Counts:
    """Points before each border: all of them, then each row's, then a spare line of zeros."""
    counts = np.zeros((rows + 2, clumps + 1), dtype=np.uint32)
    opens_clump = np.zeros(len(rows_along_x) + 1, dtype=np.uint8)
    for clump in range(clumps):
        counts[0, clump + 1] = ends[clump]
        opens_clump[ends[clump]] = 1
    border = 1
    for place, row in enumerate(rows_along_x):
        border += opens_clump[place]
        counts[np.uint64(row + 1), np.uint64(border)] += 1
    for line in range(1, rows + 1):
        total = 0
        for border in range(clumps + 1):
            total += counts[line, border]
            counts[line, border] = total
    return counts


@compiled
def _least_costs(counts: Counts, rows: int, columns: int, T: Costs) -> Costs:
    """The least cost of all the points in at most 1, 2, ... `columns` columns."""
    last = counts.shape[1] - 1
    # least[n, b]: of the points before border b, in at most n + 1 columns. The padding lets the
    # inner loop take whole vectors and four values of n at a time.
    least = np.full((columns + 4, last + LANES), UNREACHED, dtype=np.int32)
    least[:, 0] = 0
    cost = np.zeros(last + LANES, dtype=np.int32)
    for end in range(1, last + 1):
        # The final column ends at the last border, so no other border needs the full count.
        needed = columns if end == last else columns - 1
        _column_costs(counts, rows, end if needed > 1 else 1, end, T, cost)
        least[0, end] = cost[0]
        for n in range(0, needed - 1, 4):
            a = b = c = d = np.int32(UNREACHED)
            for start in range((end + LANES - 1) // LANES * LANES):
                a = min(a, np.int32(least[n, start] + cost[start]))
                b = min(b, np.int32(least[n + 1, start] + cost[start]))
                c = min(c, np.int32(least[n + 2, start] + cost[start]))
                d = min(d, np.int32(least[n + 3, start] + cost[start]))
            least[n + 1, end], least[n + 2, end], least[n + 3, end], least[n + 4, end] = a, b, c, d
    return least[:columns, last]


@compiled
def _column_costs(counts: Counts, rows: int, starts: int, end: int, T: Costs, cost: Costs) -> None:
    """Fills `cost` for the columns from each of the first `starts` borders to border `end`."""
    total, first, second = counts[0, end], counts[1, end], counts[2, end]
    for start in range(starts):
        cost[start] = (
            T[np.uint32(total - counts[0, start])]
            - T[np.uint32(first - counts[1, start])]
            - T[np.uint32(second - counts[2, start])]
        )
    # Two rows a pass halve the traffic through `cost`; the spare line pairs an odd one.
    for line in range(3, rows + 1, 2):
        first, second = counts[line, end], counts[line + 1, end]
        for start in range(starts):
            cost[start] -= (
                T[np.uint32(first - counts[line, start])]
                + T[np.uint32(second - counts[line + 1, start])]
            )

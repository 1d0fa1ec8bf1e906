import numpy as np

from models.compiled import compiled

CLUMPS_A_COLUMN = 15
UNREACHED = 2**30
LANES = 16


@compiled
def best_grids(y_order, y_rises, x_orders, x_rises, cells, table):
    points = len(y_order)
    best = np.zeros(len(x_orders))
    y_ends = np.empty(points, dtype=np.uint32)
    ends = np.empty(points, dtype=np.uint32)
    row_of = np.empty(points, dtype=np.uint16)
    rows_along_x = np.empty(points, dtype=np.uint16)
    for wanted_rows in range(2, int(cells / 2) + 1):
        groups = 0
        for i in range(points):
            y_ends[groups] = i + 1
            groups += y_rises[i]
        rows = _equal_parts(y_ends, groups, wanted_rows)
        if rows < 2:
            continue
        row = 0
        for i in range(points):
            row += i == y_ends[row]
            row_of[y_order[i]] = row
        columns = int(cells / wanted_rows)
        for x in range(len(x_orders)):
            order = x_orders[x]
            for i in range(points):
                rows_along_x[i] = row_of[order[i]]
            clumps = _clumps(rows_along_x, x_rises[x], ends)
            if clumps > CLUMPS_A_COLUMN * columns:
                clumps = _equal_parts(ends, clumps, CLUMPS_A_COLUMN * columns)
            counts = _counts(rows_along_x, ends, clumps, rows)
            least = _least_costs(counts, clumps, min(columns, clumps), table)
            for used in range(2, len(least) + 1):
                best[x] = max(best[x], (least[0] - least[used - 1]) / np.log(min(used, rows)))
    return best


@compiled
def _equal_parts(ends, groups, wanted):
    points = np.int64(ends[groups - 1])
    parts = start = reached = 0
    for group in range(groups):
        end = np.int64(ends[group])
        if reached > start and (reached + end - 2 * start) * (wanted - parts) >= 2 * (
            points - start
        ):
            ends[parts] = start = reached
            parts += 1
        reached = end
    ends[parts] = points
    return parts + 1


@compiled
def _clumps(rows, rises, ends):
    clumps = 0
    previous = -1
    mixed = False
    first = True
    for i in range(len(rows)):
        row = np.int64(rows[i])
        if not first:
            mixed |= rows[i] != rows[i - 1]
        first = rises[i]
        if first:
            clumps += mixed | (row != previous)
            ends[np.uint64(clumps - 1)] = i + 1
            previous = -1 if mixed else row
            mixed = False
    return clumps


@compiled
def _counts(rows_along_x, ends, clumps, rows):
    counts = np.zeros((rows + 1, clumps + 1 + LANES), dtype=np.uint32)
    clump = 0
    for i in range(len(rows_along_x)):
        clump += i == ends[np.uint64(clump)]
        counts[rows_along_x[i], np.uint64(clump + 1)] += 1
    for row in range(rows):
        total = 0
        for border in range(clumps + 1):
            total += counts[row, border]
            counts[row, border] = total
    for clump in range(clumps):
        counts[rows, clump + 1] = ends[clump]
    return counts


@compiled
def _least_costs(counts, clumps, columns, table):
    rows = len(counts) - 1
    width = counts.shape[1]
    least = np.full((columns + 4, width), UNREACHED, dtype=np.int32)
    least[:, 0] = 0
    cost = np.zeros(width, dtype=np.int32)
    for end in range(1, clumps + 1):
        starts = end if columns > 2 or end == clumps else 1
        total = counts[rows, end]
        for start in range(starts):
            cost[start] = table[np.uint32(total - counts[rows, start])]
        for row in range(rows):
            total = counts[row, end]
            for start in range(starts):
                cost[start] -= table[np.uint32(total - counts[row, start])]
        least[0, end] = cost[0]
        padded = (end + LANES - 1) // LANES * LANES
        for used in range(1, columns if end == clumps else columns - 1, 4):
            a = b = c = d = np.int32(UNREACHED)
            for start in range(padded):
                k = cost[start]
                a = min(a, np.int32(least[used - 1, start] + k))
                b = min(b, np.int32(least[used, start] + k))
                c = min(c, np.int32(least[used + 1, start] + k))
                d = min(d, np.int32(least[used + 2, start] + k))
            least[used, end] = a
            least[used + 1, end] = b
            least[used + 2, end] = c
            least[used + 3, end] = d
    return least[:columns, clumps]

"""A two-class SVM solver for the grid search: sequential minimal optimisation, vectorised.

It takes the same steps as scikit-learn's SVC (second-order working sets, after Fan, Chen and
Lin 2005; a single-precision kernel; the same start, tolerance and ties). That is deliberate:
at large gamma the decisions are smaller than the tolerance, so another route to the optimum,
such as a warm start, gives other scores.

Signs are folded into the variables. A row's `weight` is its label (+1 or -1) times its dual
coefficient, and lies between `low` and `high`; its `slope` is what raising the weight gains.
"""

import numpy as np
from numpy.typing import NDArray

from config.recording import Floats, Indices
from models.compiled import compiled

Kernel = NDArray[np.float32]

TOLERANCE = 1e-3
LEAST_CURVATURE = 1e-12  # for two identical rows
MOST_STEPS = 10_000_000
_MAGNITUDE = np.int64(2**63 - 1)


@compiled
def solve_for_each_c(
    kernel: Kernel, signs: Floats, turns: Indices, rising_cs: Floats
) -> tuple[Floats, Floats]:
    """Weights (Cs, rows) and intercepts (Cs,); the decision is weights @ kernel + intercept.

    `turns` lists the training rows in the order that settles ties; `signs` is the label of
    each row times its count among them, so 0 for a row that is left out.
    """
    weights = np.zeros((len(rising_cs), len(signs)))
    intercepts = np.zeros(len(rising_cs))
    turn_of = np.zeros(len(signs), dtype=np.int64)
    for turn, row in enumerate(turns):
        turn_of[row] = turn
    c_mattered = True
    for step, c in enumerate(rising_cs):
        if c_mattered:
            intercepts[step], c_mattered = _solve(kernel, signs, turns, turn_of, c, weights[step])
        else:
            # No step was cut short by C, so every larger C would take the very same steps.
            intercepts[step] = intercepts[step - 1]
            for row in range(len(signs)):
                weights[step, row] = weights[step - 1, row]
    return weights, intercepts


@compiled
def _solve(
    kernel: Kernel, signs: Floats, turns: Indices, turn_of: Indices, c: float, weight: Floats
) -> tuple[float, bool]:
    """Fills `weight`; returns the intercept, and whether any weight ever reached C."""
    rows = len(signs)
    slope, low, high = np.empty(rows), np.empty(rows), np.empty(rows)
    # 0 where a weight is free to move that way, else infinite: adding these spares branches.
    rise_bar, fall_bar = np.empty(rows), np.empty(rows)
    for row in range(rows):
        slope[row] = 1.0 if signs[row] > 0 else -1.0
        low[row], high[row] = min(c * signs[row], 0.0), max(c * signs[row], 0.0)
        rise_bar[row] = 0.0 if high[row] > 0 else np.inf
        fall_bar[row] = 0.0 if low[row] < 0 else np.inf
    keys = np.empty(rows, dtype=np.int64)
    c_mattered = False
    up = down = 0
    rise = fall = 0.0
    for _ in range(MOST_STEPS):
        steepest = _move_slopes(slope, kernel[up], rise, kernel[down], fall, rise_bar, keys)
        up = turns[_last_turn(keys, steepest, turn_of)]
        if rise_bar[up]:
            break
        best, widest_gap = _rate_partners(slope, slope[up], kernel[up], fall_bar, keys)
        if widest_gap < TOLERANCE:
            break
        down = turns[_last_turn(keys, best, turn_of)]

        stride = (slope[up] - slope[down]) / _curvature(kernel[up, down])
        room_up, room_down = high[up] - weight[up], weight[down] - low[down]
        stride = min(stride, room_up, room_down)
        raised = high[up] if stride == room_up else weight[up] + stride
        lowered = low[down] if stride == room_down else weight[down] - stride
        rise, fall = raised - weight[up], lowered - weight[down]
        weight[up], weight[down] = raised, lowered
        for row in (up, down):
            rise_bar[row] = 0.0 if weight[row] < high[row] else np.inf
            fall_bar[row] = 0.0 if weight[row] > low[row] else np.inf
            c_mattered |= abs(weight[row]) >= c
    return _intercept(slope, rise_bar, fall_bar, turns), c_mattered


@compiled
def _curvature(similarity: float) -> float:
    return max(2.0 - 2.0 * similarity, LEAST_CURVATURE)


@compiled
def _key(value: float) -> np.int64:
    """An integer that sorts as the value does: the compiler vectorises only integer maxima."""
    bits = np.float64(value).view(np.int64)
    return bits ^ ((bits >> 63) & _MAGNITUDE)


@compiled
def _move_slopes(
    slope: Floats,
    raised: Kernel,
    rise: float,
    lowered: Kernel,
    fall: float,
    rise_bar: Floats,
    keys: NDArray[np.int64],
) -> np.int64:
    """Applies the last step; keys each row by its slope if it can rise, and returns the top."""
    top = -_MAGNITUDE
    for row in range(len(slope)):
        moved = slope[row] - (raised[row] * rise + lowered[row] * fall)
        slope[row] = moved
        key = _key(moved - rise_bar[row])
        keys[row] = key
        top = max(top, key)
    return top


@compiled
def _rate_partners(
    slope: Floats, steepest: float, similarity: Kernel, fall_bar: Floats, keys: NDArray[np.int64]
) -> tuple[np.int64, float]:
    """Keys each row by the gain from lowering it; returns the top key and the widest gap."""
    top = widest = np.int64(0)
    for row in range(len(slope)):
        gap = max(steepest - slope[row] - fall_bar[row], 0.0)
        # Neither is negative, so their bits sort as they stand.
        key = np.float64(gap * gap / _curvature(similarity[row])).view(np.int64)
        keys[row] = key
        top = max(top, key)
        widest = max(widest, np.float64(gap).view(np.int64))
    return top, np.int64(widest).view(np.float64)


@compiled
def _last_turn(keys: NDArray[np.int64], wanted: np.int64, turn_of: Indices) -> int:
    last = 0
    for row in range(len(keys)):
        turn = turn_of[row]
        last = max(last, turn if keys[row] == wanted else 0)
    return last


@compiled
def _intercept(slope: Floats, rise_bar: Floats, fall_bar: Floats, turns: Indices) -> float:
    """The mean slope of the free rows or, with none, the middle of the range that is optimal."""
    total, free, least, most = 0.0, 0, -np.inf, np.inf
    for row in turns:
        if rise_bar[row]:
            most = min(most, slope[row])
        elif fall_bar[row]:
            least = max(least, slope[row])
        else:
            total += slope[row]
            free += 1
    return total / free if free else (least + most) / 2

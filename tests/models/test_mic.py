import json
from itertools import combinations, groupby, pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import mutual_info_score

from models.mic import mic_between, mic_matrix

REFERENCE = Path(__file__).parent / "reference" / "mic.json"

# Few distinct values, so that ties are everywhere.
tied_tables = arrays(
    float,
    st.tuples(st.integers(2, 45), st.just(2)),
    elements=st.integers(0, 7),
    fill=st.nothing(),
)


def equal_parts(values, wanted):
    part_of, part, held, left = {}, 0, 0, len(values)
    aim = left / wanted
    for value, run in groupby(sorted(values)):
        size = len(list(run))
        if held and abs(held + size - aim) >= abs(held - aim):
            part, held = part + 1, 0
            aim = left / (wanted - part)
        part_of[value], held, left = part, held + size, left - size
    return [part_of[value] for value in values]


def best_by_trying_every_cut(x, y):
    cells, best = max(len(x) ** 0.6, 4), 0.0
    for wanted in range(2, int(cells / 2) + 1):
        rows = equal_parts(y, wanted)
        if max(rows) == 0:
            continue
        cuts = [(low + high) / 2 for low, high in pairwise(np.unique(x))]
        for columns in range(2, int(cells / wanted) + 1):
            for chosen in combinations(cuts, columns - 1):
                joint = np.zeros((wanted, columns))
                np.add.at(joint, (rows, np.digitize(x, chosen)), 1)
                information = mutual_info_score(None, None, contingency=joint)
                best = max(best, information / np.log(min(columns, max(rows) + 1)))
    return best


def test_matches_the_reference_values():
    reference = json.loads(REFERENCE.read_text())
    X = np.column_stack(list(reference["columns"].values()))
    np.testing.assert_allclose(mic_matrix(X), reference["mic"], rtol=0, atol=1e-6)


@given(tied_tables)
def test_finds_the_grid_that_trying_every_cut_finds(X):
    x, y = X.T
    expected = max(best_by_trying_every_cut(x, y), best_by_trying_every_cut(y, x))
    assert mic_matrix(X)[0, 1] == pytest.approx(expected, abs=1e-6)


@given(st.integers(0, 2**32 - 1), st.integers(2, 400))
def test_depends_on_neither_row_order_nor_rising_transforms(seed, rows):
    rng = np.random.default_rng(seed)
    X = np.column_stack([rng.normal(size=(rows, 2)), rng.integers(0, 5, rows)])
    values = mic_matrix(X)
    assert np.array_equal(values, values.T)
    assert values.min() >= 0
    assert values.max() <= 1
    assert np.array_equal(mic_matrix(np.exp(rng.permutation(X))), values)


def test_a_curve_scores_one_noise_little_and_a_constant_nothing():
    x, noise = np.random.default_rng(0).uniform(-1, 1, (2, 2000))
    values = mic_matrix(np.column_stack([x, np.sin(9 * x), noise, np.ones(2000)]))
    assert values[0, 1] == pytest.approx(1)
    assert values[0, 2] < 0.15
    assert not values[3].any()


def test_between_two_tables_is_a_block_of_the_matrix():
    X = np.random.default_rng(1).normal(size=(90, 5)).round(1)
    assert np.array_equal(mic_between(X[:, :2], X[:, 2:]), mic_matrix(X)[:2, 2:])


def test_reports_progress():
    steps = []
    mic_matrix(np.eye(3), progress=lambda _, done, total: steps.append((done, total)))
    assert steps == [(1, 3), (2, 3), (3, 3)]


@pytest.mark.parametrize(
    ("X", "complaint"),
    [
        ([1, 2, 3], "table"),
        ([[1, 2]], "two rows"),
        ([[1, 2], [np.nan, 3]], "NaN"),
        ([[1, 2], [np.inf, 3]], "finite"),
    ],
)
def test_refuses_unusable_tables(X, complaint):
    with pytest.raises(ValueError, match=complaint):
        mic_matrix(X)


def test_refuses_tables_of_unequal_length():
    with pytest.raises(ValueError, match="must be equal"):
        mic_between(np.eye(3), np.eye(4))

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.reasons import StationError
from models.studies.data import first_frames, study_data
from models.studies.protocols import Protocol, protocols_for, rows_to_test, split
from tests.models.studies.tables import motor_table


def with_values(table, place, value):
    values = table.values.copy()
    values[place] = value
    return replace(table, values=values)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (motor_table((4,)), "two classes or more, and every recording is labelled class0"),
        (motor_table((4, 1)), r"too few samples of class1 \(6\)"),
        (with_values(motor_table(), np.s_[:2, 3], np.nan), "2 samples .* NaN or infinite: f3"),
        (with_values(motor_table(), np.s_[:], 1), "Every feature is constant"),
    ],
)
def test_unusable_data_get_a_clear_message(table, message):
    with pytest.raises(StationError, match=message):
        study_data(table)


def test_constant_features_are_left_out_and_named():
    data = study_data(with_values(motor_table(), np.s_[:, [1, 4]], 7))
    assert data.values.shape[1] == len(data.names) == 8
    assert str(*data.notes) == "2 features are constant and were left out: f1, f4."


def test_each_recording_gives_its_first_frames():
    table = motor_table((1, 3), starts=40)
    table = replace(table, recordings=table.motors.astype(int))
    few = first_frames(table, 30)
    assert np.bincount(few.recordings).tolist() == [30, 10, 10, 10]
    assert np.array_equal(few.values[30:40], table.values[40:50])


@pytest.mark.parametrize(
    ("table", "count", "codes"),
    [
        (motor_table(), 2, []),
        (motor_table((3, 1), starts=10), 2, ["study_some_untested"]),
        (motor_table((1, 1), starts=10), 1, ["study_one_motor_each"]),
        (replace(motor_table(), motors=None), 1, ["study_no_motor_ids"]),
    ],
)
def test_motors_are_held_out_where_the_data_allow(table, count, codes):
    protocols, notes = protocols_for(study_data(table))
    assert protocols == list(Protocol)[:count]
    assert [note.code for note in notes] == codes
    assert all(map(str, notes))


@given(st.integers(0, 2**32 - 1), st.integers(1, 5), st.sampled_from([0.1, 0.3, 0.9]))
def test_held_out_motors_are_never_trained_on_even_if_labels_are_mixed(seed, count, share):
    rng = np.random.default_rng(seed)
    table = motor_table((2, 2, 2), starts=5)
    motors = rng.integers(0, count, 6).repeat(5)
    data = study_data(replace(table, motors=motors.astype(str)))
    if Protocol.HELD_OUT in protocols_for(data)[0]:
        tested = rows_to_test(data, Protocol.HELD_OUT, seed, 0, share)
        assert tested.any()
        assert not set(motors[tested]) & set(motors[~tested])
        assert set(data.classes[~tested]) == {0, 1, 2}


@pytest.mark.parametrize("protocol", Protocol)
def test_test_rows_do_not_touch_the_scaling(protocol):
    data = study_data(motor_table())
    tested = rows_to_test(data, protocol, 5, 0)
    moved = replace(data, values=np.where(tested[:, None], 1e9, data.values))
    assert np.array_equal(split(moved, protocol, 5, 0).train, split(data, protocol, 5, 0).train)


def test_folds_test_each_row_once_and_keep_the_classes_even():
    part = split(study_data(motor_table(starts=25)), Protocol.RANDOM, 0, 0)
    tests = [test for _, test in part.folds(10)]
    assert sorted(np.concatenate(tests)) == list(range(210))
    assert all(np.bincount(part.train_classes[test]).tolist() == [7, 7, 7] for test in tests)


def test_folds_are_whole_motors_only_where_they_can_test_what_the_test_does():
    def by_motor(motors_a_class):
        part = split(study_data(motor_table(motors_a_class, 10)), Protocol.HELD_OUT, 0, 0)
        motors = part.train_motors
        return all(not set(motors[train]) & set(motors[test]) for train, test in part.folds(10))

    assert by_motor((4, 4, 4))
    assert by_motor((1, 3, 3))
    assert not by_motor((3, 2, 1))

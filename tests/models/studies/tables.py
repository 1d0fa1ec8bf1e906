"""Small feature tables with motors that differ from each other."""

import numpy as np

from models.dataset import FeatureTable


def motor_table(motors_a_class=(4, 4, 4), starts=6, features=10, seed=0):
    rng = np.random.default_rng(seed)
    class_of_motor = np.repeat(np.arange(len(motors_a_class)), motors_a_class)
    motors = np.repeat(np.arange(len(class_of_motor)), starts)
    classes = class_of_motor[motors]
    values = (
        rng.normal(size=(len(motors_a_class), features))[classes]
        + rng.normal(size=(len(class_of_motor), features))[motors]
        + rng.normal(0, 0.5, (len(motors), features))
    )
    return FeatureTable(
        values=values * np.logspace(-3, 3, features),
        names=[f"f{column}" for column in range(features)],
        labels=np.array([f"class{each}" for each in classes]),
        motors=motors.astype(str),
        recordings=np.arange(len(motors)),
    )

"""What training noticed among the labels."""

from collections.abc import Iterator

import numpy as np

from config.reasons import Reason, reason
from config.recording import GOOD_LABEL
from models.guard import from_scale
from models.training.fitting import Fitted
from models.training.lot import Lot
from models.training.rows import Rows
from models.training.validation import Outcomes, Trials


def suspect_findings(fitted: Fitted, rows: Rows, lot: Lot) -> Iterator[Reason]:
    """One for each motor with a recording that was kept out of the limits."""
    if fitted.guard_fit is None:
        return
    guard = fitted.guard_fit.guard
    suspects = rows[rows.labels == GOOD_LABEL][~fitted.guard_fit.trusted]
    for motor in np.unique(suspects.motors):
        own = suspects[suspects.motors == motor]
        values = own.measurements[:, fitted.model.guard_columns]
        for gravest in guard.reasons(values, guard.standing(values))[:1]:
            file = lot.members[own.recordings[0]].name
            shown = file if motor.startswith("#") else f"{motor} ({file})"
            measurement = gravest.values["measurement"]
            yield reason("good_looks_bad", motor=shown, measurement=measurement)


def label_findings(held_out: Outcomes) -> Iterator[Reason]:
    """A slip such as `OK` or `helthy` is taught as a fault."""
    for label in held_out.confusion():
        escapes = held_out.of_label(label).escapes
        if escapes.wrong > escapes.motors / 2:
            yield reason("fault_looks_good", label=label, motors=escapes.motors)


def group_findings(
    fitted: Fitted, rows: Rows, trials: Trials, held_out: Outcomes
) -> Iterator[Reason]:
    """Each shifted group that was learned, and the escapes with and without them."""
    if fitted.guard_fit is None or not fitted.guard_fit.groups.any():
        return
    guard, groups = fitted.guard_fit.guard, fitted.guard_fit.groups
    motors = rows.motors[rows.labels == GOOD_LABEL]
    centres = from_scale(guard.centres, guard.scales)
    for group in range(1, len(centres)):
        column = int(np.abs((guard.centres[group] - guard.centres[0]) / guard.spreads).argmax())
        yield reason(
            "shifted_group",
            motors=len(np.unique(motors[groups == group])),
            example=str(motors[groups == group][0]),
            measurement=guard.names[column],
            value=float(centres[group, column]),
            usual=float(centres[0, column]),
            unit=guard.units[column],
        )
    if held_out.escapes.share is None:
        yield reason("shift_cost_unknown")
        return
    without = trials.by_motor("Validating without the shifted lot", frozenset(motors[groups > 0]))
    yield reason(
        "shift_cost",
        escapes=held_out.escapes.share,
        escapes_without=without.escapes.share,
        false_rejects=held_out.false_rejects.share,
        false_rejects_without=without.false_rejects.share,
    )

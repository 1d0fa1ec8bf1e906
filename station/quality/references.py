"""Reference motors, known to be good or bad, which show that the station still tells them apart."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from config.reasons import Reason, error, reason
from config.recipe import Recipe
from config.recording import GOOD_LABEL
from drivers.labels import Labels
from station.admin import audit
from station.admin.accounts import Session
from station.order import checked_serial
from station.quality.stops import note_stop, number_of
from station.records.entries import Result, Source
from station.records.logbooks import reference_checks, reference_motors, stops
from station.records.motors import Motor


@dataclass(frozen=True)
class ReferenceMotor:
    serial: str
    label: str
    checked_at: datetime | None  # when it was last judged as it should be
    due: bool


_LABELS = (
    select(reference_motors.c.serial, reference_motors.c.label)
    .filter_by(motor_type=bindparam("motor_type"))
    .order_by(reference_motors.c.number)
)


def reference_labels(connection: Connection, motor_type: str) -> dict[str, str]:
    rows = connection.execute(_LABELS, {"motor_type": motor_type})
    latest = {row.serial: row.label for row in rows}
    return {serial: label for serial, label in latest.items() if label}


def set_reference(session: Session, recipe: Recipe, scan: str, label: str | None, why: str) -> None:
    """A label of None retires the motor."""
    engineer, serial = session.require(), checked_serial(scan, recipe)
    audit.require_reason(why)
    if label is not None and not (label := Labels(recipe.files.good_labels).normalised(label)):
        raise error("reference_label_needed")
    with session.database.writing() as connection:
        before = reference_labels(connection, recipe.name).get(serial)
        if label is None and before is None:
            raise error("reference_unknown", serial=serial, recipe=recipe.name)
        motor = {"motor_type": recipe.name, "serial": serial, "label": label}
        audit.append(connection, reference_motors, engineer, **motor)
        audit.note(
            connection, engineer, "reference", f"{serial} ({recipe.name})", before, label, why
        )


def schedule(connection: Connection, recipe: Recipe, source: Source) -> list[ReferenceMotor]:
    """A failed check makes all of them due, however lately each was checked."""
    failed = select(func.max(stops.c.after_test)).filter_by(source=source)
    last_failure = connection.scalar(failed.where(stops.c.doubts_after.is_not(None))) or 0
    hours, found = recipe.stops.reference_hours, []
    for serial, label in reference_labels(connection, recipe.name).items():
        check = _last_correct(connection, Motor(serial, recipe.name, source))
        due = hours is not None and (
            check is None
            or check.test <= last_failure
            or abs(datetime.now(UTC) - check.at) > timedelta(hours=hours)
        )
        found.append(ReferenceMotor(serial, label, check.at if check else None, due))
    return found


def overdue(connection: Connection, recipe: Recipe, source: Source) -> list[Reason]:
    if recipe.stops.reference_hours is None:
        return []
    motors = schedule(connection, recipe, source)
    if len({motor.label == GOOD_LABEL for motor in motors}) < 2:
        return [reason("references_missing", recipe=recipe.name)]
    due = ", ".join(motor.serial for motor in motors if motor.due)
    return [reason("references_due", serials=due)] if due else []


def note_check(connection: Connection, result: Result, locks: bool) -> None:
    """An ERROR or a stop proves nothing either way, and leaves the motor due."""
    start, correct = result.start, result.judged_as_known
    labels = reference_labels(connection, start.motor_type)
    if start.serial not in labels or correct is None:
        return
    check = {"at": datetime.now(UTC), "test": number_of(connection, start), "correct": correct}
    connection.execute(reference_checks.insert(), vars(Motor.of(start)) | check)
    if locks and not correct:
        # The last good check is only as recent as the oldest of its motors' runs.
        motors = (Motor(serial, start.motor_type, start.source) for serial in labels)
        runs = filter(None, (_last_correct(connection, motor) for motor in motors))
        is_good = start.known_label == GOOD_LABEL
        code = "good_reference_failed" if is_good else "bad_reference_passed"
        earliest = min((run.test for run in runs), default=0)
        note_stop(connection, start, reason(code, serial=start.serial), doubts_after=earliest)


def _last_correct(connection: Connection, motor: Motor) -> Row[Any] | None:
    own = select(reference_checks).where(motor.rows_in(reference_checks))
    latest = own.where(reference_checks.c.correct).order_by(reference_checks.c.number.desc())
    return connection.execute(latest.limit(1)).first()

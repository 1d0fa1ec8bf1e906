"""Nobody can retest a bad motor until it passes: the cap, the rest, and clearing a hold."""

from datetime import UTC, datetime

from config.reasons import StationError, error, reason
from config.recipe import Retests
from station.admin import audit
from station.admin.accounts import Session
from station.records.motors import Attempts, Motor, attempts, last_test_number, note_hold, past_of


class Resting(StationError):
    """A refusal that waiting mends."""

    def __init__(self, serial: str, seconds: float) -> None:
        super().__init__(reason("motor_resting", serial=serial, seconds=int(seconds) + 1))
        self.seconds = seconds


def require_attempt_left(motor: Motor, so_far: Attempts, rules: Retests) -> None:
    if so_far.toward_cap >= rules.attempts:
        raise error("attempts_used", serial=motor.serial, count=so_far.toward_cap)


def rest_left_s(so_far: Attempts, rules: Retests) -> float:
    if so_far.last_at is None:
        return 0.0
    # Either way round, so that a clock set back by an hour does not rest a motor for an hour.
    rested_s = abs((datetime.now(UTC) - so_far.last_at).total_seconds())
    return max(0.0, rules.rest_s - rested_s)


def clear_motor(session: Session, motor: Motor, why: str) -> None:
    """Ends its hold and gives it its attempts anew. It changes no verdict."""
    engineer = session.require()
    audit.require_reason(why)
    with session.database.writing() as connection:
        if last_test_number(connection, motor) is None:
            raise error("never_tested", serial=motor.serial)
        before = {
            "held": past_of(connection, motor).held,
            "attempts": attempts(connection, motor).toward_cap,
        }
        if not any(before.values()):
            raise error("nothing_to_clear", serial=motor.serial)
        note_hold(connection, motor, held=False, engineer=engineer, reason=why.strip())
        subject = f"{motor.serial} ({motor.motor_type}, {motor.source})"
        audit.note(connection, engineer, "hold", subject, before, "cleared", why)

"""A candidate that judges every test beside the live model, with no say in the verdict."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import func, select

from config.reasons import Verdict
from config.recipe import Recipe
from models.judging import judge
from models.model import Model
from models.model_file import model_from_bytes
from station.active_model import ActiveModel
from station.admin import audit
from station.admin.accounts import Session
from station.records.database import Database
from station.records.entries import Result
from station.records.history import stored_model, stored_recording
from station.records.logbooks import shadow_outcomes, shadows
from station.records.schema import outcomes, tests

log = logging.getLogger(__name__)


def set_shadow(session: Session, recipe: Recipe, held: ActiveModel | None, real_daq: bool) -> None:
    """`held` is a stored candidate, or None to end the shadowing."""
    engineer = session.require()
    if held:
        held.require_fit_with(recipe, real_daq)
    with session.database.writing() as connection:
        checksum = held.checksum if held else None
        audit.append(connection, shadows, engineer, motor_type=recipe.name, model_checksum=checksum)
        audit.note(
            connection, engineer, "shadow", recipe.name, None, held.name if held else None, ""
        )


def shadow_record(database: Database, checksum: str) -> tuple[int, Sequence[Any]]:
    """How many tests a model has shadowed, and those on which it disagreed, newest first."""
    own = shadow_outcomes.c.model_checksum == checksum
    was = (outcomes.c.verdict.label("was"), outcomes.c.fault.label("was_fault"))
    disagreed = (
        select(tests.c.serial, *was, shadow_outcomes.c.verdict, shadow_outcomes.c.fault)
        .select_from(
            tests.join(outcomes).join(shadow_outcomes, shadow_outcomes.c.test_id == tests.c.id)
        )
        .where(own, shadow_outcomes.c.verdict != outcomes.c.verdict)
    )
    with database.reading() as connection:
        count = connection.execute(select(func.count()).where(own)).scalar_one()
        return count, connection.execute(disagreed.order_by(tests.c.number.desc())).all()


class Shadow:
    """Judges stored waveforms in its own thread, so it can neither delay nor spoil a test."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1)
        self._checksum: str | None = None
        self._loaded: dict[str, Model] = {}

    def watch(self, motor_type: str) -> None:
        with self._database.reading() as connection:
            shadow = audit.latest(connection, shadows, motor_type)
        self._checksum = shadow.model_checksum if shadow else None

    def follow(self, results: Sequence[Result], recipe: Recipe) -> None:
        if self._checksum:
            unjudged = (Verdict.ERROR, Verdict.ABORTED)
            # What an engineer records under a label has no verdict to differ from.
            judged = [
                each.start.id
                for each in results
                if each.judgement.verdict not in unjudged
                and not (each.judgement.verdict is Verdict.RECORDED and each.start.known_label)
            ]
            self._thread.submit(self._judge, self._checksum, judged, recipe)

    def close(self) -> None:
        self._thread.shutdown()

    def _judge(self, checksum: str, test_ids: list[str], recipe: Recipe) -> None:
        try:
            if checksum not in self._loaded:
                self._loaded = {
                    checksum: model_from_bytes(stored_model(self._database, checksum), "shadow")
                }
            for test_id in test_ids:
                if recording := stored_recording(self._database, test_id):
                    judgement = judge(recording, self._loaded[checksum], recipe)
                    row = {"verdict": judgement.verdict, "fault": judgement.fault}
                    with self._database.writing() as connection:
                        key = {"model_checksum": checksum, "test_id": test_id}
                        connection.execute(shadow_outcomes.insert(), key | row)
        except Exception:
            log.exception("The shadow model could not judge")

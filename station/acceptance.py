"""A model may judge on a rig only once known motors have shown that it still works there."""

from collections.abc import Iterable, Iterator

from config.reasons import Reason, StationError, error, reason
from config.recording import GOOD_LABEL
from station.active_model import ActiveModel
from station.admin import audit
from station.admin.accounts import Session
from station.records.database import Database
from station.records.entries import Purpose, Result
from station.records.history import Search, results
from station.records.rig_state import is_accepted, note_accepted


def needs_acceptance(database: Database, active: ActiveModel, rig: str) -> bool:
    return active.model.rig != rig and not is_accepted(database, active.checksum, rig)


def require_accepted(database: Database, active: ActiveModel, rig: str) -> None:
    if needs_acceptance(database, active, rig):
        raise error("rig_not_accepted", model=active.name, rig=rig)


def accept_rig(session: Session, active: ActiveModel, rig: str, nests: Iterable[int]) -> None:
    engineer, database = session.require(), session.database
    search = Search(purpose=Purpose.REFERENCE, rig=rig, model_checksum=active.checksum)
    runs = list(results(database, search))
    if lacking := list(_lacking(runs, nests, knows_faults=len(active.model.labels) > 1)):
        raise StationError(*lacking)
    with database.writing() as connection:
        note_accepted(connection, active.checksum, rig, engineer)
        audit.note(connection, engineer, "rig", rig, None, f"accepted for {active.name}", "")


def _lacking(runs: list[Result], nests: Iterable[int], knows_faults: bool) -> Iterator[Reason]:
    for nest in nests:
        # Each motor's latest verdict counts, so one that is still misjudged cannot be outvoted.
        latest = {
            run.start.serial: run
            for run in runs
            if run.start.nest == nest and run.judged_as_known is not None
        }
        for serial, run in latest.items():
            if not run.judged_as_known:
                yield reason("reference_misjudged", nest=nest, serial=serial)
        kinds = {run.start.known_label == GOOD_LABEL for run in latest.values()}
        if True not in kinds:
            yield reason("reference_good_missing", nest=nest)
        if knows_faults and False not in kinds:
            yield reason("reference_bad_missing", nest=nest)

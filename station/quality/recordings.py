"""Stored tests as recording files with a manifest, which read back to the same verdicts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from sqlalchemy import select

from config.reasons import Verdict
from drivers.export import ExportItem, write_source
from models.screening import screen
from station.records.database import Database
from station.records.entries import Purpose, Result, Source
from station.records.history import Search, results, stored_recipe, stored_recording
from station.records.logbooks import labels


@dataclass(frozen=True)
class Exported:
    manifest: Path
    recordings: int
    left_out: int  # cut short, or with no waveform: those would not be judged the same


def export_recordings(database: Database, search: Search, folder: Path, format: str) -> Exported:
    recipe_of = cache(partial(stored_recipe, database))
    written = left_out = 0

    def items() -> Iterator[ExportItem]:
        nonlocal written, left_out
        for result in results(database, search):
            start, judgement = result.start, result.judgement
            recording = stored_recording(database, start.id)
            if recording is None or judgement.verdict is Verdict.ABORTED:
                left_out += 1
                continue
            recipe = recipe_of(start.recipe_digest)
            if judgement.verdict is Verdict.ERROR:
                # What went wrong beside the samples, such as a relay, must go along with them.
                seen = {each.code for each in screen(recording, recipe.signal, recipe.power).errors}
                flaws = tuple(each for each in judgement.reasons if each.code not in seen)
                recording = replace(recording, flaws=flaws)
            yield ExportItem(
                recording,
                recipe.signal.unit,
                start.serial,
                label=_label(database, result),
                motor=None if start.serial_made_up else start.serial,
                simulated=start.source in (Source.SIMULATED, Source.REPLAYED),
                extra={
                    "lot": start.lot,
                    "rig": start.rig,
                    "verdict": judgement.verdict,
                    "fault": judgement.fault,
                    "held": str(result.held).lower(),
                    "purpose": start.purpose,
                    "time_utc": start.started_at.isoformat(),
                    "test": start.id,
                    "recipe": start.motor_type,
                    "model": start.model_checksum,
                },
            )
            written += 1

    manifest = write_source(folder, items(), format)
    return Exported(manifest, written, left_out)


def _label(database: Database, result: Result) -> str | None:
    """An engineer's, never the verdict. Check runs get none, and so stay out of training."""
    if result.start.purpose in (Purpose.REFERENCE, Purpose.GAUGE):
        return None
    own = select(labels).filter_by(test_id=result.start.id).order_by(labels.c.number.desc())
    with database.reading() as connection:
        latest = connection.execute(own.limit(1)).first()
    return latest.label if latest and not latest.excluded else None

"""Publishing a motor type's recipe and model to the plant, and taking them up from it."""

import hashlib
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Row, func, select

from config.reasons import Reason, StationError, error, reason
from config.recipe import Recipe, load_recipe
from config.settings import Settings
from models.model_file import checksum, model_from_bytes
from station.active_model import ActiveModel
from station.admin import audit
from station.admin.accounts import Session
from station.admin.candidates import add_candidate
from station.admin.editing import adopt_recipe
from station.admin.live import live_model, note_recipe_on_disk
from station.admin.releasing import adopt_release
from station.plant.connection import Plant
from station.plant.delivery import add_rows, copy_lacking
from station.plant.layout import models, publications
from station.records.database import Database
from station.records.logbooks import releases, seen_publications


@dataclass(frozen=True)
class Fetched:
    motor_type: str
    name: str  # of the model; empty for none
    refusal: tuple[Reason, ...] = ()


def publish(
    session: Session, home: Path, settings: Settings, plant: Plant, motor_type: str, why: str
) -> str | None:
    """Whatever is live here, be it after a release or a rollback. Gives the model's name."""
    engineer, database = session.require(), session.database
    audit.require_reason(why)
    recipe = load_recipe(motor_type, home)
    with database.writing() as local:
        if audit.latest(local, releases, recipe.name) is None:
            raise error("nothing_to_publish", recipe=recipe.name)
        note_recipe_on_disk(local, recipe)
    if live := live_model(database, recipe.name):
        live.require_fit_with(recipe, settings.daq.is_real)
    row: dict[str, Any] = {
        "id": str(uuid.uuid4()),
        "station": settings.name,
        "engineer": engineer,
        "reason": why.strip(),
        "motor_type": recipe.name,
        "recipe": recipe.model_dump_json(),
        "recipe_digest": recipe.digest,
        "name": live.name if live else "",
        "model_checksum": live and live.checksum,
        "provisional": bool(live and live.provisional),
        # Nor may a rollback that was tried out on the simulator take a real station's model away.
        "simulated": live.model.simulated if live else not settings.daq.is_real,
    }
    with plant.writing() as connection:
        copy_lacking(connection, database, models, [row["model_checksum"]])
        add_rows(connection, publications, [row])
    with database.writing() as local:
        _note_seen(local, row["id"])
        shown = f"published: {row['name'] or 'no model'}"
        audit.note(local, engineer, "plant", recipe.name, None, shown, why)
    return row["name"] or None


class Follower:
    """Takes up each motor type's latest publication once, so a rollback made here then stands."""

    def __init__(self, home: Path, settings: Settings, plant: Plant, database: Database) -> None:
        self._home, self._plant, self._database = home, plant, database
        self._real_daq = settings.daq.is_real
        self._refused: dict[str, Fetched] = {}  # tried again at the next launch
        self.refusals: tuple[Reason, ...] = ()

    def fetch(self) -> list[Fetched]:
        """What is new since the last call."""
        unseen = self._unseen()
        new = {row.id: self._take_up(row) for row in unseen if row.id not in self._refused}
        outcomes = self._refused | new
        self._refused = {row.id: outcomes[row.id] for row in unseen if outcomes[row.id].refusal}
        self.refusals = tuple(each for one in self._refused.values() for each in one.refusal)
        return list(new.values())

    def _unseen(self) -> list[Row[Any]]:
        newest = select(func.max(publications.c.number)).group_by(publications.c.motor_type)
        if self._real_daq:
            newest = newest.where(~publications.c.simulated)
        query = select(publications).where(publications.c.number.in_(newest))
        with self._plant.reading() as connection:
            latest = connection.execute(query.order_by(publications.c.number)).all()
        with self._database.reading() as local:
            seen = set(local.scalars(select(seen_publications.c.id)))
        return [row for row in latest if row.id not in seen]

    def _take_up(self, published: Row[Any]) -> Fetched:
        with self._plant.reading() as connection:
            content = connection.scalar(
                select(models.c.content).where(models.c.checksum == published.model_checksum)
            )
        try:
            recipe = _verified_recipe(published)
            held = _verified_model(published, content) if published.model_checksum else None
            if held:
                held.require_fit_with(recipe, self._real_daq)
            self._adopt(published, recipe, held)
        except StationError as failure:
            if failure.reasons[0].code in ("records_failed", "output_unwritable"):
                raise  # the fault is here, and may pass
            refused = reason("plant_release_refused", recipe=published.motor_type)
            with self._database.writing() as local:
                change = (published.motor_type, None, "refused", str(failure))
                audit.note(local, _publisher(published), "plant", *change)
            return Fetched(published.motor_type, published.name, (refused, *failure.reasons))
        return Fetched(published.motor_type, published.name)

    def _adopt(self, published: Row[Any], recipe: Recipe, held: ActiveModel | None) -> None:
        engineer, why = _publisher(published), f"from the plant: {published.reason}"
        if held:
            add_candidate(self._database, held, engineer, why)
        new = {key: getattr(published, key) for key in ("model_checksum", "name", "provisional")}
        with self._database.writing() as local:
            if _note_seen(local, published.id):
                adopt_release(local, engineer, recipe.name, new, why)
                adopt_recipe(local, self._home, engineer, recipe, why)


def _verified_recipe(published: Row[Any]) -> Recipe:
    damaged = error("plant_release_damaged", recipe=published.motor_type)
    try:
        recipe = Recipe.model_validate_json(published.recipe)
    except ValidationError:
        raise damaged from None
    # Of the text as sent: a later release may fill in settings that it did not have.
    digest = hashlib.sha256(published.recipe.encode()).hexdigest()
    if (digest, recipe.name) != (published.recipe_digest, published.motor_type):
        raise damaged
    return recipe


def _verified_model(published: Row[Any], content: bytes | None) -> ActiveModel:
    if content is None or checksum(content) != published.model_checksum:
        raise error("model_damaged", file=published.name)
    return ActiveModel(model_from_bytes(content, published.name), content, published.name)


def _note_seen(local: Connection, publication: str) -> bool:
    """False where another process was quicker."""
    add = seen_publications.insert().prefix_with("OR IGNORE")
    return bool(local.execute(add, {"id": publication, "at": datetime.now(UTC)}).rowcount)


def _publisher(published: Row[Any]) -> str:
    return f"{published.engineer} at {published.station}"

"""Making a model live, and going back."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from config.reasons import Reason, StationError, error, reason
from config.recipe import Recipe
from config.recording import Progress, no_progress
from models.judging import trips_good_motors
from models.model import Model
from station.active_model import ActiveModel
from station.admin import audit
from station.admin.accounts import Role, Session
from station.admin.candidates import add_candidate
from station.admin.library import Library
from station.admin.live import live_model
from station.admin.replay import regressions
from station.records.logbooks import releases, shadows


class NeedsOverride(StationError):
    """Its reasons are the objections, which an administrator may override."""


def overridden(session: Session, objections: Sequence[Reason], override: bool, why: str) -> str:
    """The reason to record, with whatever was overridden."""
    if not objections:
        return why
    if not override:
        raise NeedsOverride(*objections, reason("override_needed"))
    session.require(Role.ADMINISTRATOR)
    return f"{why.strip()} [overridden: {' '.join(each.describe().what for each in objections)}]"


def objections_to(
    library: Library, recipe: Recipe, held: ActiveModel, progress: Progress = no_progress
) -> list[Reason]:
    held.require_fit_with(recipe, library.real_daq)
    found = [*_unfitness(held.model, recipe), *trips_good_motors(held.model, recipe)]
    if live := live_model(library.database, recipe.name):
        found += regressions(library, (live.model, recipe), (held.model, recipe), progress)
    return found


def _unfitness(model: Model, recipe: Recipe) -> Iterator[Reason]:
    if not model.fit_for_release:
        yield reason("model_unfit")
        yield from map(Reason.from_json, model.validation.get("shortfalls", ()))
        return
    # It may have been trained elsewhere, under a laxer recipe.
    for kind, allowed in recipe.release:
        if (rate := model.validation[kind]) and rate["bound"] > allowed:
            yield reason("bound_over_recipe", bound=rate["bound"], allowed=allowed, key=kind)


def release(
    session: Session,
    library: Library,
    recipe: Recipe,
    held: ActiveModel,
    name: str,
    why: str,
    override: bool = False,
    progress: Progress = no_progress,
) -> bool:
    """Gives whether the release is provisional. A running station takes it up between tests."""
    engineer = session.require()
    if not name.strip():
        raise error("name_needed")
    audit.require_reason(why)
    with library.database.reading() as connection:
        compared_with = audit.latest(connection, releases, recipe.name)
    objections = objections_to(library, recipe, held, progress)
    why = overridden(session, objections, override, why)
    provisional = bool(objections) or not held.model.validation["escapes"]
    add_candidate(library.database, held, engineer, "added for release")
    with library.database.writing() as connection:
        if (live := audit.latest(connection, releases, recipe.name)) != compared_with:
            raise error("released_meanwhile")
        new = {"model_checksum": held.checksum, "name": name.strip(), "provisional": provisional}
        _switch(
            connection,
            engineer,
            recipe.name,
            live,
            new | {"falls_back_to": live and live.number},
            why,
        )
        shadow = audit.latest(connection, shadows, recipe.name)
        if shadow and shadow.model_checksum == held.checksum:
            audit.append(connection, shadows, engineer, motor_type=recipe.name)
    return provisional


def rollback(session: Session, motor_type: str, why: str) -> str | None:
    """One release back each time. Gives the name of the model that is then live, if any."""
    engineer = session.require()
    audit.require_reason(why)
    with session.database.writing() as connection:
        live = audit.latest(connection, releases, motor_type)
        if live is None or live.model_checksum is None:
            raise error("nothing_released", recipe=motor_type)
        earlier = connection.execute(select(releases).filter_by(number=live.falls_back_to)).first()
        new: dict[str, Any] = {"model_checksum": None, "name": "", "provisional": False}
        if earlier:
            new = {key: getattr(earlier, key) for key in (*new, "falls_back_to")}
        _switch(connection, engineer, motor_type, live, new, f"rollback: {why}")
    return new["name"] or None


def adopt_release(
    connection: Connection, engineer: str, motor_type: str, new: dict[str, Any], why: str
) -> None:
    """One made at another station, with `model_checksum`, `name` and `provisional` in `new`."""
    live = audit.latest(connection, releases, motor_type)
    if live is None or any(getattr(live, key) != value for key, value in new.items()):
        fallback = {"falls_back_to": live and live.number}
        _switch(connection, engineer, motor_type, live, new | fallback, why)


def _switch(
    connection: Connection,
    engineer: str,
    motor_type: str,
    live: Row[Any] | None,
    new: dict[str, Any],
    why: str,
) -> None:
    def shown(name: str, checksum: str | None) -> str | None:
        return checksum and f"{name} ({checksum[:8]})"

    audit.append(connection, releases, engineer, motor_type=motor_type, reason=why, **new)
    before = shown(live.name, live.model_checksum) if live else None
    audit.note(
        connection,
        engineer,
        "release",
        motor_type,
        before,
        shown(new["name"], new["model_checksum"]),
        why,
    )

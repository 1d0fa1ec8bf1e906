"""Saving recipes and station.toml. The files stay the truth; the database keeps their history."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, select

from config.reasons import Reason, StationError, error, reason
from config.recipe import RECIPES_FOLDER, Recipe, load_recipe, recipe_files
from config.recording import Progress, no_progress
from config.schema import parsed_toml, validated
from config.settings import SETTINGS_FILE, Settings, load_settings
from config.toml_writing import write_toml
from station.admin import audit
from station.admin.accounts import Role, Session
from station.admin.library import Library
from station.admin.live import add_version, live_model, note_recipe_on_disk
from station.admin.releasing import overridden
from station.admin.replay import regressions
from station.records.database import Database
from station.records.logbooks import recipe_versions

# It names a file on any system, so Windows's devices are out too.
TYPE_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)$)\w[\w-]{0,39}")


def save_recipe(
    session: Session,
    home: Path,
    library: Library,
    recipe: Recipe,
    why: str,
    override: bool = False,
    progress: Progress = no_progress,
) -> None:
    engineer = session.require()
    audit.require_reason(why)
    before = _replaced_by(recipe, home)
    objections = _objections(library, before or Recipe(name=recipe.name), recipe, progress)
    why = overridden(session, objections, override, why)
    with library.database.writing() as connection:
        if before:
            note_recipe_on_disk(connection, before)
        last = audit.latest(connection, recipe_versions, recipe.name)
        # An override stands until the limits that it covered are changed again.
        inherited = bool(last and last.provisional and before and _rules(before) == _rules(recipe))
        add_version(connection, engineer, recipe, why, bool(objections) or inherited)
        write_toml(home / RECIPES_FOLDER / f"{recipe.name}.toml", recipe)


def adopt_recipe(
    connection: Connection, home: Path, engineer: str, recipe: Recipe, why: str
) -> None:
    """One saved at another station. It writes the file, so it goes last in its transaction."""
    if before := _replaced_by(recipe, home):
        note_recipe_on_disk(connection, before)
    if before != recipe:
        add_version(connection, engineer, recipe, why, provisional=False)
        write_toml(home / RECIPES_FOLDER / f"{recipe.name}.toml", recipe)


def _replaced_by(recipe: Recipe, home: Path) -> Recipe | None:
    known = recipe_files(home)
    clash = any(name != recipe.name and name.casefold() == recipe.name.casefold() for name in known)
    if clash or not TYPE_NAME.fullmatch(recipe.name):
        raise error("type_name_refused", name=recipe.name)
    try:
        return load_recipe(recipe.name, home) if recipe.name in known else None
    except StationError:
        return None  # a broken file is mended by saving over it


def _rules(recipe: Recipe) -> tuple[object, ...]:
    return recipe.limits, recipe.power, recipe.release


def _objections(
    library: Library, before: Recipe, after: Recipe, progress: Progress
) -> list[Reason]:
    found = [
        reason("release_bound_loosened", key=key, allowed=allowed, was=was)
        for key, allowed in after.release
        if allowed > (was := getattr(before.release, key))
    ]
    if live := live_model(library.database, after.name):
        live.require_fit_with(after, library.real_daq)
        if _rules(before) != _rules(after):
            found += regressions(library, (live.model, before), (live.model, after), progress)
    return found


def versions(database: Database, motor_type: str) -> Sequence[Row[Any]]:
    """Oldest first, so that a version's number is its place from 1."""
    query = select(recipe_versions).filter_by(motor_type=motor_type)
    with database.reading() as connection:
        return connection.execute(query.order_by(recipe_versions.c.number)).all()


def save_settings(session: Session, home: Path, text: str, why: str) -> None:
    """They count from the next launch."""
    administrator = session.require(Role.ADMINISTRATOR)
    settings = validated(Settings, parsed_toml(text, SETTINGS_FILE), SETTINGS_FILE)
    audit.require_reason(why)
    load_recipe(settings.recipe, home).require_live()
    change = audit.differences(
        load_settings(home).model_dump(mode="json"), settings.model_dump(mode="json")
    )
    with session.database.writing() as connection:
        audit.note(connection, administrator, "settings", SETTINGS_FILE, *change, why)
        write_toml(home / SETTINGS_FILE, settings, like=text)

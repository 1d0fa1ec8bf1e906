"""What the running station reads of the engineers' work: the live model and recipe version."""

from typing import Any

from sqlalchemy import Connection, func, select

from config.reasons import error
from config.recipe import Recipe
from models.model_file import model_from_bytes
from station.active_model import ActiveModel
from station.admin import audit
from station.records.database import Database
from station.records.history import stored_model, stored_recipe
from station.records.journal import keep_recipe
from station.records.logbooks import recipe_versions, releases, shadows
from station.records.schema import recipes

ON_DISK = "(file)"  # stands for the engineer where a recipe changed outside the station

_CHANGES = select(
    select(func.max(releases.c.number)).scalar_subquery(),
    select(func.max(shadows.c.number)).scalar_subquery(),
    select(func.max(recipe_versions.c.number))
    .where(recipe_versions.c.engineer != ON_DISK)
    .scalar_subquery(),
)


def live_model(database: Database, motor_type: str) -> ActiveModel | None:
    with database.reading() as connection:
        release = audit.latest(connection, releases, motor_type)
        version = audit.latest(connection, recipe_versions, motor_type)
    if release is None or release.model_checksum is None:
        return None
    content = stored_model(database, release.model_checksum)
    provisional = release.provisional or bool(version and version.provisional)
    return ActiveModel(
        model_from_bytes(content, release.name), content, release.name, True, provisional
    )


def recipe_version(database: Database, motor_type: str, version: int) -> Recipe:
    """Versions count from 1."""
    digests = select(recipe_versions.c.digest).filter_by(motor_type=motor_type)
    with database.reading() as connection:
        found = connection.scalars(digests.order_by(recipe_versions.c.number)).all()
    if not 1 <= version <= len(found):
        raise error("version_unknown", recipe=motor_type, count=len(found))
    return stored_recipe(database, found[version - 1])


def changes_so_far(database: Database) -> tuple[int | None, ...]:
    """Differs after any release, rollback, shadow or recipe that an engineer has saved."""
    with database.reading() as connection:
        return tuple(connection.execute(_CHANGES).one())


def note_recipe_on_disk(connection: Connection, recipe: Recipe) -> None:
    """A recipe file that was edited by hand still gets its version and its audit entry."""
    last = audit.latest(connection, recipe_versions, recipe.name)
    if last is None:
        add_version(connection, ON_DISK, recipe, "first use", provisional=False)
    elif last.digest != recipe.digest:
        upgraded = Recipe.model_validate(_content(connection, last.digest)) == recipe
        why = "settings new in this release" if upgraded else "changed outside the station"
        add_version(connection, ON_DISK, recipe, why, last.provisional)


def add_version(
    connection: Connection, engineer: str, recipe: Recipe, why: str, provisional: bool
) -> None:
    last = audit.latest(connection, recipe_versions, recipe.name)
    keep_recipe(connection, recipe)
    version = {"motor_type": recipe.name, "digest": recipe.digest, "provisional": provisional}
    audit.append(connection, recipe_versions, engineer, reason=why, **version)
    if last:
        before = _content(connection, last.digest)
        change = audit.differences(before, recipe.model_dump(mode="json"))
        audit.note(connection, engineer, "recipe", recipe.name, *change, why)
    else:
        audit.note(connection, engineer, "recipe", recipe.name, None, "created", why)


def _content(connection: Connection, digest: str) -> dict[str, Any]:
    return connection.execute(select(recipes.c.content).filter_by(digest=digest)).scalar_one()

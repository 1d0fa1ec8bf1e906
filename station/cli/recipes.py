"""`recipe`: motor types and their versions."""

from pathlib import Path
from typing import Annotated

import typer

from config.wording import local_minute
from station.cli.desk import Override, User, Why, desk_for, signed_in
from station.cli.options import chosen_recipe
from station.cli.output import progress_bars

recipe = typer.Typer(
    name="recipe", help="Motor types' recipes and their versions.", no_args_is_help=True
)


@recipe.command("list")
def list_recipes() -> None:
    """List the recipes and their files."""
    from config.recipe import recipe_files
    from config.settings import station_home

    for name, path in recipe_files(station_home()).items():
        print(f"{name:<20}{path}")


@recipe.command()
def show(
    name: str,
    version: Annotated[int | None, typer.Option(min=1, help="Default: as it is now.")] = None,
) -> None:
    """Print a recipe with every setting, to edit and then save."""
    from config.toml_writing import as_toml
    from station.admin.live import recipe_version

    with desk_for(name) as desk:
        print(as_toml(recipe_version(desk.database, name, version) if version else desk.recipe))


@recipe.command()
def history(name: str) -> None:
    """List a recipe's versions."""
    from station.admin.editing import versions

    with desk_for(name) as desk:
        for number, each in enumerate(versions(desk.database, name), start=1):
            print(f"{number:<4}{local_minute(each.at)}  {each.engineer}  {each.reason}")


@recipe.command()
def save(file: Path, why: Why, override: Override = False, user: User = None) -> None:
    """Save a recipe file as the next version of its motor type."""
    from station.admin.editing import save_recipe

    with desk_for(chosen_recipe(str(file))) as desk:
        session = signed_in(desk.database, user)
        with progress_bars() as progress:
            save_recipe(session, desk.home, desk.library, desk.recipe, why, override, progress)
        print(f"Saved {desk.recipe.name}.")

"""The options that several commands take, and the recipe and examples that they name."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from config.languages import Language

if TYPE_CHECKING:
    from config.catalogue import Translate
    from config.recipe import Recipe
    from config.recording import Example

Source = Annotated[
    list[Path], typer.Argument(metavar="SOURCE", help="Recording files, a manifest or a folder.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
RecipeName = Annotated[
    str | None, typer.Option("--recipe", help="A recipe's name or file; default: the station's.")
]
ModelFile = Annotated[
    Path | None, typer.Option("--model", metavar="FILE", help="Default: the station's own model.")
]
Channel = Annotated[str | None, typer.Option(help="The channel, where a file has several.")]
RateHz = Annotated[float | None, typer.Option(help="The sample rate, where a file states none.")]
Scale = Annotated[
    float | None, typer.Option(help="Recipe units for each unit in the file, such as A per V.")
]
PageLanguage = Annotated[Language, typer.Option(help="The page's language.")]


def into(language: Language) -> "Translate":
    if language == "en":  # so that a server with none of Qt's system libraries can write it
        return str
    from station.gui.translations import translating

    return translating(language)


def chosen_recipe(name: str | None) -> "Recipe":
    from config.recipe import load_recipe
    from config.settings import load_settings, station_home

    home = station_home()
    return load_recipe(name or load_settings(home).recipe, home)


def examples_in(
    source: list[Path],
    recipe: "Recipe",
    channel: str | None = None,
    rate_hz: float | None = None,
    scale: float | None = None,
) -> "list[Example]":
    from drivers.sources import list_source

    return list_source(source, recipe, channel=channel, rate_hz=rate_hz, scale=scale)

"""Telling a motor's type from its serial number."""

from contextlib import suppress
from pathlib import Path

from config.reasons import StationError
from config.recipe import Recipe, load_recipe, recipe_files
from drivers.barcodes import serial_from_scan


def type_of_scan(scan: str, current: Recipe, home: Path) -> str:
    """Another type only where its pattern alone claims the serial; else the current one."""
    serial = serial_from_scan(scan)

    def claims(recipe: Recipe) -> bool:
        pattern = recipe.serials.pattern
        return recipe.signal.kind == "start-up" and bool(pattern and pattern.fullmatch(serial))

    if claims(current):
        return current.name
    claimants = []
    for name in recipe_files(home):
        with suppress(StationError):  # choosing a broken recipe says what is wrong with it
            claimants += [name] * claims(load_recipe(name, home))
    return claimants[0] if len(claimants) == 1 else current.name

"""One file that tells a remote engineer how a station is set up and what it has been doing."""

import json
import platform
import zipfile
from collections.abc import Callable, Iterable
from functools import partial
from importlib.metadata import distributions
from pathlib import Path

from config.reasons import StationError
from config.recipe import load_recipe, recipe_files
from config.settings import load_settings
from config.toml_writing import as_toml
from config.whole_file import writing_whole
from station.admin.audit import entries
from station.records.history import Search, results
from station.records.ownership import opened_records

LAST = 200


def write_bundle(home: Path, path: Path) -> None:
    """Only what is named here goes in. The database, with its password hashes, never does."""
    parts: dict[str, Callable[[], str]] = {
        "system.txt": _system,
        # As understood, not as typed: a comment or a mistyped key could hold a password.
        "station.toml": lambda: as_toml(load_settings(home)),
        "tests.jsonl": lambda: _tests(home),
        "audit.jsonl": lambda: _audit(home),
    }
    for name in recipe_files(home):
        parts[f"recipes/{name}.toml"] = partial(_recipe, home, name)
    with writing_whole(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, make in parts.items():
            try:
                bundle.writestr(name, make())
            except StationError as failure:  # a broken station is the one that needs support
                bundle.writestr(f"{name}.error.txt", str(failure))
        for log in sorted(home.glob("logs/station.log*")):
            bundle.write(log, f"logs/{log.name}")


def _system() -> str:
    packages = sorted({f"{each.name} {each.version}" for each in distributions()}, key=str.casefold)
    return "\n".join((platform.platform(), f"Python {platform.python_version()}", *packages))


def _recipe(home: Path, name: str) -> str:
    return as_toml(load_recipe(name, home))


def _lines(objects: Iterable[object]) -> str:
    return "".join(f"{json.dumps(each, default=str)}\n" for each in objects)


def _tests(home: Path) -> str:
    with opened_records(home) as database:
        return _lines(result.to_json() for result in results(database, Search(), LAST))


def _audit(home: Path) -> str:
    with opened_records(home) as database:
        return _lines(map(vars, entries(database, LAST)))

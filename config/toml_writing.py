"""Settings as TOML, with the comments that an engineer wrote beside them kept."""

import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from config.schema import Section
from config.whole_file import write_whole


def as_toml(section: Section, like: str = "") -> str:
    """Every setting, with the comments and the order of the text `like`."""
    content = section.model_dump(mode="json", exclude_none=True)
    # Whatever becomes of a broken or oddly laid out text, the values must come out right.
    with suppress(ValueError, LookupError, tomlkit.exceptions.TOMLKitError):
        _bring_up_to_date(document := tomlkit.parse(like), content)
        if tomllib.loads(text := document.as_string()) == content:
            return text
    return tomlkit.dumps(content)


def text_in(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""


def write_toml(path: Path, section: Section, like: str | None = None) -> None:
    """By default, like the file that is there."""
    write_whole(path, as_toml(section, text_in(path) if like is None else like).encode())


def _bring_up_to_date(table: Any, content: dict[str, Any]) -> None:
    for key in table.keys() - content.keys():
        del table[key]
    for key, new in content.items():
        old = table.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            _bring_up_to_date(old, new)
        elif isinstance(old, tomlkit.items.AoT) and isinstance(new, list) and len(old) == len(new):
            for old_table, new_table in zip(old, new, strict=True):
                _bring_up_to_date(old_table, new_table)
        elif old != new:
            table[key] = new

"""Typed settings from TOML, with mistakes named."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from config.reasons import Reason, StationError, error, reason


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


S = TypeVar("S", bound=Section)
# An address under the wrong key may hold a password, and mistakes go into the log.
SIGN_IN = re.compile(r"(?<=://).*@")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return parsed_toml(path.read_text(encoding="utf-8-sig"), str(path))
    except (OSError, UnicodeError) as cause:
        raise error("settings_unreadable", file=str(path), detail=str(cause)) from cause


def parsed_toml(text: str, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as cause:
        raise error("settings_unreadable", file=file, detail=str(cause)) from cause


def validated(schema: type[S], content: dict[str, Any], file: str) -> S:
    try:
        return schema.model_validate(content)
    except ValidationError as cause:
        raise StationError(*_mistakes(schema, cause, file)) from None


def _mistakes(schema: type[Section], failure: ValidationError, file: str) -> Iterator[Reason]:
    for mistake in failure.errors():
        place = [str(part) for part in mistake["loc"] if isinstance(part, str)]
        key = ".".join(place)
        detail = SIGN_IN.sub("…@", mistake["msg"].removeprefix("Value error, "))
        if mistake["type"] == "extra_forbidden":
            choices = ", ".join(_section_at(schema, place[:-1]).model_fields)
            yield reason("settings_unknown_key", file=file, key=key, choices=choices)
        elif isinstance(mistake["input"], dict):
            yield reason("settings_conflict", file=file, key=key or "the file", detail=detail)
        else:
            value = SIGN_IN.sub("…@", repr(mistake["input"]))
            yield reason("settings_bad_value", file=file, key=key, value=value, detail=detail)


def _section_at(schema: type[Section], place: list[str]) -> type[Section]:
    for name in place:
        # A name that is no field is a key of a table of sections, such as a measurement.
        if field := schema.model_fields.get(name):
            kinds = (field.annotation, *get_args(field.annotation))
            schema = next(k for k in kinds if isinstance(k, type) and issubclass(k, Section))
    return schema

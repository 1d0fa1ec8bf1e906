"""Verdicts, and the coded reasons that explain them and every error."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from config.catalogue import Sentences, Translate, sentences

Value = str | int | float | None


class Verdict(StrEnum):
    PASS = "PASS"
    FAIL = "FAIL"  # the motor is bad
    ERROR = "ERROR"  # the station or the recording is bad; the motor is not judged
    ABORTED = "ABORTED"
    RECORDED = "RECORDED"  # collected with no model


@dataclass(frozen=True)
class Reason:
    """A stable code and its values. It becomes a sentence only for display."""

    code: str
    values: Mapping[str, Value] = field(default_factory=dict)

    def describe(self, translate: Translate = str) -> Sentences:
        return sentences(self.code, self.values, translate)

    def in_words(self, translate: Translate = str) -> str:
        return " ".join(filter(None, self.describe(translate)))

    def __str__(self) -> str:
        return self.in_words()

    def to_json(self) -> dict[str, Value]:
        return {"code": self.code, **self.values}

    def to_json_with_message(self) -> dict[str, Value]:
        return {**self.to_json(), "message": str(self)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Reason":
        return cls(stored["code"], {key: value for key, value in stored.items() if key != "code"})


def reason(code: str, /, **values: Value) -> Reason:
    return Reason(code, values)


class StationError(Exception):
    """A failure that the user can act on, with one reason for each cause."""

    def __init__(self, *reasons: Reason) -> None:
        super().__init__(*reasons)
        self.reasons = reasons

    def __str__(self) -> str:
        return "\n".join(map(str, self.reasons))


class Interrupted(StationError):
    """A test was cut short by neither its motor nor the rig, and is ABORTED."""


def error(code: str, /, **values: Value) -> StationError:
    return StationError(Reason(code, values))

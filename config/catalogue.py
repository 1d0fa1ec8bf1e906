"""The one catalogue that turns codes into sentences, read from messages/*.toml."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
Translate = Callable[[str], str]  # `str` leaves English as it is


class Sentences(NamedTuple):
    what: str
    advice: str = ""


@cache
def catalogue() -> dict[str, Sentences]:
    return {
        code: Sentences(**entry)
        for path in sorted(FOLDER.glob("messages/*.toml"))
        for code, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


@cache
def _terms() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads((FOLDER / "terms.toml").read_text(encoding="utf-8"))


def all_texts() -> list[str]:
    """For translators."""
    names = [
        name for topic in _terms().values() for group in topic.values() for name in group.values()
    ]
    return list(dict.fromkeys(filter(None, [*chain(*catalogue().values()), *names])))


def known_terms(topic: str, signal_kind: str) -> dict[str, str]:
    return _terms()[topic][signal_kind]


def term(topic: str, name: str, translate: Translate = str) -> str:
    """The display name of a `fault` or the like; a user's own label stands as it is."""
    known = [names[name] for names in _terms()[topic].values() if name in names]
    return translate(known[0]) if known else name


def sentences(code: str, values: Mapping[str, object], translate: Translate = str) -> Sentences:
    shown = {
        key: term(key, str(value), translate) if key in _terms() else value
        for key, value in values.items()
    }
    texts = (translate(text) if text else "" for text in catalogue()[code])
    if not values.get("unit"):
        texts = (text.replace(" {unit}", "") for text in texts)
    return Sentences(*(text.format_map(shown) for text in texts))

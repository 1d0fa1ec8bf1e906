"""The languages that the station speaks, each under its own name."""

from typing import Literal

Language = Literal["en", "zh_CN", "de", "es"]
LANGUAGES: dict[Language, str] = {
    "en": "English",
    "zh_CN": "简体中文",
    "de": "Deutsch",
    "es": "Español",
}

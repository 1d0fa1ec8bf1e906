"""Numbers as engineers type them, with a decimal point or a decimal comma."""

import re

from config.languages import Language
from config.reasons import error

# "1,500" may be one and a half, or fifteen hundred.
THREE_PLACES = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
POINT_BETWEEN_THOUSANDS = ("de", "es")


def with_point(typed: str, field: str, language: Language) -> str:
    may_be_thousands = "," in typed or typed.endswith("000") or language in POINT_BETWEEN_THOUSANDS
    if may_be_thousands and THREE_PLACES.fullmatch(typed.strip()):
        raise error("number_ambiguous", key=field, value=typed)
    return typed.replace(",", ".")

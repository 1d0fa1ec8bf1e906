"""Names, texts, shares and times, on their way into a message or a spreadsheet."""

import re
from collections.abc import Sequence
from datetime import datetime


def listed(names: Sequence[str], most: int = 8) -> str:
    return ", ".join([*names[:most], "…"] if len(names) > most else names)


def as_text_cell(text: str) -> str:
    """With an apostrophe first, if a spreadsheet would run it as a formula or we would trim it."""
    return f"'{text}" if re.match(r"'*[=+\-@\s]", text) or text != text.strip() else text


def percent(share: float | None, places: int = 1) -> str:
    return "unknown" if share is None else f"{100 * share:.{places}f} %"


def share_of_whole(share: float | None) -> str:
    """For yields and the like: never 100% of a whole that it falls short of."""
    return "-" if share is None else f"{min(share, 0.999) if share < 1 else share:.1%}"


def local_minute(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def local_second(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S}"


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def grouped(count: float) -> str:
    """With spaces between thousands, since a comma is the decimal sign of half the readers."""
    return f"{count:,.0f}".replace(",", "\xa0")

"""A user's own names and texts, on their way into a message or a spreadsheet."""

import re
from collections.abc import Sequence


def listed(names: Sequence[str], most: int = 8) -> str:
    return ", ".join([*names[:most], "…"] if len(names) > most else names)


def as_text_cell(text: str) -> str:
    """With an apostrophe first, if a spreadsheet would run it as a formula or we would trim it."""
    return f"'{text}" if re.match(r"'*[=+\-@\s]", text) or text != text.strip() else text

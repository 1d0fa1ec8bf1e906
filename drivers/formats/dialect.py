"""How a text table separates its cells and writes its numbers."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

SPACES = " "  # any run of blanks

_NUMBERS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+(?:[{mark}]\d+|\.)?|[{mark}]\d+)(?:e[+-]?\d+)?|nan|inf|infinity)",
        re.I | re.A,
    )
    for mark in ".,"
}
_SIGNS = str.maketrans({"\u2212": "-", "∞": "inf"})
_CLOCK = re.compile(
    r"(?:[\d./-]{8,10}[ T]+)?(?:(\d\d?):)?(\d\d?):(\d\d(?:[.,]\d+)?)"
    r" ?(?:[AP]M|Z|[+-]\d\d:?\d\d)?",
    re.ASCII,
)
# A unit in brackets, or after a slash, belongs to the word before it.
_SPACED_CELL = re.compile(r'"[^"]*"|[(\[]\S*|\S+(?:\s[(\[][^)\]]*[)\]]|\s/\s\S+)?')
_COMMENT = re.compile(r"\s*#(?:\s|$)")  # not a spreadsheet's #N/A


@dataclass(frozen=True)
class Dialect:
    separator: str
    decimal: str = "."

    def cells(self, line: str) -> list[str]:
        if self.separator == SPACES:
            cells = [cell.strip('"') for cell in _SPACED_CELL.findall(line)]
        elif '"' in line:
            line = line.replace("\r", "")
            cells = next(csv.reader([line], delimiter=self.separator, skipinitialspace=True))
        else:
            cells = line.split(self.separator)
        return [cell.strip() for cell in cells]

    def number(self, cell: str) -> float | None:
        spelled = cell if cell.isascii() else cell.translate(_SIGNS)
        is_number = _NUMBERS[self.decimal].fullmatch(spelled)
        return float(spelled.replace(",", ".")) if is_number else None

    def is_value(self, cell: str) -> bool:
        return self.number(cell) is not None or clock_seconds(cell) is not None


def clock_seconds(cell: str) -> float | None:
    """A time of day, with or without a date, in seconds."""
    if not (found := _CLOCK.fullmatch(cell)):
        return None
    return int(found[1] or 0) * 3600 + int(found[2]) * 60 + float(found[3].replace(",", "."))


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def best_dialect(rows: Sequence[str], separators: str = f"\t;|,{SPACES}") -> Dialect:
    """The first dialect that puts the most digits into cells that are numbers."""

    def digits_read(dialect: Dialect) -> int:
        cells = (cell for row in rows for cell in dialect.cells(row))
        return sum(sum(map(str.isdigit, cell)) for cell in cells if dialect.is_value(cell))

    used = [mark for mark in separators if any(mark in row for row in rows)]
    # The first also stands for a table of one column.
    choices = dict.fromkeys([separators[0], *used])
    return max((Dialect(mark, decimal) for mark in choices for decimal in ".,"), key=digits_read)

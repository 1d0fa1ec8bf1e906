"""Text with one line a channel, as LabVIEW and MATLAB write an array unless told otherwise."""

from itertools import islice, zip_longest

from config.reasons import Reason
from drivers.formats.dialect import best_dialect
from drivers.formats.text import lines_from

MAX_CHANNELS = 16
MIN_SAMPLES = 100


def turned_upright(text: str) -> str | None:
    """The same cells with one line a sample; None for text that already runs downwards."""
    starts = [line[:4000] for _, line in islice(lines_from(text), MAX_CHANNELS + 1)]
    if len(starts) > MAX_CHANNELS or not starts or min(map(len, starts)) < 2 * MIN_SAMPLES:
        return None
    dialect = best_dialect(starts)
    if min(len(dialect.cells(start)) for start in starts) < MIN_SAMPLES:
        return None
    columns = map(dialect.cells, text.splitlines())
    return "".join("\t".join(row) + "\n" for row in zip_longest(*columns, fillvalue=""))


def in_place_as_saved(reason: Reason) -> Reason:
    if reason.code != "text_bad_cell":
        return reason
    values = reason.values
    return Reason(reason.code, {**values, "line": values["column"], "column": values["line"]})

"""What a preamble's lines, or the scalars beside an array, say about the samples."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from drivers.formats.channel import Timing
from drivers.formats.timing import timing_of_interval
from drivers.formats.units import known_unit, name_and_unit, plain

# Keys are matched in lower case, with all but letters taken out.
_KEYS = {
    "rate": r"(?:sampl(?:e|ing)|scan|acquisition|data)(?:rate|freq|frequency)|fs|sr|srate|rate"
    r"|abtastrate|采样率|采样频率",
    "interval": r"(?:sampl(?:e|ing)|time|x|t|wf)?(?:interval|increment|incr|inc)"
    r"|(?:sampl(?:e|ing))(?:period|time)|timestep|delta[xt]?|d[xt]|ts|hresolution|采样间隔",
    "unit": r"(?:vertical|vert|y|v|yaxis|channel|signal)?units?(?:label|string)?|单位",
    "time_unit": r"(?:horizontal|horiz|x|h|xaxis|time)units?",
    "name": r"source|channel(?:data|names?)?|tracename",
    "length": r"recordlength|(?:numberof|num|total)(?:data)?(?:points|samples)|points|datacount",
}
_KEY = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KEYS.items()))
_AMOUNT = re.compile(r"(?:\w+:)?\s*(\+?(?:\d+[.,]?\d*|\.\d+)(?:[eE][+-]?\d+)?)\s*([^\d\s.,]\S*)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class Facts:
    timing: Timing = Timing()
    units: tuple[str, ...] = ()  # one for all channels, or one each
    names: tuple[str, ...] = ()
    time_unit: str | None = None
    length: int | None = None


def kind_of(key: str) -> str | None:
    name, unit = name_and_unit(key.strip(" #%;=:"))
    letters = "".join(filter(str.isalpha, name.removesuffix(unit or "").lower()))
    found = _KEY.fullmatch(letters)
    return found.lastgroup if found else None


def facts_from(entries: Iterable[tuple[str, list[str]]]) -> Facts:
    """Each entry is a key and the cells that follow it. Of two for one fact, the later holds."""
    stated = {kind: (key, values) for key, values in entries if values and (kind := kind_of(key))}
    rate_hz = _amount(*stated["rate"], "Hz") if "rate" in stated else None
    interval_s = _amount(*stated["interval"], "s") if "interval" in stated else None
    length = _amount(*stated["length"], None) if "length" in stated else None
    texts = {kind: tuple(values) for kind, (_, values) in stated.items()}
    return Facts(
        timing=Timing(rate_hz) if rate_hz else timing_of_interval(interval_s),
        units=texts.get("unit", ()),
        names=texts.get("name", ()),
        time_unit=texts["time_unit"][0] if "time_unit" in texts else None,
        length=int(length) if length else None,
    )


def _amount(key: str, values: list[str], base: str | None) -> float | None:
    """A positive number in the base unit. Its unit may follow it, or end its key."""
    found = _AMOUNT.fullmatch(plain(values[0]))
    if not found:
        return None
    following = values[1] if len(values) > 1 and known_unit(values[1]) else None
    spelled = found[2] or following or name_and_unit(key.strip(" #%;=:"))[1]
    unit = known_unit(spelled)
    if base and spelled and not (unit and unit.base == base):
        return None
    size = unit.size if base and unit else 1.0
    if base == "Hz" and size == 1 and _GROUPED.fullmatch(found[1]):
        return None  # 10,000 Hz is ten or ten thousand
    amount = float(found[1].replace(",", ".")) * size
    return amount if 0 < amount < math.inf else None

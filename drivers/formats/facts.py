"""What a preamble's lines, or the scalars beside an array, say about the samples."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from drivers.formats.channel import Timing
from drivers.formats.timing import timing_of_interval
from drivers.formats.units import known_unit, name_and_unit, plain

# Keys are matched in lower case, with all but letters taken out.
_KEYS = {
    "rate": r"(?:sampl(?:e|ing)|scan|acquisition|data)(?:rate|freq|frequency)|fs|sr|srate|rate"
    r"|samplespersec.*|abtastrate|采样率|采样频率",
    "interval": r"(?:sampl(?:e|ing)|time|x|t|wf)?(?:interval|increment|incr|inc)"
    r"|(?:sampl(?:e|ing))(?:period|time)|timestep|delta[xt]?|d[xt]|ts|hresolution|采样间隔",
    "unit": r"(?:vertical|vert|y|v|yaxis|channel|signal)?units?(?:label|string)?|单位",
    "time_unit": r"(?:horizontal|horiz|x|h|xaxis|time)units?",
    "name": r"source|channel(?:data|names?)?|tracename",
    "length": r"recordlength|(?:numberof|num|total)(?:data)?(?:points|samples)|points|datacount",
}
_KEY = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KEYS.items()))
_BASES = {"rate": "Hz", "interval": "s", "length": None}
_AMOUNT = re.compile(r"(?:\w+:)?\s*(\+?(?:\d+[.,]?\d*|\.\d+)(?:[eE][+-]?\d+)?)\s*([^\d\s.,]\S*)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class Facts:
    timing: Timing
    units: tuple[str, ...]  # one for all channels, or one each
    names: tuple[str, ...]
    time_unit: str | None
    length: int | None


@lru_cache(maxsize=1024)
def kind_of(key: str) -> str | None:
    name, unit = name_and_unit(key.strip(" #%;=:"))
    letters = "".join(filter(str.isalpha, name.removesuffix(unit or "").lower()))
    found = _KEY.fullmatch(letters)
    return found.lastgroup if found else None


def facts_from(entries: Iterable[tuple[str, Sequence[object]]]) -> Facts:
    """Each entry is a key and the cells that follow it. Of two for one fact, the later holds."""
    amounts: dict[str, float] = {}
    texts: dict[str, tuple[str, ...]] = {}
    for key, values in entries:
        kind = kind_of(key) if values else None
        if kind in _BASES:
            if 0 < (amount := _amount(key, values, _BASES[kind])) < math.inf:
                amounts[kind] = amount
        elif kind and isinstance(values[0], str) and values[0]:
            texts[kind] = tuple(map(str, values))
    return Facts(
        timing=_timing(amounts.get("rate"), timing_of_interval(amounts.get("interval"))),
        units=texts.get("unit", ()),
        names=texts.get("name", ()),
        time_unit=texts["time_unit"][0] if "time_unit" in texts else None,
        length=int(amounts["length"]) if "length" in amounts else None,
    )


def _timing(rate_hz: float | None, by_interval: Timing) -> Timing:
    """A scope may state its converter's rate and a thinned export's interval; then ask."""
    if not rate_hz:
        return by_interval
    return Timing(rate_hz if not by_interval.rate_hz or by_interval.agrees_with(rate_hz) else None)


def _amount(key: str, values: Sequence[object], base: str | None) -> float:
    """A number in the base unit, or 0. Its unit may follow it, or end its key."""
    first, following = values[0], str(values[1]) if len(values) > 1 else ""
    spelled = following if known_unit(following) else name_and_unit(key.strip(" #%;=:"))[1]
    if isinstance(first, int | float):
        amount, is_grouped = float(first), False
    elif found := _AMOUNT.fullmatch(re.sub(r"(?<=\d)[ '](?=\d{3})", "", plain(str(first)))):
        amount, spelled = float(found[1].replace(",", ".")), found[2] or spelled
        is_grouped = bool(_GROUPED.fullmatch(found[1]) or following.startswith("000"))
    else:
        return 0
    unit = known_unit(spelled)
    if base and spelled and not (unit and unit.base == base):
        return 0
    size = unit.size if base and unit else 1.0
    return 0 if is_grouped and size == 1 else amount * size  # 10,000 Hz is ten or ten thousand

"""Units as people spell them, alone or at the end of a name."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

STANDARD_GRAVITY = 9.80665
MAX_HEADING = 120
FULL_SCALE = "full scale"  # the unit of an integer WAV file

_PREFIXES = {"": 1.0, "k": 1e3, "m": 1e-3, "u": 1e-6, "μ": 1e-6, "n": 1e-9, "p": 1e-12}
_PREFIXES |= {"kilo": 1e3, "milli": 1e-3, "micro": 1e-6, "nano": 1e-9}
# For each base unit, its spellings in lower case and their size in that unit.
_SPELLINGS = {
    "A": dict.fromkeys(("a", "amp", "amps", "ampere", "amperes", "ampère", "安", "安培"), 1.0),
    "V": dict.fromkeys(("v", "volt", "volts", "vdc", "伏", "伏特"), 1.0),
    "s": dict.fromkeys(("s", "sec", "secs", "second", "seconds", "秒"), 1.0),
    "Hz": dict.fromkeys(("hz", "hertz", "s/s", "sa/s", "sps", "samples/s"), 1.0),
    "m/s^2": dict.fromkeys(("m/s^2", "m/s2", "m/s/s"), 1.0)
    | dict.fromkeys(("g", "gn", "g's"), STANDARD_GRAVITY),
}
_UNITS = {
    prefix + spelling: (base, factor * size)
    for base, spellings in _SPELLINGS.items()
    for spelling, size in spellings.items()
    for prefix, factor in _PREFIXES.items()
} | {
    "min": ("s", 60.0),
    "minutes": ("s", 60.0),
    "h": ("s", 3600.0),
    "hours": ("s", 3600.0),
    "millis": ("s", 1e-3),
    "micros": ("s", 1e-6),
    "毫秒": ("s", 1e-3),
    "微秒": ("s", 1e-6),
    "毫安": ("A", 1e-3),
    "毫伏": ("V", 1e-3),
}
del _UNITS["pa"]  # pascals

_BRACKETED = re.compile(r"(.*?)\s*[(\[{<]\s*([^()\[\]{}<>]+?)\s*[)\]}>]")
_BRACKETED_WITHIN = re.compile(_BRACKETED.pattern + r"( .+)")
_SUFFIXED = re.compile(r"(.+?)(?:\s+in\s+|\s*[_/,]\s*|\s+)([^\s_/,]+(?:/s\^?2)?)")
# In `Probe A` and `phase_a` the letter counts; only after a word for current is it the unit.
_CURRENT = re.compile(r"(?i)curr|strom|courant|corrente|电流|(?<![a-z])i(?![a-z])")
_LETTERED = re.compile(
    r"(?i)(?:(?:ch|chan|channel|phase|input|probe|sensor|motor)_|\w(?<!\bin)\s)a$"
)
_VOLTAGE = re.compile(
    r"(?i)volt|spannung|电压|^ch ?\d+ ?v$|^[uv](?:_?(?:shunt|sense|in|out)|\(.*)?$"
)


@dataclass(frozen=True)
class Unit:
    base: str
    size: float  # in the base unit


def plain(text: str) -> str:
    """Text with wide brackets, the micro sign and superscripts in one form."""
    return unicodedata.normalize("NFKC", text).strip()


@lru_cache(maxsize=1024)
def known_unit(text: str | None) -> Unit | None:
    spelled = plain(text or "").strip("()[] ")
    if rate := re.fullmatch(r"([MG])(?:Hz|Sa?/s|SPS)", spelled):
        return Unit("Hz", 1e6 if rate[1] == "M" else 1e9)
    found = _UNITS.get(spelled.lower())
    return Unit(*found) if found else None


def conversion(unit: str, wanted: str) -> float | None:
    """What turns values in `unit` into `wanted`; None where they measure other things."""
    have, want = known_unit(unit), known_unit(wanted)
    if have and want:
        if have.base != want.base:
            return None
        return 1.0 if math.isclose(have.size, want.size) else have.size / want.size
    return 1.0 if plain(unit).casefold() == plain(wanted).casefold() else None


def symbol(unit: str) -> str:
    """`Volt` as `V`; any other spelling as it is."""
    known = known_unit(unit)
    return known.base if known and known.size == 1 and known.base in ("A", "V") else unit


def name_and_unit(heading: str) -> tuple[str, str | None]:
    """`Current (mA)` as Current in mA; `current_A` and `I / A` keep their whole names."""
    heading = plain(heading)
    if len(heading) > MAX_HEADING or heading.lstrip("#").lower() == "n/a":
        return heading, None
    if (found := _BRACKETED.fullmatch(heading)) and not re.fullmatch(r"(?i)[a-z]* ?\d+", found[2]):
        return found[1] or heading, found[2]
    if (found := _BRACKETED_WITHIN.fullmatch(heading)) and known_unit(found[2]):
        return found[1] + found[3], found[2]
    if (found := _SUFFIXED.fullmatch(heading)) and known_unit(found[2]):
        is_letter = _LETTERED.search(heading) and not _CURRENT.search(found[1])
        return heading, None if is_letter else found[2]
    return heading, heading if len(heading) > 1 and known_unit(heading) else None


def implied_unit(name: str) -> str | None:
    """The unit that a channel's name gives away, where the file states none."""
    unit = name_and_unit(name.rpartition("/")[2])[1]
    if known_unit(unit):
        return unit
    return "V" if _VOLTAGE.search(name) else None

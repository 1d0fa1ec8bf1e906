"""From what a scanner or a keyboard sent to a motor's serial number."""

import re

from config.reasons import error

MAX_CHARACTERS = 128
SEPARATOR = "\x1d"

_PADDING = " \t\r\n"  # spelled out, since a bare strip() would take the separator too
_AIM_PREFIX = re.compile(r"\][A-Za-z][0-9A-Za-z]")
_GS1_PREFIXES = ("]C1", "]d2", "]Q3", "]e0")
_RETAIL_PREFIX = "]E"  # EAN and UPC name a product, never one unit
_GTIN, _SERIAL = "01", "21"
_MAX_SERIAL_CHARACTERS = 20
_BRACKETED = re.compile(r"\(([0-9]{2,4})\)")
# A product number, any dates, then perhaps a lot or a serial.
_UNMARKED_GS1 = re.compile(r"01([0-9]{14})(?:1[1-7][0-9]{6})*(?:(?:10|21)(.+))?")
# The digits after the first two, in the fields that need no separator.
_FIXED_DIGITS = {
    "00": 18,
    "20": 2,
    "41": 14,
    **dict.fromkeys(("01", "02", "03"), 14),
    **dict.fromkeys(map(str, range(11, 20)), 6),
    **dict.fromkeys(map(str, range(31, 37)), 8),
}


def serial_from_scan(text: str) -> str:
    scan = text.strip(_PADDING)
    prefix = found.group() if (found := _AIM_PREFIX.match(scan)) else ""
    code = scan.removeprefix(prefix).strip(_PADDING)
    _require_readable(code)
    if prefix.startswith(_RETAIL_PREFIX):
        raise error("scan_no_serial", scan=code)
    if _BRACKETED.match(code):
        return _serial_among(_bracketed_fields(code), code)
    if prefix in _GS1_PREFIXES or SEPARATOR in code or _is_unmarked_gs1(code):
        return _serial_among(_separated_fields(code), code)
    return code


def _require_readable(code: str) -> None:
    if not code:
        raise error("scan_empty")
    if len(code) > MAX_CHARACTERS:
        raise error("scan_too_long", limit=MAX_CHARACTERS)
    for character in code.replace(SEPARATOR, ""):
        if not character.isprintable() or character == "\N{REPLACEMENT CHARACTER}":
            raise error("scan_unprintable", character=f"U+{ord(character):04X}")


def _is_unmarked_gs1(code: str) -> bool:
    if not (found := _UNMARKED_GS1.fullmatch(code)):
        return False
    if not code.isdigit():
        return True
    # A plain number can have this shape by chance, so it must be right in every part.
    gtin, last_field = found.groups("")
    return _check_digit_fits(gtin) and len(last_field) <= _MAX_SERIAL_CHARACTERS


def _bracketed_fields(code: str) -> list[tuple[str, str]]:
    parts = [part.strip(_PADDING + SEPARATOR) for part in _BRACKETED.split(code)[1:]]
    return list(zip(parts[::2], parts[1::2], strict=True))


def _separated_fields(code: str) -> list[tuple[str, str]]:
    """Each field by its first two digits, which is enough to find its end and to know 01 and 21."""
    fields = []
    for run in code.split(SEPARATOR):
        while run:
            key, rest = run[:2], run[2:]
            digits = _FIXED_DIGITS.get(key)
            if not _is_digits(key, 2) or (digits and not _is_digits(rest[:digits], digits)):
                raise error("scan_malformed", scan=_shown(code))
            end = digits or len(rest)
            fields.append((key, rest[:end]))
            run = rest[end:]
    return fields


def _serial_among(fields: list[tuple[str, str]], code: str) -> str:
    for key, value in fields:
        if key == _GTIN and not (_is_digits(value, 14) and _check_digit_fits(value)):
            raise error("scan_check_digit", gtin=_shown(value))
    serials = {value for key, value in fields if key == _SERIAL and value}
    if not serials:
        raise error("scan_no_serial", scan=_shown(code))
    serial = serials.pop()
    if serials or len(serial) > _MAX_SERIAL_CHARACTERS or SEPARATOR in serial:
        raise error("scan_malformed", scan=_shown(code))
    return serial


def _check_digit_fits(gtin: str) -> bool:
    return (3 * sum(map(int, gtin[::2])) + sum(map(int, gtin[1::2]))) % 10 == 0


def _is_digits(text: str, count: int) -> bool:
    return len(text) == count and text.isascii() and text.isdigit()


def _shown(code: str) -> str:
    return code.replace(SEPARATOR, "<GS>")

import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.reasons import StationError
from drivers.barcodes import serial_from_scan
from tests.fakes.failures import fails_with

GTIN, BAD_GTIN = "09506000134352", "09506000134353"
FIELD = st.text(string.ascii_letters + string.digits + "-./", min_size=1, max_size=20)


@pytest.mark.parametrize(
    "scan",
    [
        "M-42",
        " M-42\r\n",
        "]C0M-42\t",
        "]d1M-42",
        f"]C101{GTIN}21M-42",
        f"]d201{GTIN}1727010110LOT21\x1d21M-42",
        f"]Q301{GTIN}21M-42\x1d10LOT",
        f"]e001{GTIN}3103000125240PART\x1d21M-42",
        "]C121M-42",
        f"\x1d01{GTIN}21M-42\x1d\r",
        f"01{GTIN}21M-42",
        f"01{GTIN}1126123121M-42",
        f"(01){GTIN}(21)M-42(10)LOT",
        f"(01) {GTIN} (240) PART (21) M-42",
    ],
)
def test_the_serial_is_found(scan):
    assert serial_from_scan(scan) == "M-42"


def test_an_all_digit_gs1_code_is_known_by_its_check_digit():
    assert serial_from_scan(f"01{GTIN}21000123") == "000123"


@pytest.mark.parametrize(
    "serial",
    [
        "0123456789",
        "21000123",
        f"01{BAD_GTIN}",
        f"01{BAD_GTIN}21000123",
        f"01{GTIN}55",
        f"01{GTIN}21{'7' * 21}",
        f"01{GTIN}-A",
        "Größe 7",
        "(A)17",
        "x" * 128,
    ],
)
def test_plain_serials_are_left_alone(serial):
    assert serial_from_scan(serial) == serial


@pytest.mark.parametrize(
    ("scan", "code"),
    [
        (" \r\n", "scan_empty"),
        ("]C0", "scan_empty"),
        ("x" * 129, "scan_too_long"),
        ("M\x0042", "scan_unprintable"),
        ("M-1\rM-2", "scan_unprintable"),
        ("M\u200b42", "scan_unprintable"),
        (f"]C101{GTIN}", "scan_no_serial"),
        (f"01{GTIN}", "scan_no_serial"),
        (f"01{GTIN}10LOT21M-42", "scan_no_serial"),  # the separator was dropped
        (f"(01){GTIN}(21)", "scan_no_serial"),
        ("]E09506000134352", "scan_no_serial"),
        (f"]C101{BAD_GTIN}2142", "scan_check_digit"),
        (f"01{BAD_GTIN}21M-42", "scan_check_digit"),
        ("(01)123(21)M-42", "scan_check_digit"),
        ("]C10112321M-42", "scan_malformed"),
        ("M\x1d42", "scan_malformed"),
        ("]C121A\x1d21B", "scan_malformed"),
        (f"]C121{'A' * 21}", "scan_malformed"),
    ],
)
def test_a_wrong_code_says_why(scan, code):
    with fails_with(code):
        serial_from_scan(scan)


@given(FIELD, FIELD, st.permutations(range(4)), st.sampled_from(["", "]C1", "]d2"]))
def test_fields_may_come_in_any_order_and_either_form(serial, lot, order, prefix):
    fields = [("01", GTIN, ""), ("17", "270101", ""), ("10", lot, "\x1d"), ("21", serial, "\x1d")]
    fields = [fields[index] for index in order]
    assert serial_from_scan(prefix + "".join(map("".join, fields))) == serial
    assert serial_from_scan("".join(f"({key}){value}" for key, value, _ in fields)) == serial


@given(st.integers(0, 13), st.integers(1, 9))
def test_any_one_wrong_digit_in_the_gtin_is_caught(position, change):
    gtin = f"{GTIN[:position]}{(int(GTIN[position]) + change) % 10}{GTIN[position + 1 :]}"
    with fails_with("scan_check_digit"):
        serial_from_scan(f"]C101{gtin}21M-42")


@given(st.lists(st.sampled_from(["]C1", "\x1d", "01", "21", "(21)", GTIN]) | st.text(max_size=4)))
def test_anything_gives_a_clean_serial_or_a_sentence(pieces):
    try:
        outcome = serial_from_scan("".join(pieces))
    except StationError as failure:
        outcome = str(failure)
    assert outcome
    assert outcome.isprintable()

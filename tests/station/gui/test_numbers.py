import pytest

from config.reasons import StationError
from station.gui.admin.numbers import with_point


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [("4.115", "en", 4.115), ("0,125", "de", 0.125), ("6,5", "es", 6.5), ("6000", "de", 6000)],
)
def test_either_decimal_sign_is_read(typed, language, meant):
    assert float(with_point(typed, "speed", language)) == meant


@pytest.mark.parametrize(("typed", "language"), [("6.000", "en"), ("6.294", "de"), ("9,250", "en")])
def test_what_may_be_thousands_is_refused(typed, language):
    with pytest.raises(StationError, match=f"speed: {typed} could be read in two ways"):
        with_point(typed, "speed", language)

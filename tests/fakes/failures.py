"""Checking how a driver fails."""

from contextlib import contextmanager

import pytest

from config.reasons import StationError


@contextmanager
def fails_with(code, mentioning=""):
    """Expect one reason, and that the catalogue makes a sentence with advice of it."""
    with pytest.raises(StationError) as failure:
        yield
    (reason,) = failure.value.reasons
    assert reason.code == code
    assert reason.describe().advice
    assert mentioning in str(reason)

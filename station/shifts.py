"""Shifts, by the clock on the wall in this PC's time zone."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta


def shift_start(moment: datetime, starts: Sequence[time]) -> datetime:
    """When the shift that holds `moment` began."""
    return max(border for border in _borders(moment, starts) if border <= moment)


def shift_end(moment: datetime, starts: Sequence[time]) -> datetime:
    return min(border for border in _borders(moment, starts) if border > moment)


def _borders(moment: datetime, starts: Sequence[time]) -> Iterator[datetime]:
    today = moment.astimezone().date()
    for days in range(-2, 3):
        for start in starts:
            yield datetime.combine(today + timedelta(days=days), start).astimezone()

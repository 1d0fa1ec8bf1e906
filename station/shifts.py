"""Shifts, by the clock on the wall."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta


def shift_start(moment: datetime, starts: Sequence[time]) -> datetime:
    """When the shift that holds `moment` began, in this PC's time zone."""
    today = moment.astimezone().date()
    days = (today - timedelta(days=back) for back in range(2))
    beginnings = (datetime.combine(day, start).astimezone() for day in days for start in starts)
    return max(beginning for beginning in beginnings if beginning <= moment)

"""How much room is left for records, and for how long."""

import shutil
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from config.reasons import Reason, error, reason
from config.settings import StorageSettings
from station.records.database import Database
from station.records.schema import tests, waveforms

MB = 1_000_000
BESIDE_WAVEFORM_BYTES = 6000  # a test's rows, features and index entries
PACE_DAYS = 7
WARN_DAYS = 14
LATEST_TESTS = 200


@dataclass(frozen=True)
class DiskUse:
    free_mb: float
    reserve_mb: int
    database_mb: float
    days_left: float | None  # until the reserve, at the last week's pace; None: no tests in it

    @property
    def warnings(self) -> list[Reason]:
        if self.days_left is None or self.days_left >= WARN_DAYS:
            return []
        return [reason("disk_filling", days=int(self.days_left))]


def below_reserve(database: Database, storage: StorageSettings) -> list[Reason]:
    free_mb = _free_bytes(database) // MB
    if free_mb >= storage.reserve_mb:
        return []
    return [reason("disk_reserve", free_mb=free_mb, reserve_mb=storage.reserve_mb)]


def disk_use(database: Database, storage: StorageSettings) -> DiskUse:
    now = datetime.now(UTC)
    lately = tests.c.started_at.between(now - timedelta(days=PACE_DAYS), now)
    latest = select(tests.c.id).order_by(tests.c.number.desc()).limit(LATEST_TESTS)
    sizes = select(func.avg(func.length(waveforms.c.samples)))
    with database.reading() as connection:
        count = connection.execute(select(func.count()).where(lately)).scalar_one()
        first = connection.scalar(select(func.min(tests.c.started_at))) or now
        waveform_bytes = connection.scalar(sizes.where(waveforms.c.test_id.in_(latest))) or 0
        page_bytes, pages, spare_pages = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
            for name in ("page_size", "page_count", "freelist_count")
        )
    free = _free_bytes(database)
    # Pages that retention has emptied are used again before the file grows.
    room = max(0, free - storage.reserve_mb * MB) + spare_pages * page_bytes
    days = min(max((now - first) / timedelta(days=1), 1), PACE_DAYS)
    daily = count / days * (waveform_bytes + BESIDE_WAVEFORM_BYTES)
    days_left = room / daily if daily else None
    return DiskUse(free / MB, storage.reserve_mb, pages * page_bytes / MB, days_left)


def _free_bytes(database: Database) -> int:
    try:
        return shutil.disk_usage(database.path.parent).free
    except OSError as cause:
        raise error("records_failed", file=str(database.path), detail=cause.strerror) from cause

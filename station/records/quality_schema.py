"""The tables behind holds, stops, reference motors, gauge studies and retention.

Their order is told by test numbers, never by times, so setting the clock changes nothing.
"""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, String, Table
from sqlalchemy.schema import SchemaItem

from station.records.schema import UtcTime, metadata


def _log(name: str, *columns: SchemaItem) -> Table:
    return Table(
        name,
        metadata,
        Column("number", Integer, primary_key=True),
        Column("at", UtcTime, nullable=False),
        Column("motor_type", String, nullable=False),
        *columns,
    )


# A motor's last row is what holds.
holds = _log(
    "holds",
    Column("source", String, nullable=False),
    Column("serial", String, nullable=False),
    Column("held", Boolean, nullable=False),  # False: an engineer cleared it
    Column("after_test", Integer, nullable=False),
    Column("engineer", String),
    Column("reason", String),
    Index("holds_by_motor", "serial", "motor_type", "source"),
)

stops = _log(
    "stops",
    Column("source", String, nullable=False),
    Column("cause", JSON, nullable=False),
    Column("after_test", Integer, nullable=False),
    Column("doubts_after", Integer),  # passes between this test and `after_test` are in doubt
)

lifted_stops = Table(
    "lifted_stops",
    metadata,
    Column("stop", ForeignKey("stops.number"), primary_key=True),
    Column("at", UtcTime, nullable=False),
    Column("engineer", String, nullable=False),
    Column("reason", String, nullable=False),
)

reference_motors = _log(
    "reference_motors",
    Column("serial", String, nullable=False),
    Column("label", String),  # None: retired
    Column("engineer", String, nullable=False),
)

reference_checks = _log(
    "reference_checks",
    Column("source", String, nullable=False),
    Column("serial", String, nullable=False),
    Column("test", Integer, nullable=False),
    Column("correct", Boolean, nullable=False),
    Index("checks_by_motor", "serial", "motor_type", "source"),
)

gauge_studies = _log(
    "gauge_studies",
    Column("source", String, nullable=False),
    Column("lot", String, nullable=False),  # its tests carry this
    Column("parts", JSON, nullable=False),
    Column("operators", JSON, nullable=False),
    Column("trials", Integer, nullable=False),
)

removed_waveforms = Table(
    "removed_waveforms",
    metadata,
    Column("test_id", ForeignKey("tests.id"), primary_key=True),
    Column("at", UtcTime, nullable=False),
)

"""The options by which commands choose stored tests."""

from typing import TYPE_CHECKING, Annotated

import typer

from config.reasons import Verdict

if TYPE_CHECKING:
    from station.records.entries import Source
    from station.records.history import Search

Serial = Annotated[str | None, typer.Option(help="Only this motor.")]
Lot = Annotated[str | None, typer.Option(help="Only this lot.")]
MotorType = Annotated[str | None, typer.Option("--recipe", help="Only this motor type.")]
Since = Annotated[
    str | None, typer.Option(metavar="TIME", help='Only from this on, as "2026-03-31 14:00".')
]
Until = Annotated[str | None, typer.Option(metavar="TIME", help="Only before this, local time.")]
OnlyVerdict = Annotated[
    Verdict | None, typer.Option(case_sensitive=False, help="Only this verdict.")
]
Fault = Annotated[str | None, typer.Option(help="Only this fault, such as loud_noise.")]
Held = Annotated[bool, typer.Option("--held", help="Only motors that are held.")]


def search_for(
    serial: str | None,
    lot: str | None,
    motor_type: str | None = None,
    since: str | None = None,
    until: str | None = None,
    verdict: Verdict | None = None,
    fault: str | None = None,
    held: bool = False,
) -> "Search":
    from drivers.barcodes import serial_from_scan
    from station.order import checked_text
    from station.records.history import Search, local_time

    return Search(
        serial=None if serial is None else serial_from_scan(serial),
        lot=checked_text(lot),
        motor_type=checked_text(motor_type),
        since=local_time(since),
        until=local_time(until),
        verdict=verdict,
        fault=checked_text(fault),
        held=held,
    )


def own_source() -> "Source":
    """Whether this station's motors are real or simulated: figures never mix the two."""
    from config.settings import load_settings, station_home
    from station.records.entries import Source

    return Source.MEASURED if load_settings(station_home()).daq.is_real else Source.SIMULATED

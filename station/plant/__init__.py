"""The plant's PostgreSQL database: records go to it, and releases and holds come from it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from config.settings import Settings
from station.plant.outbox import keep_outbox
from station.records.database import Database

if TYPE_CHECKING:
    from station.plant.forwarder import Forwarder
    from station.plant.holds import PlantHolds


@contextmanager
def forwarding(home: Path, settings: Settings, database: Database) -> "Iterator[Forwarder | None]":
    """In the background, with one last brief try on leaving. Gives None with no plant."""
    keep_outbox(database, wanted=settings.plant.address is not None)
    if settings.plant.address is None:
        yield None
        return
    from station.plant.forwarder import Forwarder  # only a station with a plant loads psycopg

    forwarder = Forwarder(home, settings, database)
    forwarder.start()
    try:
        yield forwarder
    finally:
        forwarder.close()


@contextmanager
def asking_for_holds(home: Path, settings: Settings) -> "Iterator[PlantHolds | None]":
    """Gives None with no plant."""
    if settings.plant.address is None:
        yield None
        return
    from station.plant.connection import Plant
    from station.plant.holds import PlantHolds

    with closing(Plant(home, settings)) as plant:
        yield PlantHolds(plant)

"""The commands for records and quality, as the application registers them."""

from station.cli.exporting import certificate, export
from station.cli.gauge import gauge
from station.cli.lockouts import hold, reference, stops
from station.cli.statistics import quality
from station.cli.storage import backup, restore, storage

COMMANDS = (export, certificate, storage, backup, restore)
GROUPS = {"quality": quality, "hold": hold, "stops": stops, "reference": reference, "gauge": gauge}

"""The Quality tab: statistics, search, the station's checks, gauge studies and storage."""

from station.gui.quality.page import QualityPage

__all__ = ["QualityPage"]

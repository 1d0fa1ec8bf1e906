from tests.station.plant.site import postgres, site

__all__ = ["postgres", "site"]

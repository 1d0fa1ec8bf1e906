from contextlib import ExitStack

import pytest

from config.settings import load_settings
from station.admin import accounts
from station.rig import build_rig
from station.service import Station


@pytest.fixture
def open_station(home):
    """Opens a station from the text of its station.toml."""
    with ExitStack() as stations:

        def opened(text="[simulator]\nseed = 1", real_time=False, **options):
            stations.close()
            (home / "station.toml").write_text(text)
            settings = load_settings(home)
            rig = build_rig(settings, real_time)
            return stations.enter_context(Station(home, settings, rig, **options))

        yield opened


@pytest.fixture
def station(open_station):
    return open_station()


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(accounts, "SCRYPT_COST", 2**8)

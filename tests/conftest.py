import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

SHARED = Path(__file__).parents[2] / "shared"


def pytest_runtest_setup(item):
    if item.get_closest_marker("realdata") and not SHARED.is_dir():
        pytest.skip(f"the public recordings are not at {SHARED}")


@pytest.fixture(scope="session")
def shared():
    return SHARED


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test gets a station folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MOTOR_STATION_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def demonstration():
    from station.active_model import DEMONSTRATION_FILE, model_in_file

    return model_in_file(DEMONSTRATION_FILE).model


@pytest.fixture(scope="session")
def recipe():
    from config.recipe import load_recipe

    return load_recipe()

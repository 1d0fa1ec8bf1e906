"""The frozen builds install pins.txt without resolving, so it must follow pyproject.toml."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def requirements(file):
    lines = (ROOT / "packaging" / file).read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_the_pins_satisfy_the_project(platform):
    build = {"sys_platform": platform, "python_version": "3.11", "python_full_version": "3.11.16"}
    pinned = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in requirements("pins.txt")
        if pin.marker is None or pin.marker.evaluate(build)
    }
    for needed in [*map(Requirement, PROJECT["dependencies"]), *requirements("pins.in")]:
        version = pinned.get(canonicalize_name(needed.name))
        assert version, f"{needed} has no pin: see docs/install.md"
        assert version in needed.specifier, f"{needed} is pinned at {version}"


def test_each_pin_is_one_version_and_no_address():
    for pin in requirements("pins.txt"):
        assert pin.url is None
        assert [each.operator for each in pin.specifier] == ["=="]

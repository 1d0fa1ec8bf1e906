import re
import string
from pathlib import Path

import pytest

from config.catalogue import FOLDER, catalogue, known_terms
from config.reasons import Reason, StationError, reason
from config.recipe import load_recipe, recipe_files
from config.settings import load_settings, station_home
from config.toml_writing import as_toml
from models.measurements.quantities import QUANTITIES

REAL = '[daq]\nkind = "nidaqmx"\n[relay]\nkind = "lcus"\nport = "COM4"\n'


def settings_from(home, text, encoding="utf-8"):
    (home / "station.toml").write_text(text, encoding=encoding)
    return load_settings(home)


def test_no_file_means_one_simulated_nest_on_the_first_relay(home):
    settings = load_settings(station_home())
    assert (settings.daq.kind, settings.relay.kind) == ("simulated", "simulated")
    assert settings.relays == (1,)
    assert station_home() == home


def test_a_file_saved_by_notepad_reads(home):
    assert settings_from(home, REAL.replace("\n", "\r\n"), "utf-8-sig").relay.port == "COM4"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('[daq]\nknd = "nidaqmx"', ["daq.knd", "kind", "shunt_ohm"]),
        ('[daq]\nkind = "ni"', ["daq.kind", "'ni'", "nidaqmx"]),
        ('[dak]\nkind = "nidaqmx"', ["dak", "daq, relay"]),
        ('[relay]\nkind = "lcus"\nport = "COM4"', ["daq.kind"]),
        ('[daq]\ndevice = "Dev2"', ["daq.kind"]),
        ('[relay]\nport = "COM4"', ["relay.kind"]),
        ('[daq]\nkind = "nidaqmx"', ["relay.kind"]),
        ('[daq]\nkind = "simulated"\n[relay]\nkind = "lcus"', ["port"]),
        ("[[nests]]\nrelais = 2", ["nests.relais", "input, relay"]),
        ("[[nests]]\n[[nests]]", ["of its own"]),
        ("[daq", ["line 1"]),
    ],
)
def test_a_mistake_is_named_and_never_becomes_the_simulator(home, text, named):
    with pytest.raises(StationError) as refusal:
        settings_from(home, text + "\n")
    assert all(word in str(refusal.value) for word in ["station.toml", *named])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[limits]\nruning_a = { high = 1 }", "running_a"),
        ("[limits]\nrunning_a = { max = 1 }", "low, high"),
        ("[limits]\nrunning_a = { low = 2, high = 1 }", "below"),
        ('[signal]\nwavelet = "db400"', "db4"),
        ("[power]\nmax_current_a = nan", "max_current_a"),
        ('[serials]\npattern = "("', "serials.pattern"),
    ],
)
def test_a_recipe_mistake_is_named(tmp_path, text, named):
    (tmp_path / "fan.toml").write_text(text)
    with pytest.raises(StationError, match=named):
        load_recipe(str(tmp_path / "fan.toml"))


def test_the_stations_own_recipe_stands_over_a_shipped_one(home):
    (home / "recipes").mkdir()
    (home / "recipes/dc-motor.toml").write_text("[power]\nmax_current_a = 5")
    assert load_recipe("dc-motor", home).power.max_current_a == 5
    assert load_recipe("dc-motor", home).digest != load_recipe("dc-motor").digest
    assert set(recipe_files(home)) == {"dc-motor", "bearing"}


def test_every_code_in_the_source_has_its_sentence():
    root = Path(__file__).parents[2]
    pattern = re.compile(r'\b(?:error|reason|Reason)\(\s*"([a-z_0-9]+)"')
    used = {
        code
        for package in ("config", "drivers", "models", "station")
        for path in (root / package).rglob("*.py")
        for code in pattern.findall(path.read_text(encoding="utf-8"))
    }
    assert len(used) > 100
    assert used <= set(catalogue())


def test_no_code_is_defined_twice_and_every_template_parses():
    texts = [path.read_text(encoding="utf-8") for path in FOLDER.glob("messages/*.toml")]
    assert sum(len(re.findall(r"^\[", text, re.M)) for text in texts) == len(catalogue())
    for sentences in catalogue().values():
        fields = [part[1] for text in sentences for part in string.Formatter().parse(text)]
        assert all(field is None or field.isidentifier() for field in fields)


@pytest.mark.parametrize("kind", QUANTITIES)
def test_every_measurement_has_a_name(kind):
    assert list(known_terms("measurement", kind)) == [each.name for each in QUANTITIES[kind]]


def test_a_reason_survives_json_and_keeps_a_users_braces():
    made = reason("serial_twice", serial="{0}")
    assert Reason.from_json(made.to_json()) == made
    assert str(made).startswith("{0} is in two nests")


def test_a_copied_recipe_is_named_after_its_file(home):
    """Else another type's model would judge these motors, and its name go into their records."""
    (home / "recipes").mkdir()
    for path in (home / "recipes/pump.toml", home / "edited.toml"):
        path.write_text(as_toml(load_recipe("dc-motor")))
    assert load_recipe("pump", home).name == "pump"
    assert load_recipe(str(home / "edited.toml"), home).name == "dc-motor"

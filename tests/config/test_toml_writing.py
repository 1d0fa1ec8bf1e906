import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.recipe import SHIPPED, Limit, load_recipe
from config.settings import load_settings
from config.toml_writing import as_toml, write_toml

WIRED = """\
# Line 3, by the door
name = "line-3"  # as on the label

[relay]
kind = "simulated"  # the board is on order

# The left nest
[[nests]]
input = "ai0"  # red lead

[[nests]]
input = "ai1"  # blue lead
relay = 2
"""


def comments(text):
    return [line.partition("#")[2] for line in text.splitlines() if "#" in line]


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_saving_keeps_the_comments_in_the_file(home, newline, encoding):
    (path := home / "station.toml").write_text(WIRED, encoding, newline=newline)
    changed = load_settings(home).model_copy(update={"name": "line-4"})
    write_toml(path, changed)
    assert load_settings(home) == changed
    assert comments(path.read_text()) == comments(WIRED)


def test_a_changed_recipe_keeps_its_comments_and_loses_a_removed_limit():
    text = (SHIPPED / "dc-motor.toml").read_text() + "\n[limits.inrush_a]\nhigh = 5\n"
    recipe = load_recipe().model_copy(update={"limits": {"running_a": Limit(low=0.1)}})
    written = as_toml(recipe, text)
    assert tomllib.loads(written)["limits"] == {"running_a": {"low": 0.1}}
    assert comments(written) == comments(text) != []


LINES = [
    *("[power]", "[power.supply_v]", "[limits]", "[limits.running_a]", "[[signal]]", "# note"),
    *("power.max_current_a = 3", "high = 2", "supply_v = { low = 1 }", "signal = 7", "name = ["),
]


@given(st.lists(st.sampled_from(LINES), max_size=6, unique=True))
def test_the_values_come_out_right_whatever_was_there(lines):
    recipe = load_recipe().model_copy(update={"limits": {"running_a": Limit(high=0.5)}})
    written = tomllib.loads(as_toml(recipe, "\n".join(lines)))
    assert written == recipe.model_dump(mode="json", exclude_none=True)


@pytest.mark.parametrize("text", ["[[limits]]", "[[limits.running_a]]", "[[power.max_current_a]]"])
def test_a_file_with_doubled_brackets_is_mended_by_saving(text):
    recipe = load_recipe().model_copy(update={"limits": {"running_a": Limit(high=0.5)}})
    assert tomllib.loads(as_toml(recipe, text)) == tomllib.loads(as_toml(recipe))

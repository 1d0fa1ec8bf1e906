"""Caps Lock, and serials that are typed in the wrong case."""

import pytest

from config.reasons import StationError
from station.order import Order
from station.quality.references import set_reference
from tests.station.quality.line import run_one, write_recipe
from tests.support import administrator, nests


@pytest.mark.parametrize("load", ["healthy", "locked_rotor"])
@pytest.mark.parametrize("again", ["aB12X", "AB12X", "ab12x"])
def test_a_known_motor_is_refused_in_another_case(station, load, again):
    run_one(station, "Ab12x", load)
    with pytest.raises(StationError, match=f"{again} differs only in capitals from .* Ab12x"):
        run_one(station, again)
    assert run_one(station, "Ab12x").start.attempt == 2


def test_so_is_a_reference_motor_and_one_in_the_next_nest(open_station):
    station = open_station(nests(2))
    set_reference(administrator(station.database), station.recipe, "GOOD", "healthy", "new")
    for scans in ({1: "good"}, {1: "M1", 2: "m1"}):
        with pytest.raises(StationError, match="only in capitals"):
            station.prepare(Order(scans))


def test_a_recipe_may_say_that_case_matters(open_station, home):
    write_recipe(home, "[serials]\ncase_matters = true")
    station = open_station()
    run_one(station, "A1", "locked_rotor")
    assert run_one(station, "a1").clears_motor


def test_a_made_up_serial_is_never_refused(open_station, home):
    write_recipe(home, "[serials]\nrequired = false")
    station = open_station()
    run_one(station, "", "locked_rotor", lot="L7")
    assert run_one(station, "", lot="l7").clears_motor

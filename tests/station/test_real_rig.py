"""The station on the real nidaqmx package, with simulated motors behind a fake server."""

from ctypes.util import find_library
from dataclasses import replace

import pytest

from config.reasons import StationError, Verdict
from config.recipe import load_recipe, with_test_seconds
from drivers.simulator.lots import simulated_lot
from models.model_file import save_model
from models.training.train import train
from station.acceptance import accept_rig
from station.active_model import DEMONSTRATION_FILE, model_in_file
from station.order import Order
from station.records.entries import Purpose
from tests.fakes.failures import fails_with
from tests.fakes.ni_rig import FakeNiRig
from tests.support import administrator, cli, codes, stored


@pytest.fixture
def ni():
    with FakeNiRig() as rig:
        yield rig


@pytest.fixture
def open_station(ni, open_station):
    """So that stations close before their server does."""
    return open_station


@pytest.fixture(scope="module")
def model_file(tmp_path_factory):
    lot = simulated_lot({"healthy": (60, 1), "loud_noise": (6, 1)}, seed=0)
    examples = [replace(example, simulated=False) for example in lot]
    path = tmp_path_factory.mktemp("model") / "fan.model"
    save_model(train(examples, with_test_seconds(load_recipe(), 0.5)), path)
    return path


def judged(station, serial="M1", **details):
    return station.prepare(Order({1: serial}, **details)).run()[0].judgement


def test_with_no_model_a_real_rig_only_records_and_needs_a_serial(ni, open_station):
    station = open_station(ni.settings())
    assert judged(station).verdict is Verdict.RECORDED
    (record,) = stored(station)
    assert (record.start.source, record.start.purpose) == ("measured", "collection")
    assert not record.to_json()["simulated"]
    with fails_with("scan_empty"):
        judged(station, " ")


def test_a_simulated_model_never_judges_a_real_daq(ni, open_station):
    with fails_with("model_simulated"):
        open_station(ni.settings(), trial=model_in_file(DEMONSTRATION_FILE))


def test_a_new_or_changed_rig_gives_errors_until_known_motors_accept_it(
    ni, open_station, model_file
):
    station = open_station(ni.settings(), trial=model_in_file(model_file))

    def accept():
        accept_rig(administrator(station.database), station.active, station.rig.description, [1])

    def reference(serial, label, really):
        ni.bench.load(0, really)
        judged(station, serial, purpose=Purpose.REFERENCE, known_label=label)

    assert codes(judged(station).reasons) == ["rig_not_accepted"]
    assert not any(change.level for change in ni.device.events)
    reference("GOOD", "healthy", "healthy")
    with fails_with("reference_bad_missing"):
        accept()
    reference("BAD", "loud_noise", "healthy")
    with fails_with("reference_misjudged"):
        accept()
    reference("BAD", "loud_noise", "loud_noise")
    accept()
    assert judged(station).fault == "loud_noise"

    changed = open_station(ni.settings(shunt_ohm=0.22), trial=model_in_file(model_file))
    assert codes(judged(changed).reasons) == ["rig_not_accepted"]


def test_each_daq_fault_is_an_error_with_power_off_and_the_next_test_works(ni, open_station):
    station = open_station(ni.settings())
    ni.bench.load(0, "locked_rotor")
    switch = ni.device.on_line
    mishaps = {
        "ni_overrun": lambda: ni.fail("ReadAnalogF64", -200279),
        "ni_partial_read": lambda: ni.cut_next_read(50),
        "ni_timeout": lambda: ni.fail("ReadAnalogF64", -200284),
    }
    for code, mishap in mishaps.items():
        ni.device.on_line = lambda line, on, mishap=mishap: (switch(line, on), on and mishap())
        judgement = judged(station)
        assert (judgement.verdict, codes(judgement.reasons)) == (Verdict.ERROR, [code])
        assert not ni.powered
    ni.device.on_line = switch

    ni.unplug()
    assert codes(judged(station).reasons)[0] == "may_be_powered"
    ni.replug()
    assert judged(station).fault == "locked_rotor"


def test_a_welded_nest_stays_locked_after_a_restart_until_it_is_quiet(ni, open_station):
    station = open_station(ni.settings())
    ni.bench.load(0, "welded_relay")
    assert codes(judged(station).reasons) == ["current_after_off"]
    station.nest_locks.unlock_repaired(station.recipe)
    assert station.nest_locks.locked == {1}

    ni.bench.repair()
    station = open_station(ni.settings())
    with pytest.raises(StationError, match="locked"):
        judged(station)
    station.nest_locks.unlock_repaired(station.recipe)
    assert not station.alarms()


def test_current_at_launch_locks_the_nest(ni, open_station):
    ni.bench._welded.add(0)
    assert codes(open_station(ni.settings()).alarms()) == ["nest_locked"]


@pytest.mark.skipif(any(map(find_library, ("nidaqmx", "nicaiu"))), reason="NI-DAQmx is here")
def test_with_no_ni_driver_the_test_is_an_error_in_one_sentence(home):
    (home / "station.toml").write_text('[daq]\nkind = "nidaqmx"\n[relay]\nkind = "nidaqmx"')
    ran = cli("run", "--serial", "M1", "--json")
    assert (ran.status, ran.objects[0]["verdict"]) == (2, "ERROR")
    assert "ni_driver_missing" in codes(ran.objects[0]["reasons"])
    assert "Traceback" not in ran.err

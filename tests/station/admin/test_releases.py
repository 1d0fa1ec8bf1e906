from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from config.reasons import StationError
from config.recipe import Limit, Power, Release, load_recipe
from drivers.simulator.lots import practice_lot, simulated_lot
from models.model_file import model_bytes
from station.active_model import ActiveModel
from station.admin import accounts, audit, labelling
from station.admin import replay as replaying
from station.admin.candidates import list_candidates
from station.admin.editing import save_recipe, versions
from station.admin.library import Library
from station.admin.releasing import NeedsOverride, release, rollback
from tests.fakes.failures import fails_with
from tests.support import PASSWORD, administrator, cli, codes, order_for, stored


class Office:
    def __init__(self, station, demonstration):
        self.station, self.recipe = station, station.recipe
        self.session = administrator(station.database)
        self.library = Library(station.database, self.recipe.name, real_daq=False)
        self._model = replace(demonstration, demonstration=False)

    def variant(self, wider=1.0, **changes):
        guard = replace(self._model.guard, spreads=wider * self._model.guard.spreads)
        model = replace(self._model, guard=guard, **changes)
        return ActiveModel(model, model_bytes(model), "variant")

    def figures(self, **changes):
        return self.variant(validation={**self._model.validation, **changes})

    def release(self, held, name="A", **options):
        return release(self.session, self.library, self.recipe, held, name, "because", **options)

    def save(self, override=False, **changes):
        recipe = self.recipe.model_copy(update=changes)
        save_recipe(self.session, self.station.home, self.library, recipe, "because", override)

    def bring_in(self, **motors):
        lot = simulated_lot({label: (count, 1) for label, count in motors.items()}, seed=0)
        return labelling.import_examples(self.session, self.recipe, lot)

    def test(self, load="healthy"):
        return self.station.prepare(order_for(load)).run()[0]

    def labels(self):
        return [(item.label, item.excluded) for item in self.library.items(self.library.ids())]


@pytest.fixture
def office(station, demonstration):
    return Office(station, demonstration)


def objections(attempt):
    with pytest.raises(NeedsOverride) as refusal:
        attempt()
    return codes(refusal.value.reasons)[:-1]


def test_a_release_counts_from_the_next_test_and_rolls_back_step_by_step(office):
    first, second = office.variant(), office.variant(1.01)
    office.release(first)
    job = office.station.prepare(order_for("healthy"))
    office.release(second, "B")
    assert job.run()[0].start.model_checksum == first.checksum
    assert office.test().start.model_checksum == second.checksum
    assert [each.state for each in list_candidates(office.station.database)] == ["live", "retired"]

    assert rollback(office.session, "dc-motor", "because") == "A"
    assert office.test().start.model_checksum == first.checksum
    assert rollback(office.session, "dc-motor", "because") is None
    assert office.test().start.demonstration
    with pytest.raises(StationError, match="No model is released"):
        rollback(office.session, "dc-motor", "because")


def test_each_objection_needs_an_administrators_override(office):
    office.bring_in(healthy=5, weak_magnet=2)
    office.release(office.variant())
    lax_elsewhere = office.figures(false_rejects={"bound": 0.2})
    assert objections(lambda: office.release(office.figures(fit=False))) == ["model_unfit"]
    assert objections(lambda: office.release(lax_elsewhere)) == ["bound_over_recipe"]
    assert objections(lambda: office.release(office.variant(0.1))) == ["rejects_more_good"]
    blind = office.variant(10, margin=99.0)
    assert objections(lambda: office.release(blind)) == ["passes_known_bad"]

    accounts.add_user(office.session, "second", PASSWORD, accounts.Role.ENGINEER)
    boss, office.session = office.session, accounts.Session(office.station.database, "second")
    with fails_with("administrator_needed"):
        office.release(blind, override=True)
    office.session = boss
    assert office.release(blind, override=True)
    assert "2 known bad motors" in audit.entries(office.station.database)[0].reason
    office.test()
    assert office.station.active.provisional


def test_a_fit_good_only_model_needs_no_override_but_is_provisional(office):
    assert office.release(office.figures(escapes=None))
    assert not office.release(office.variant())


def test_a_simulated_model_is_never_released_on_a_real_daq(office):
    office.library = replace(office.library, real_daq=True)
    with fails_with("model_simulated"):
        office.release(office.variant(), override=True)


def test_changed_limits_meet_the_same_gate(office):
    office.bring_in(healthy=5)
    office.release(office.variant())
    tight = {"running_a": Limit(high=0.1)}
    assert objections(lambda: office.save(limits=tight)) == ["rejects_more_good"]
    assert objections(lambda: office.save(release=Release(escapes=0.5))) == [
        "release_bound_loosened"
    ]
    was = office.test()
    labelling.set_label(office.session, office.recipe, [was.start.id], "healthy")
    blinding = Power(supply_v=Limit(low=12.5))
    assert objections(lambda: office.save(power=blinding)) == ["leaves_unjudged"]
    assert was.clears_motor

    office.save(limits=tight, override=True)
    assert codes(office.test().judgement.reasons) == ["above_fixed_limit"]
    assert office.station.active.provisional
    entry = audit.entries(office.station.database)[0]
    assert (entry.before, entry.after) == (
        {"limits.running_a.high": None},
        {"limits.running_a.high": 0.1},
    )
    office.save()
    assert office.test().clears_motor
    assert not office.station.active.provisional


@pytest.mark.parametrize("name", ["../up", "CON", "a b", "DC-MOTOR", ""])
def test_a_types_name_must_make_a_file_of_its_own(office, name):
    with fails_with("type_name_refused"):
        office.save(name=name)


def test_a_saved_recipe_reads_back_and_an_edit_by_hand_is_audited(office, home):
    office.save(name="风扇", limits={"speed_rpm": Limit(low=6000)})
    assert load_recipe("风扇", home).limits["speed_rpm"].low == 6000
    (home / "recipes/风扇.toml").write_text("[limits]", encoding="utf-8")
    office.station.select("风扇")
    assert [each.engineer for each in versions(office.station.database, "风扇")] == [
        "admin",
        "(file)",
    ]


def test_a_verdict_never_becomes_a_label(office):
    office.test("loud_noise")
    office.test("empty_nest")
    assert office.labels() == [(None, False)]
    with fails_with("nothing_labelled"):
        office.library.examples()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(
    st.lists(
        st.tuples(st.sampled_from(["a", "b", None]), st.sets(st.integers(0, 3), min_size=1)),
        max_size=5,
    )
)
def test_undo_walks_back_through_every_change(office, changes):
    office.bring_in(healthy=4)
    ids, states = office.library.ids(), []
    for label, places in changes:
        states.append(office.labels())
        chosen = [ids[place] for place in places]
        if label:
            labelling.set_label(office.session, office.recipe, chosen, label)
        else:
            labelling.exclude(office.session, office.recipe, chosen)
    for state in reversed(states):
        labelling.undo(office.session, office.recipe)
        assert office.labels() == state


def test_an_import_adds_each_recording_once_and_is_no_test(office):
    assert office.bring_in(healthy=2) == (2, 0)
    assert office.bring_in(healthy=3) == (1, 2)
    assert stored(office.station) == []
    assert all(example.simulated for example in office.library.examples())
    assert replace(office.library, real_daq=True).ids() == []


@pytest.mark.parametrize("labels", [("healthy", "loud_noise"), ("loud_noise", "healthy")])
def test_of_imported_copies_with_two_labels_the_bad_one_is_believed(office, labels):
    (example,) = practice_lot(1, 0, 0)
    copies = [replace(example, label=label) for label in labels]
    assert labelling.import_examples(office.session, office.recipe, copies) == (1, 1)
    assert [count.label for count in office.library.counts()] == ["loud_noise"]


def test_the_library_shows_a_later_hold_on_an_earlier_pass(home):
    (home / "station.toml").write_text("[simulator]\nseed = 1")
    (home / "recipes").mkdir()
    (home / "recipes/dc-motor.toml").write_text("[retests]\nrest_s = 0")
    for load in ("healthy", "locked_rotor"):
        cli("run", "--serial", "A", "--fault", load)
    earlier = cli("library", "list", "--json").objects[-1]
    assert (earlier["verdict"], earlier["held"], earlier["cleared"]) == ("PASS", True, False)


def test_one_bad_file_stops_the_whole_import(office):
    good, other = practice_lot(2, 0, 0)
    reversed_leads = replace(
        other, load=lambda: replace(other.load(), samples=-other.load().samples)
    )
    with pytest.raises(StationError, match="reversed"):
        labelling.import_examples(office.session, office.recipe, [good, reversed_leads])
    assert office.library.ids() == []


def test_replay_from_stored_evidence_equals_replay_from_waveforms(office, monkeypatch):
    was = [office.test(load).judgement for load in ("healthy", "harsh_noise", "weak_magnet")][::-1]
    rules = (office.station.active.model, office.recipe)
    with monkeypatch.context() as patched:
        patched.setattr(replaying, "evidence_basis", lambda *_: "another")
        assert [each.now for each in replaying.replay(office.library, rules)] == was
    monkeypatch.setattr(replaying, "judge", None)
    quick = [each.now for each in replaying.replay(office.library, rules)]
    assert quick == [replace(judgement, origin_s=None) for judgement in was]


def test_the_command_line_has_the_same_services(tmp_path, monkeypatch, home):
    (home / "station.toml").write_text("[simulator]\nseed = 1")
    assert "no accounts" in cli("model", "rollback", "--reason", "x").err
    monkeypatch.setattr("station.cli.users._new_password", lambda: PASSWORD)
    assert "Recovery code" in cli("user", "add", "admin").out
    monkeypatch.setenv("MOTOR_STATION_USER", "admin")
    monkeypatch.setenv("MOTOR_STATION_PASSWORD", "wrong")
    assert cli("library", "undo").status == 2
    monkeypatch.setenv("MOTOR_STATION_PASSWORD", PASSWORD)

    def done(*arguments):
        ran = cli(*arguments)
        assert ran.status == 0, ran.err
        return ran

    recipe = done("recipe", "show", "dc-motor").out.replace("dc-motor", "fan").replace("2.3", "0.5")
    (tmp_path / "fan.toml").write_text(recipe)
    done("recipe", "save", tmp_path / "fan.toml", "--reason", "new type")
    fan = ("--recipe", "fan")
    done("simulate", tmp_path / "lot", "--good", 20, "--bad", 2)
    done("library", "import", tmp_path / "lot", *fan)
    done("run", "--serial", "F1", "--fault", "healthy", *fan)
    done("library", "label", "healthy", "--serial", "F1", *fan)
    assert "78 more good motors" in done("library", "counts", *fan).out
    assert done("library", "train", "--json", *fan).objects[0]["candidate"] == 1
    assert len(done("model", "recordings", 1).out.splitlines()) == 31
    assert "of 31 verdicts" in done("model", "replay", 1).err

    release = ("--name", "Fan 1", "--reason", "first")
    assert "more good motors" in cli("model", "release", 1, *release).err
    assert "provisional" in done("model", "release", 1, *release, "--override").out
    assert cli("run", "--fault", "loud_noise", *fan).status == 1
    done("model", "export", 1, tmp_path / "fan.model")
    (tmp_path / "cut.model").write_bytes((tmp_path / "fan.model").read_bytes()[:-100])
    assert "cut.model is damaged" in cli("model", "release", tmp_path / "cut.model", *release).err
    assert [each["state"] for each in done("model", "list", "--json").objects] == ["provisional"]
    assert "No model is live" in done("model", "rollback", "--reason", "back", *fan).out
    assert done("audit", "--json").objects[-1]["reason"] == "rollback: back"

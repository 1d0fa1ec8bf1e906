from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from config.reasons import Verdict
from config.recipe import Limit, load_recipe, with_test_seconds
from config.recording import Example, Recording
from drivers.simulator.lots import practice_lot, simulated_lot
from drivers.simulator.motors import PAPER_LABELS
from drivers.sources import list_source
from models.judging import judge
from models.model_file import model_bytes, model_from_bytes
from models.onset import find_onset
from models.resampling import resampled
from models.training import validation
from models.training.report import report_of
from models.training.train import train
from station.demonstration import demonstration_model
from tests.support import codes, start_of

QUICK = with_test_seconds(load_recipe(), 0.5)
UNTAUGHT = ("weak_magnet", "open_coil", "shorted_turns", "high_resistance", "high_friction")


def lot(seed=1, starts=1, **motors):
    examples = simulated_lot({label: (n, starts) for label, n in motors.items()}, seed)
    return [replace(example, load=cache(example.load)) for example in examples]


GOOD = lot(healthy=220)
LOUD = lot(2, loud_noise=32)


def judgements(model, label, count, recipe=None):
    return [judge(e.load(), model, recipe or model.recipe) for e in lot(77, **{label: count})]


def shortfalls(model):
    return codes(model.validation["shortfalls"])


def test_the_demonstration_passes_good_motors_and_names_taught_faults(demonstration):
    assert demonstration.simulated
    assert sum(j.verdict is Verdict.PASS for j in judgements(demonstration, "healthy", 300)) >= 294
    assert all(j.verdict is Verdict.FAIL for j in judgements(demonstration, "loud_noise", 50))
    named = [j.fault == f for f in PAPER_LABELS[1:] for j in judgements(demonstration, f, 20)]
    assert sum(named) >= 95


def test_untaught_faults_fail_as_unknown_with_their_reasons(demonstration):
    found = [each for fault in UNTAUGHT for each in judgements(demonstration, fault, 30)]
    assert sum(j.verdict is Verdict.FAIL for j in found) >= 0.98 * len(found)
    assert sum(j.fault == "unknown" for j in found) >= 0.95 * len(found)
    for each in found[0].reasons:
        assert {"measurement", "value", "limit", "unit"} <= set(each.values)


def test_the_shipped_demonstration_is_what_the_simulator_makes(demonstration):
    remade = demonstration_model()
    assert remade.validation["confusion"] == demonstration.validation["confusion"]
    np.testing.assert_allclose(remade.guard.limits(), demonstration.guard.limits(), rtol=1e-4)
    np.testing.assert_allclose(remade.band.high, demonstration.band.high, rtol=1e-4)
    assert remade.recipe == demonstration.recipe


def test_a_fixed_limit_holds_beside_the_learned_ones(demonstration, recipe):
    strict = recipe.model_copy(update={"limits": {"running_a": Limit(high=0.1)}})
    judgement = judge(start_of(), demonstration, strict)
    assert (judgement.verdict, judgement.fault) == (Verdict.FAIL, "unknown")
    assert codes(judgement.reasons) == ["above_fixed_limit"]


def test_good_motors_alone_make_a_fit_model_whose_escapes_are_unknown():
    model = train(GOOD, QUICK)
    assert model.fit_for_release
    assert model.validation["escapes"] is None
    assert {j.fault for j in judgements(model, "loud_noise", 10)} == {"unknown"}
    page = report_of(model, "<b>fan").html()
    assert "escape rate is unknown" in page
    assert "&lt;b&gt;fan" in page


def test_a_short_model_judges_a_recording_that_ends_with_its_test():
    model, whole = train(GOOD + LOUD, QUICK), start_of()
    assert model.fit_for_release
    end = find_onset(whole.samples, 10_000).index + 5_000
    assert (
        judge(Recording(whole.samples[:end], 10_000), model, load_recipe()).verdict is Verdict.PASS
    )


def test_few_motors_run_often_are_unfit_and_the_report_says_how_many_more():
    model = train(lot(starts=12, healthy=10), QUICK)
    (shortfall,) = model.validation["shortfalls"]
    assert (shortfall["code"], shortfall["motors"]) == ("false_rejects_unproven", 10)
    assert shortfall["more"] >= 89


@pytest.mark.parametrize("motor", [lambda e: None, lambda e: e.name, lambda e: e.name[:-4]])
def test_recordings_without_motor_ids_are_unfit_until_stated_distinct(motor):
    files = [replace(example, name=f"{number}.wav") for number, example in enumerate(GOOD)]
    nameless = [replace(example, motor=motor(example)) for example in files]
    assert shortfalls(train(nameless, QUICK)) == ["no_motor_ids"]
    assert train(nameless, QUICK, distinct_motors=True).fit_for_release


def test_copies_and_contradictions_and_bad_good_motors_are_reported():
    copy = replace(GOOD[0], name="copy", motor="another")
    two_labels = replace(LOUD[0], motor=GOOD[1].motor)
    mislabelled = [replace(example, label="healthy") for example in LOUD[1:4]]
    model = train([*GOOD, copy, two_labels, *mislabelled], QUICK)
    findings = model.validation["findings"]
    assert codes(findings)[:2] == ["duplicate", "motor_labels"]
    suspects = " ".join(f["motor"] for f in findings if f["code"] == "good_looks_bad")
    assert all(example.motor in suspects for example in mislabelled)
    assert "labels_disagree" in shortfalls(model)
    assert all(j.verdict is Verdict.FAIL for j in judgements(model, "loud_noise", 10))


def test_a_shifted_lot_is_learned_and_its_cost_reported():
    supplier = [replace(example, label="healthy") for example in lot(3, slight_noise=40)]
    model = train([*GOOD, *supplier, *lot(4, slight_noise=10), *LOUD], QUICK)
    findings = {finding["code"]: finding for finding in model.validation["findings"]}
    assert findings["shifted_group"]["measurement"].startswith("roughness")
    cost = findings["shift_cost"]
    assert cost["escapes"] > cost["escapes_without"] + 0.1
    assert cost["false_rejects"] < cost["false_rejects_without"] - 0.1


def test_no_fold_is_fitted_on_a_motor_that_it_judges(monkeypatch):
    taught, real_fit, real_calls = [], validation.fit_model, validation.Trials._calls

    def fit_model(rows, *rest):
        taught.append(set(rows.motors))
        return real_fit(rows, *rest)

    def calls(trials, *members):
        made = real_calls(trials, *members)
        assert made
        assert not taught[-1] & {call.member.motor for call in made}
        return made

    monkeypatch.setattr(validation, "fit_model", fit_model)
    monkeypatch.setattr(validation.Trials, "_calls", calls)
    model = train(lot(starts=2, healthy=15, loud_noise=5, harsh_noise=5), QUICK)
    assert len(taught) == 1 + 5 + 2
    assert set(model.validation["left_out"]) == {"loud_noise", "harsh_noise"}


def test_an_ac_coupled_probe_with_no_calibration_is_handled():
    def coupled(example):
        def load():
            samples = example.load().samples
            onset = find_onset(samples, 10_000).index
            fade = 1 - np.exp(-np.arange(len(samples) - onset) / 600)
            samples = samples.copy()
            samples[onset:] -= samples[-5000:].mean() * fade
            return Recording(37 * samples, 10_000)

        return Example(example.name, load, example.label, example.motor)

    model = train([coupled(example) for example in GOOD[:100]], QUICK)
    assert (
        sum(judge(coupled(e).load(), model, QUICK).verdict is Verdict.PASS for e in GOOD[100:150])
        >= 48
    )
    assert "trips_good_motors" in codes(model.validation["findings"])
    assert all(judge(coupled(e).load(), model, QUICK).verdict is Verdict.FAIL for e in LOUD)


def test_stalled_motors_may_stand_among_the_faults_but_bound_no_escapes():
    model = train([*GOOD[:20], *lot(5, locked_rotor=2)], QUICK)
    assert model.validation["confusion"]["locked_rotor"] == {"locked_rotor": 2}
    assert model.validation["escapes"] is None


@pytest.mark.parametrize(("good", "bad"), [(27, 3), (150, 12)])
def test_mildly_bad_motors_labelled_good_do_not_admit_each_other(good, bad):
    mislabelled = [replace(example, label="healthy") for example in lot(6, slight_noise=bad)]
    model = train([*GOOD[:good], *mislabelled], QUICK)
    assert codes(model.validation["findings"]).count("good_looks_bad") >= bad - 1
    assert sum(j.verdict is Verdict.FAIL for j in judgements(model, "slight_noise", 20)) >= 17


@pytest.mark.parametrize(
    ("method", "selector", "classifier"),
    [
        ("paper", "gvfs", "svm"),
        ("guarded", "fisher", "knn"),
        ("paper", "f_test", "naive_bayes"),
        ("guarded", "ff_fc_mic", "naive_bayes"),
    ],
)
def test_each_stage_survives_the_model_file(method, selector, classifier):
    training = QUICK.training.model_copy(update={"selector": selector, "classifier": classifier})
    model = train(GOOD[:16] + LOUD[:12], QUICK.model_copy(update={"training": training}), method)
    loaded = model_from_bytes(model_bytes(model), "file")
    assert model_bytes(loaded) == model_bytes(model)
    assert judgements(loaded, "loud_noise", 5) == judgements(model, "loud_noise", 5)
    assert [j.fault for j in judgements(loaded, "loud_noise", 5)].count("loud_noise") >= 4
    assert (loaded.guard is None) == (method == "paper")
    if (method, classifier) == ("paper", "svm"):
        assert model.grid.accuracy.shape == (17, 17)
        assert len(loaded.selection.columns) == round(0.7 * 13 * 17)
        assert "GVFS kept 155 of 221" in report_of(model, "paper").html()


@pytest.mark.realdata
class TestBearings:
    recipe = load_recipe("bearing")

    def faults(self, model, source):
        examples = list_source([source], self.recipe)
        return [(e.label, judge(e.load(), model, self.recipe).fault) for e in examples]

    def test_cwru_is_named_at_another_load_and_in_part_of_a_recording(self, shared):
        examples = list_source([shared / "data/cwru/manifest.csv"], self.recipe)
        model = train(examples, self.recipe)
        assert judge(examples[0].load(), model, self.recipe).verdict is Verdict.PASS
        found = self.faults(model, shared / "data/cwru/faults-1772rpm.csv")
        assert all(fault for _, fault in found)
        assert sum(label == fault for label, fault in found) >= 7

        good, bad = (
            resampled(examples[0].load().samples, 48_000, 12_000),
            examples[2].load().samples,
        )
        for parts in ((good[:10_240], bad[:1000]), (good[:5000], bad[:1000], good[5000:])):
            assert judge(Recording(np.concatenate(parts), 12_000), model, self.recipe).fault
        assert not judge(Recording(good[:11_240], 12_000), model, self.recipe).fault

    @pytest.mark.parametrize("rpm", [800, 1000, 1200])
    def test_uestc_is_named_on_the_half_that_training_never_saw(self, shared, rpm):
        def half(example, which):
            whole = example.load()
            return Recording(np.array_split(whole.samples, 2)[which], whole.rate_hz)

        examples = list_source([shared / f"data/uestc/{rpm}rpm.csv"], self.recipe)
        firsts = [replace(e, load=lambda e=e: half(e, 0)) for e in examples]
        model = train(firsts, self.recipe)
        found = [judge(half(e, 1), model, self.recipe).fault or "healthy" for e in examples]
        assert found == [example.label for example in examples]


def test_no_shorter_test_is_advised_that_brings_bad_motors_near_the_limits(recipe):
    """None of these 60 escapes at 0.5 s, though about 3 % of their kind would."""
    figures = train(practice_lot(250, 12, seed=0), recipe).validation
    assert figures["by_test_time"][0]["escapes"]["wrong"] == 0
    assert figures["shortest_test_s"] > 0.5


def test_a_mistyped_good_label_is_pointed_out(recipe):
    lot = simulated_lot({"healthy": (40, 1), "loud_noise": (6, 1)}, seed=0)
    lot[0] = replace(lot[0], label="helthy")
    findings = train(lot, with_test_seconds(recipe, 0.5)).validation["findings"]
    assert [each["label"] for each in findings if each["code"] == "fault_looks_good"] == ["helthy"]

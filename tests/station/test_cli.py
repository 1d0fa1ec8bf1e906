import io
import subprocess
import sys

import numpy as np
import pytest
from scipy.io import wavfile

from models import motor_features
from station.active_model import DEMONSTRATION_FILE
from station.cli.app import GROUPS
from tests.support import cli, codes, nests, start_of, write_lot


@pytest.fixture(autouse=True)
def seeded(home):
    (home / "station.toml").write_text("[simulator]\nseed = 1")


@pytest.fixture(scope="module")
def lot(tmp_path_factory):
    return write_lot(tmp_path_factory.mktemp("lot"), {"healthy": (40, 1), "loud_noise": (6, 1)})


@pytest.fixture(scope="module")
def few(tmp_path_factory):
    plan = {"healthy": (2, 1), "loud_noise": (1, 1), "locked_rotor": (1, 1)}
    return write_lot(tmp_path_factory.mktemp("few"), plan, seed=5)


def test_run_prints_what_history_keeps():
    ran = cli("run", "--count", 3, "--fault", "healthy", "--json")
    assert ran.status == 0
    assert len({each["serial"] for each in ran.objects}) == 3
    assert all(each["simulated"] and each["demonstration"] for each in ran.objects)
    failed = cli("run", "--serial", "=1+1", "--fault", "loud_noise", "--json")
    assert (failed.status, failed.objects[0]["fault"]) == (1, "loud_noise")
    assert cli("history", "--json").objects == ran.objects + failed.objects
    assert cli("history", "--serial", "=1+1", "--json").objects == failed.objects
    assert "never tested" in cli("history", "--serial", "M7").err
    assert "Roughness too high" in cli("history", "--last", 1).out


def test_each_nest_takes_its_own_serial_and_fault(home):
    (home / "station.toml").write_text(nests(3))
    serials = ["--serial", "A", "--serial", "", "--serial", "C"]
    faults = ["--fault", "healthy", "--fault", "healthy", "--fault", "empty_nest"]
    ran = cli("run", *serials, *faults, "--json")
    found = [(each["nest"], each["serial"], each["verdict"]) for each in ran.objects]
    assert (ran.status, found) == (2, [(1, "A", "PASS"), (3, "C", "ERROR")])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["run", "--fault", "lowd"], "loud_noise"),
        (["run", "--model", "none.model"], "none.model"),
        (["run", "--recipe", "bearing"], "recorded files"),
        (["judge", "none.wav", "--recipe", "fan"], "dc-motor"),
        (["judge", "none.wav", "--recipe", "bearing"], "no model"),
        (["judge", "x.wav", "--recipe", "bearing", "--model", DEMONSTRATION_FILE], "does not fit"),
        (["train", "none", "--out", "m", "--test-seconds", 9], "2.3"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, named):
    ran = cli(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert named in ran.err
    assert "Traceback" not in ran.err


def test_judge_goes_on_after_a_bad_file_and_stores_nothing(few, tmp_path, home):
    (tmp_path / "cut.wav").write_bytes((few / "0.wav").read_bytes()[:30])
    ran = cli("judge", tmp_path / "cut.wav", few, "--json")
    assert [each["verdict"] for each in ran.objects] == ["ERROR", "PASS", "PASS", "FAIL", "FAIL"]
    assert ran.status == 2
    assert [cli("judge", few / name).status for name in ("0.wav", "2.wav")] == [0, 1]
    assert not (home / "station.db").exists()


def test_replay_gives_the_verdicts_of_judge(few, tmp_path):
    wavfile.write(tmp_path / "short.wav", 10_000, start_of().samples[:9000])
    judged = cli("judge", few, tmp_path / "short.wav", "--json").objects
    replayed = cli("run", "--replay", few, "--replay", tmp_path / "short.wav", "--json").objects
    for one, other in zip(judged, replayed, strict=True):
        assert (one["verdict"], one["fault"]) == (other["verdict"], other["fault"])
        assert codes(one["reasons"])[:1] == codes(other["reasons"])[:1]
        assert other["source"] == "replayed"


def test_features_equal_the_python_call(few):
    (found,) = cli("features", few / "0.wav", "--json").objects
    expected = motor_features(wavfile.read(few / "0.wav")[1], 10_000, found["origin_s"])
    np.testing.assert_allclose(list(found["features"].values()), expected, rtol=1e-12)
    assert [len(line.split(",")) for line in cli("features", few).out.splitlines()] == [274] * 5


def test_an_unfit_model_is_written_and_judges_but_clears_no_motor(lot, few, tmp_path):
    model = tmp_path / "new/fan.model"
    trained = cli("train", lot, "--out", model, "--test-seconds", 0.6, "--json")
    (figures,) = trained.objects
    assert (trained.status, figures["fit"]) == (0, False)
    assert "more good motors" in trained.err
    assert "NOT fit for release" in model.with_suffix(".html").read_text(encoding="utf-8")
    assert (
        cli("judge", few / "2.wav", "--model", model, "--json").objects[0]["fault"] == "loud_noise"
    )
    (trial,) = cli("run", "--model", model, "--fault", "healthy", "--json").objects
    assert (trial["verdict"], trial["purpose"], trial["cleared"]) == ("PASS", "trial", False)


def test_train_lists_every_unusable_file_at_once(tmp_path):
    source = write_lot(tmp_path / "lot", {"healthy": (4, 1)})
    (source / "1.wav").write_bytes(b"")
    wavfile.write(source / "3.wav", 10_000, -start_of().samples)
    ran = cli("train", source, "--out", tmp_path / "m.model")
    assert ran.status == 2
    assert all(word in ran.err for word in ("1.wav", "3.wav", "reversed"))
    assert not (tmp_path / "m.model").exists()


def test_train_never_writes_over_its_input(few):
    ran = cli("train", few, "--out", few / "manifest.csv")
    assert (ran.status, "one of the inputs" in ran.err) == (2, True)
    assert (few / "manifest.csv").read_text().startswith("file,")


def test_doctor_measures_each_nest_and_powers_none_unless_asked(home):
    quiet = cli("doctor", "--json")
    assert quiet.status == 0
    assert "idle_quiet" in codes(quiet.objects)
    assert "click_sound" not in codes(quiet.objects)
    assert 5 <= cli("doctor", "--click", "--json").objects[-1]["delay_ms"] <= 20
    (home / "station.toml").write_text('[daq]\nkind = "ni"')
    broken = cli("doctor")
    assert broken.status == 2
    assert "nidaqmx" in broken.out


def test_judging_imports_no_training_library_database_or_qt(few):
    heavy = ("sklearn", "numba", "matplotlib", "sqlalchemy", "PySide6", "scipy.signal", "nidaqmx")
    script = (
        "import sys\nfrom station.cli import main\ntry: main()\n"
        f"finally: print([name for name in {heavy} if name in sys.modules])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script, "judge", few / "0.wav"], capture_output=True
    )
    assert ran.stdout.split()[0] == b"PASS"
    assert ran.stdout.split()[-1] == b"[]"


def test_a_prompt_that_is_broken_off_is_no_failed_motor(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    ran = cli("user", "recover", "admin")
    assert (ran.status, "Aborted" in ran.err) == (2, True)


@pytest.mark.parametrize("group", [[], *([group.info.name] for group in GROUPS)], ids=str)
def test_no_summary_in_the_help_is_cut_short(group, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    summaries = cli(*group, "--help").out.partition("Commands:")[2]
    assert summaries
    assert "..." not in summaries


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["hold", "list"], "No motor is held"),
        (["reference", "list"], "no reference motors"),
        (["user", "list"], "user add"),
        (["export", "rejects"], "--format"),
    ],
)
def test_a_command_with_nothing_to_print_says_why(arguments, said):
    ran = cli(*arguments)
    assert (ran.out, said in ran.err) == ("", True)


def test_judge_names_the_recipe_that_it_assumed_where_nothing_could_be_judged(tmp_path):
    for name in ("a.wav", "b.wav"):
        wavfile.write(tmp_path / name, 12_000, np.random.default_rng(0).normal(size=40_000))
    assert "--recipe bearing" in cli("judge", tmp_path).err
    assert "--recipe bearing" not in cli("judge", tmp_path, "--recipe", "dc-motor").err

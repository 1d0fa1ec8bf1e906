import csv
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from scipy.io import wavfile
from typer.testing import CliRunner

from config.reasons import StationError
from config.recipe import load_recipe
from config.recording import Example, Recording
from drivers.simulator.lots import simulated_lot
from drivers.sources import list_source
from models.studies.run import study_gvfs, study_mic
from station.cli.study import study

RATE_HZ = 12_000
LABELS = ("=1+1", "<b>轴承</b>", "healthy")
BEARING = load_recipe("bearing")


def vibration(kind, bearing):
    rng = np.random.default_rng([kind, bearing])
    seconds = np.arange(8 * 1024) / RATE_HZ
    return np.sin(2 * np.pi * 900 * (kind + 1) * seconds) + rng.normal(0, 0.3, len(seconds))


def bearings():
    return [
        Example(
            f"{kind}-{bearing}.wav",
            partial(Recording, vibration(kind, bearing), RATE_HZ),
            label,
            f"{kind}-{bearing}",
        )
        for kind, label in enumerate(LABELS)
        for bearing in range(3)
    ]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def manifest(tmp_path):
    path = tmp_path / "manifest.csv"
    lines = ["file,label,motor"]
    for example in bearings():
        wavfile.write(tmp_path / example.name, RATE_HZ, example.load().samples.astype(np.float32))
        lines.append(f"{example.name},{example.label},{example.motor}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def test_the_gvfs_study_of_start_ups(tmp_path):
    lot = simulated_lot({"healthy": (4, 3), "loud_noise": (4, 3)}, seed=0)
    steps = {}

    def progress(step, done, total):
        steps[step] = done == total

    outcome = study_gvfs(lot, load_recipe(), tmp_path, rounds=2, progress=progress)
    assert len(steps) == 9
    assert all(steps.values())
    assert outcome.summary.header[1:3] == ["Random split", "Motors held out"]
    page = outcome.report.read_text(encoding="utf-8")
    assert "Synthetic data" in page
    assert page.count("<img") == 12
    assert len(rows(tmp_path / "knn.csv")) == 2 * 6 * 10 * 4
    assert len(rows(tmp_path / "svm_grid.csv")) == 2 * 2 * 17 * 17
    assert [row["features"] for row in rows(tmp_path / "svm.csv")] == ["190", "109"] * 2

    *shares, variances = rows(tmp_path / "naive_bayes.csv")[:10]
    first = [float(row["percent_10_repeats"]) for row in shares]
    assert float(variances["percent_10_repeats"]) == pytest.approx(np.var(first, ddof=1))


def test_the_mic_command_assumes_bearings_and_keeps_labels_as_text(manifest, tmp_path):
    out = tmp_path / "new" / "study"
    arguments = ["mic", str(manifest), "--out", str(out), "--rounds", "2", "--remark", "Made up."]
    result = CliRunner().invoke(study, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    assert "FF-FC-MIC" in result.stdout
    assert "Selectors and classifiers" in result.stderr
    page = (out / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;轴承" in page
    assert "Made up." in page
    assert "'=1+1" in rows(out / "fc_mic.csv")[0]
    assert min(float(row["accuracy"]) for row in rows(out / "accuracy.csv")) > 0.9
    assert len(rows(out / "t_tests.csv")) == 2 * 4
    for row in rows(out / "rounds.csv"):
        assert int(row["features"]) == len(row["chosen_features"].split())


def test_the_gvfs_command_hints_at_the_recipe(manifest, tmp_path):
    with pytest.raises(StationError, match="--recipe bearing"):
        CliRunner().invoke(
            study, ["gvfs", str(manifest), "--out", str(tmp_path)], catch_exceptions=False
        )


def test_a_seed_fixes_every_byte(tmp_path):
    examples = [replace(example, motor=None) for example in bearings()]

    def files(name, seed):
        study_mic(examples, BEARING, tmp_path / name, seed=seed, rounds=1)
        return {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}

    first = files("first", 2**32 - 1)
    assert first == files("second", 2**32 - 1)
    assert first["ff_mic.csv"] != files("third", 1)["ff_mic.csv"]


@pytest.mark.parametrize(
    ("run", "during"), [(study_gvfs, "k-NN"), (study_gvfs, "SVM"), (study_mic, "Selectors")]
)
def test_an_interrupted_study_writes_nothing(run, during, tmp_path):
    def progress(step, done, total):
        if step.startswith(during) and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(bearings(), BEARING, tmp_path, rounds=5, progress=progress)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("run", [study_gvfs, study_mic])
def test_mistakes_are_named_before_any_work(run, tmp_path):
    first, *others = bearings()
    with pytest.raises(StationError, match="no recordings"):
        run([], BEARING, tmp_path)
    with pytest.raises(StationError, match=r"have none: 0-0\.wav"):
        run([replace(first, label=None), *others], BEARING, tmp_path)
    (tmp_path / "a file").touch()
    with pytest.raises(StationError, match="cannot be written"):
        run(bearings(), BEARING, tmp_path / "a file")


@pytest.mark.realdata
@pytest.mark.parametrize(
    ("name", "rounds"),
    [("cwru/manifest.csv", 5), *((f"uestc/{rpm}rpm.csv", 1) for rpm in (800, 1000, 1200))],
)
def test_ff_fc_mic_reaches_the_papers_lowest_figure(shared, tmp_path, name, rounds):
    examples = list_source([shared / "data" / name], BEARING)
    study_mic(examples, BEARING, tmp_path, rounds=rounds)
    ours = [row for row in rows(tmp_path / "accuracy.csv") if row["method"] == "ff_fc_mic"]
    assert [row["protocol"] for row in ours[:2]] == ["random split"] * 2
    assert all(float(row["accuracy"]) >= 0.958 for row in ours[:2])
    assert len(ours) == (4 if name.startswith("cwru") else 2)

"""Times the grid search, MIC and the GVFS study beside the usual tools, and the papers' tables.

    python -m tests.benchmarks.bench_studies [part] [--minepy PYTHON] [--bearings FOLDER]

The timings use synthetic start-ups. The exit status is 1 if a required figure is missed.
"""

import argparse
import csv
import multiprocessing
import platform
import subprocess
import sys
import tempfile
import time
from copy import copy
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import psutil
from joblib import cpu_count
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC

from config.recipe import load_recipe
from drivers.simulator.lots import simulated_lot
from drivers.simulator.motors import PAPER_LABELS
from drivers.sources import list_source
from models.dataset import feature_table
from models.mic import mic_matrix
from models.selectors.gvfs import GVFS
from models.studies.data import study_data
from models.studies.gvfs import SELECTORS
from models.studies.run import study_gvfs, study_mic
from models.studies.significance import paired_p
from models.svm_search import PAPER_GRID, svm_grid
from tests.models.studies import plain_study

BEARING_SETS = ("cwru/manifest.csv", "uestc/800rpm.csv", "uestc/1000rpm.csv", "uestc/1200rpm.csv")
MINEPY_SCRIPT = """
import sys, time, minepy, numpy
columns = numpy.load(sys.argv[1]).T.copy()
start = time.perf_counter()
values = minepy.pstats(columns, alpha=0.6, c=15, est="mic_approx")[0]
print(time.perf_counter() - start)
numpy.save(sys.argv[2], values)
"""


@cache
def recordings():
    """1,200 start-ups held in memory: six classes of 20 motors, each started ten times."""
    lot = simulated_lot(dict.fromkeys(PAPER_LABELS, (20, 10)), seed=0)
    return [replace(example, load=partial(copy, example.load())) for example in lot]


@cache
def paper_table():
    """840 rows of 238 features, scaled to [0, 1]."""
    table = feature_table(recordings(), load_recipe().signal)
    X, _, y, _ = train_test_split(
        table.values, table.labels, train_size=840, stratify=table.labels, random_state=0
    )
    return GVFS(keep=238 / 272).fit_transform(minmax_scale(X), y), y


def timed(work, *arguments, **options):
    start = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - start, result


def check(name, value, met, required):
    print(f"  {name}: {value} ({required}: {'met' if met else 'MISSED'})", flush=True)
    return bool(met)


def check_speed(ours_s, theirs_s, rival, least):
    figure = f"{ours_s:.2f} s against {theirs_s:.1f} s for {rival}, {theirs_s / ours_s:.1f} times"
    return check("speed", figure, theirs_s / ours_s >= least, f"at least {least} times")


def check_difference(name, ours, theirs, most):
    gap = np.abs(np.subtract(ours, theirs)).max()
    return check(f"greatest difference in {name}", f"{gap:.2g}", gap <= most, f"at most {most}")


def svm(_):
    X, y = paper_table()
    svm_grid(X, y, [1], [1], 2)  # compiles
    ours_s, ours = timed(svm_grid, X, y, PAPER_GRID, PAPER_GRID, 10)
    search = GridSearchCV(
        SVC(), {"C": PAPER_GRID, "gamma": PAPER_GRID}, cv=10, n_jobs=-1, refit=False
    )
    theirs_s, _ = timed(search.fit, X, y)
    theirs = search.cv_results_["mean_test_score"].reshape(ours.shape)
    quick = check_speed(ours_s, theirs_s, "GridSearchCV", 12)
    return quick & check_difference("scores", ours, theirs, 0.003)


def mic(options):
    X, _ = paper_table()
    mic_matrix(X[:, :2])  # compiles
    whole_s, _ = timed(mic_matrix, X)
    print(f"  all {X.shape[1]} columns: {whole_s:.1f} s")
    if not options.minepy:
        print("  no comparison: give --minepy, an interpreter that has minepy")
        return True
    sample = X[:, ::4]  # minepy would take a quarter of an hour over them all
    ours_s, ours = timed(mic_matrix, sample)
    with tempfile.TemporaryDirectory() as folder:
        given, found = Path(folder, "given.npy"), Path(folder, "found.npy")
        np.save(given, sample)
        theirs_s = float(
            subprocess.check_output([options.minepy, "-c", MINEPY_SCRIPT, given, found], cwd=folder)
        )
        theirs = np.load(found)
    quick = check_speed(ours_s, theirs_s, f"minepy on {len(theirs)} pairs", 25)
    return quick & check_difference("MIC", ours[np.triu_indices_from(ours, 1)], theirs, 1e-5)


def study(_):
    """Without motor ids, so both run the paper's protocol alone. Only ours writes a report."""
    recipe = load_recipe()
    examples = [replace(example, motor=None) for example in recordings()]

    def plain():
        data = study_data(feature_table(examples, recipe.signal))
        return plain_study.naive_bayes(data), plain_study.neighbours(data), plain_study.svms(data)

    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        study_gvfs(examples[::20], recipe, out, rounds=1)  # compiles
        ours_s, _ = timed(study_gvfs, examples, recipe, out)
        theirs_s, (bayes, neighbours, svms) = timed(plain)
        our_bayes = column(out / "naive_bayes.csv", "percent_100_repeats")[:-1] / 100
        our_neighbours = column(out / "knn.csv", "accuracy")
        our_grids = column(out / "svm_grid.csv", "accuracy")
    grids = np.ravel([scores for scores, _ in svms])
    return all(
        [
            check_speed(ours_s, theirs_s, "plain scikit-learn", 5),
            check_difference("naive Bayes", our_bayes, bayes[:, -1], 0.003),
            check_difference("k-NN", our_neighbours, neighbours.mean(axis=0).ravel(), 0.003),
            check_difference("SVM grids", our_grids, grids, 0.003),
        ]
    )


def column(path, name):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return np.array([float(row[name]) for row in csv.DictReader(file)])


def _seconds_and_peak_bytes(work, arguments):
    seconds, _ = timed(work, *arguments)
    if sys.platform == "win32":
        return seconds, psutil.Process().memory_info().peak_wset
    # getrusage would count the parent's peak too.
    status = Path("/proc/self/status").read_text()
    return seconds, 1024 * int(status.split("VmHWM:")[1].split()[0])


def check_memory(name, work, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as fresh:
        seconds, peak = fresh.apply(_seconds_and_peak_bytes, (work, arguments))
    return check(name, f"{peak / 1e9:.2f} GB in {seconds:.0f} s", peak < 2e9, "under 2 GB")


def tenfold_table():
    X, y = paper_table()
    many = np.tile(X, (10, 1))
    return many + np.random.default_rng(0).normal(0, 0.03, many.shape), np.tile(y, 10)


def large_svm(_):
    X, y = tenfold_table()
    six = check_memory("8,400 rows, six classes, 17 x 17", svm_grid, X, y)
    # One pair of classes then spans every row, which is the worst case for memory.
    few = PAPER_GRID[::4]
    return six & check_memory("two classes, 5 x 5", svm_grid, X, y == y[0], few, few)


def large_mic(options):
    X = tenfold_table()[0][:, : options.columns]
    return check_memory(f"8,400 rows, {X.shape[1]} columns", mic_matrix, X)


def gvfs_paper(_):
    """The paper's nine motors in simulation, and 120 motors."""
    nine = dict(zip(PAPER_LABELS, (3, 1, 2, 1, 1, 1), strict=True))
    plan = {label: (motors, round(200 / motors)) for label, motors in nine.items()}
    for name, lot in (("nine motors", simulated_lot(plan, seed=0)), ("120 motors", recordings())):
        with tempfile.TemporaryDirectory() as folder:
            seconds, outcome = timed(study_gvfs, lot, load_recipe(), Path(folder))
            best = column(Path(folder, "knn.csv"), "accuracy").reshape(2, len(SELECTORS), -1).max(2)
        print(f"  {name}, {seconds:.0f} s: {' | '.join(outcome.summary.header)}")
        for row in outcome.summary.rows:
            print(f"    {' | '.join(row)}")
        for selector, (random, held_out) in zip(SELECTORS, best.T, strict=True):
            print(f"    best k-NN after {selector} | {random:.2%} | {held_out:.2%}")
    return True


def mic_paper(options):
    if not options.bearings:
        print("  skipped: give --bearings, a folder that holds " + ", ".join(BEARING_SETS))
        return True
    recipe, found = load_recipe("bearing"), []
    for name in BEARING_SETS:
        examples = list_source([options.bearings / name], recipe)
        with tempfile.TemporaryDirectory() as folder:
            seconds, outcome = timed(study_mic, examples, recipe, Path(folder))
            table = Path(folder, "accuracy.csv")
            found.append(column(table, "accuracy")[:10].reshape(5, 2))  # the random split's
            counts = column(table, "mean_features")[:10:2]
        print(f"  {name}, {seconds:.0f} s: {' | '.join(outcome.summary.header)} | Features")
        for row, count in zip(outcome.summary.rows, counts, strict=True):
            print(f"    {' | '.join(row)} | {count:.1f}")
    accuracies = np.array(found)
    for place, rival in enumerate(("variance", "RFE", "GBDT"), start=1):
        lead = accuracies[:, 0] - accuracies[:, place]
        print(f"  lead over {rival}: {100 * lead.mean():+.2f} points, p = {paired_p(lead):.2f}")
    least = accuracies[:, 0].min()
    return check("FF-FC-MIC at its lowest", f"{least:.2%}", least >= 0.958, "at least 95.8 %")


PARTS = {
    part.__name__: part for part in (svm, mic, study, large_svm, large_mic, gvfs_paper, mic_paper)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all")
    parser.add_argument("--minepy", metavar="PYTHON", help="an interpreter that has minepy")
    parser.add_argument("--bearings", metavar="FOLDER", type=Path, help="holds cwru/ and uestc/")
    parser.add_argument("--columns", type=int, default=100, help="for large_mic; up to 238")
    options = parser.parse_args()
    print(f"{cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
    met = []
    for name in [options.part] if options.part else PARTS:
        print(name, flush=True)
        met.append(PARTS[name](options))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

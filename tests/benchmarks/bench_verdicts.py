"""Error rates on synthetic motors that training never saw, as the mean over seeds.

python -m tests.benchmarks.bench_verdicts simulator
python -m tests.benchmarks.bench_verdicts fan pump --generator ../shared/bench/make_lots.py
"""

import argparse
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from config.recipe import load_recipe, with_test_seconds
from config.recording import no_progress
from drivers.simulator.lots import simulated_lot
from drivers.simulator.motors import PAPER_LABELS
from drivers.sources import list_source
from models.judging import judge
from models.training.lot import Lot
from models.training.train import train
from models.training.validation import Trials

RECIPE = load_recipe()
FAULTS = PAPER_LABELS[1:]
UNTAUGHT = ("weak_magnet", "open_coil", "shorted_turns", "high_resistance", "high_friction")
SIMULATOR_PLANS = {
    "teach": {"healthy": (300, 2)} | dict.fromkeys(FAULTS, (12, 10)),
    "good_only": {"healthy": (300, 1)},
    "line": {"healthy": (1000, 1)} | dict.fromkeys(FAULTS, (100, 1)),
    "untaught": dict.fromkeys(UNTAUGHT, (40, 1)),
}


def lots(motor, seed, generator, folder):
    if motor == "simulator":
        plans = enumerate(SIMULATOR_PLANS.items())
        return {name: simulated_lot(plan, 100 * seed + n) for n, (name, plan) in plans}
    options = ["--motor", motor, "--seed", str(seed)]
    subprocess.run([sys.executable, generator, folder, *options], check=True)
    return {name: list_source([folder / name], RECIPE) for name in SIMULATOR_PLANS}


def unvalidated(examples, recipe, method):
    """The model that `train` would write, without the time that its validation takes."""
    with Lot(recipe, no_progress) as lot:
        lot.read(examples)
        return Trials(lot, recipe, method, no_progress).fit(np.arange(len(lot.members)))[0].model


def rates(examples):
    models = {
        "teach": train(examples["teach"], RECIPE),
        "good_only": unvalidated(examples["good_only"], RECIPE, "guarded"),
        "teach, 1 s": unvalidated(examples["teach"], with_test_seconds(RECIPE, 1), "guarded"),
        "teach, paper": unvalidated(examples["teach"], RECIPE, "paper"),
    }
    counts = {name: defaultdict(list) for name in models}
    for kind in ("line", "untaught"):
        for example in examples[kind]:
            recording = example.load()
            for name, model in models.items():
                judgement, count = judge(recording, model, RECIPE), counts[name]
                # An ERROR is a miss either way.
                if example.label == "healthy":
                    count["good rejected"].append(judgement.verdict != "PASS")
                elif kind == "line":
                    count["bad passed"].append(judgement.verdict != "FAIL")
                    count["named rightly"].append(judgement.fault == example.label)
                else:
                    count["untaught passed"].append(judgement.verdict != "FAIL")
                    count["untaught called unknown"].append(judgement.fault == "unknown")
    counts["teach"]["fit for release"].append(models["teach"].fit_for_release)
    return {(name, what): np.mean(v) for name in counts for what, v in counts[name].items()}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("motors", nargs="+")
    parser.add_argument("--generator")
    parser.add_argument("--seeds", type=int, nargs="+", default=range(21, 26))
    options = parser.parse_args()
    for motor in options.motors:
        runs = []
        for seed in options.seeds:
            with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
                runs.append(rates(lots(motor, seed, options.generator, Path(folder))))
        for name, what in runs[0]:
            each = [100 * run[name, what] for run in runs]
            spread = f"({min(each):.1f} to {max(each):.1f})"
            print(f"{motor:10}{name:14}{what:25}{np.mean(each):7.2f} %  {spread}", flush=True)


if __name__ == "__main__":
    main()

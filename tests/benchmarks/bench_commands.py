"""Every command on a day's work and on ten times that, on Linux.

python -m tests.benchmarks.bench_commands [--scales 1 10] [--seed N]
"""

import argparse
import os
import shlex
import tempfile
from contextlib import chdir
from pathlib import Path

from station.records.ownership import opened_records
from tests.benchmarks.bench_station import timed
from tests.support import PASSWORD, administrator

# In this order, since each works on what the earlier ones made.
COMMANDS = (
    "simulate lot --good {good} --bad {bad} --seed {seed}",
    "features lot",
    "judge lot",
    "train lot --out lot.model",
    "train lot --out paper.model --method paper",
    "study gvfs lot --out gvfs",
    "study mic lot --out mic --recipe dc-motor",
    "run --count {tests} --lot L1",
    "history",
    "hold list",
    "quality yield",
    "quality faults",
    "quality capability",
    "quality drift",
    "certificate --lot L1 --out lot.html",
    "export all.csv",
    "export all.json",
    "export all.xlsx",
    "export wav --format wav",
    "export lvm --format lvm --verdict FAIL",
    "library import lot",
    "library list",
    "library counts",
    "library train",
    "library compare",
    "model replay 1",
    "model report 1 model.html",
    "model release 1 --name One --reason First --override",
    "run --replay lot",
    "audit",
    "storage",
    "doctor",
    "support support.zip",
    "backup backup.zip",
    "restore backup.zip --reason Timing",
)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--seed", type=int, default=41)
    options = parser.parse_args()
    os.environ |= {"MOTOR_STATION_USER": "admin", "MOTOR_STATION_PASSWORD": PASSWORD}
    for scale in options.scales:
        sizes = {"good": 250 * scale, "bad": 12 * scale, "tests": 1000 * scale}
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            os.environ["MOTOR_STATION_HOME"] = folder
            (home := Path(folder)).joinpath("station.toml").write_text(
                f"[simulator]\nseed = {options.seed}\nbad_share = 0.05"
            )
            with opened_records(home) as database:
                administrator(database)
            for template in COMMANDS:
                command = template.format(seed=options.seed, **sizes)
                print(f"x{scale:<3}{timed(*shlex.split(command)):>20}  {command}", flush=True)


if __name__ == "__main__":
    main()

"""One motor's sequence and record in OpenHTF. It runs in an environment that has openhtf.

For each line on its input, a way to keep the waveform, it prints the milliseconds of 20 tests.
"""

import json
import os
import sys
import time

import numpy as np
import openhtf as htf
from openhtf.output.callbacks.json_factory import OutputToJSON

FOLDER = sys.argv[1]
SAMPLES = np.load(f"{FOLDER}/samples.npy")
BLOCK = 200


class Rig(htf.plugs.BasePlug):
    powered = False

    def capture(self):
        self.powered = True
        blocks = [SAMPLES[first : first + BLOCK].copy() for first in range(0, len(SAMPLES), BLOCK)]
        return np.concatenate(blocks)

    def tearDown(self):
        self.powered = False


@htf.plug(rig=Rig)
@htf.measures(htf.Measurement("current").with_dimensions("s"))
def as_measurement(test, rig):
    for index, value in enumerate(rig.capture().tolist()):
        test.measurements.current[index / 10_000] = value


@htf.plug(rig=Rig)
def as_attachment(test, rig):
    test.attach("current", rig.capture().astype(np.float32).tobytes())


@htf.measures(*(htf.Measurement(f"m{number}").in_range(0, 1) for number in range(21)))
def measurements(test):
    for number in range(21):
        test.measurements[f"m{number}"] = 0.5


def durable_json(record):
    path = f"{FOLDER}/{record.dut_id}.json"
    OutputToJSON(path)(record)
    with open(path, "rb+") as file:  # noqa: PTH123
        os.fsync(file.fileno())


answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)  # OpenHTF prints banners
for line in sys.stdin:
    test, times_ms = htf.Test(globals()[line.strip()], measurements), []
    test.add_output_callbacks(durable_json)
    for _ in range(20):
        began = time.perf_counter()
        assert test.execute(test_start=lambda: f"M{time.time_ns()}")
        times_ms.append(1000 * (time.perf_counter() - began))
    print(json.dumps(times_ms), file=answers, flush=True)

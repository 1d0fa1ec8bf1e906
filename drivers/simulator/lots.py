"""Labelled lots of simulated motors, for training and for checking a method."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from config.recipe import FULL_TEST_S
from config.recording import GOOD_LABEL, Example, Recording
from drivers.simulator.bench import SimulatedBench
from drivers.simulator.motors import PAPER_LABELS, Motor, build_motor

RATE_HZ = 10_000
QUIET_S = 0.1


def simulated_lot(plan: Mapping[str, tuple[int, int]], seed: int) -> list[Example]:
    """`plan` gives each label's number of motors, and of starts of each motor."""
    rng = np.random.default_rng(seed)
    examples = []
    for label, (motors, starts) in plan.items():
        for number in range(1, motors + 1):
            motor, name = build_motor(label, rng), f"{label}-{seed}-{number}"
            examples += [
                Example(
                    name=f"{name}/{start}",
                    load=partial(record_start, motor, int(rng.integers(2**63))),
                    label=label,
                    motor=name,
                    simulated=True,
                )
                for start in range(1, starts + 1)
            ]
    return examples


def practice_lot(good: int, bad: int, seed: int) -> list[Example]:
    """`bad` motors of each of the first paper's five faults."""
    return simulated_lot(dict.fromkeys(PAPER_LABELS, (bad, 1)) | {GOOD_LABEL: (good, 1)}, seed)


def record_start(motor: Motor, seed: int) -> Recording:
    bench = SimulatedBench(seed=seed)
    bench.load(0, GOOD_LABEL, motor)
    powered_s = FULL_TEST_S + QUIET_S
    bench.daq.arm(RATE_HZ, QUIET_S + powered_s)
    quiet = bench.daq.read(round(QUIET_S * RATE_HZ))
    bench.relay.switch_on(1, powered_s)
    start = bench.daq.read(round(powered_s * RATE_HZ))
    return Recording(np.concatenate((quiet.current_a[0], start.current_a[0])), RATE_HZ)

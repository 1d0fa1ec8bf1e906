"""The recordings of one training run: read once, then measured for any test length."""

import hashlib
import pickle
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Self

import numpy as np

from config.reasons import Reason, StationError, reason
from config.recipe import Recipe, Signal
from config.recording import GOOD_LABEL, Example, Indices, Progress
from models.dataset import read_all
from models.excerpt import Excerpt
from models.judging import RULE_FAULTS
from models.measurements.profile import MotorProfile, learn_profile
from models.measurements.spectra import smoothed
from models.screening import screen
from models.stages import Band
from models.threads import map_in_threads
from models.training.rows import Rows

IN_MEMORY_BYTES = 100_000_000
PROFILE_MOTORS = 32
BAND_MOTORS = 200
BAND_STEP_S = 0.005
BAND_SETTLED_S = 0.2


@dataclass(frozen=True)
class Member:
    name: str
    label: str
    motor: str
    lot: str
    digest: str
    rule_fault: str | None  # set where it fails before any model is asked, as a stall does
    offset: int

    @property
    def tries_the_model(self) -> bool:
        """A bad motor that fails by rule would prove a bound on escapes for any model at all."""
        return self.label != GOOD_LABEL and not self.rule_fault


class Lot:
    def __init__(self, recipe: Recipe, progress: Progress) -> None:
        self.members: list[Member] = []
        self.findings: list[Reason] = []
        self._recipe, self._progress = recipe, progress
        self._excerpts = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        self._reading = threading.Lock()
        self._tables: dict[tuple[Signal, MotorProfile], Rows] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._excerpts.close()

    def read(self, examples: Sequence[Example]) -> None:
        members: list[Member] = []

        def keep(screened: tuple[Example, str, str | None, Excerpt]) -> None:
            example, digest, rule_fault, excerpt = screened
            # Without an id, the recording stands in for its motor; the release gate knows.
            motor = example.motor or f"#{len(members)}"
            label, lot, offset = str(example.label), example.lot or "", self._excerpts.tell()
            members.append(Member(example.name, label, motor, lot, digest, rule_fault, offset))
            pickle.dump(excerpt, self._excerpts)

        read_all(examples, self._screen, keep, self._progress)
        self.members = self._without_contradictions(members)
        if not any(member.label == GOOD_LABEL for member in self.members):
            raise StationError(reason("no_good_motor_left"), *self.findings)

    def _screen(self, example: Example) -> tuple[Example, str, str | None, Excerpt]:
        recording = example.load()
        screening = screen(recording, self._recipe.signal, self._recipe.power)
        if screening.errors or (screening.failures and example.label == GOOD_LABEL):
            raise StationError(*screening.errors, *screening.failures)
        excerpt = Excerpt.of(recording, screening.onset, self._recipe.signal)
        digest = hashlib.sha256(excerpt.samples.astype(np.float32).tobytes()).hexdigest()
        rule_fault = RULE_FAULTS[screening.failures[0].code] if screening.failures else None
        return example, digest, rule_fault, excerpt

    def _without_contradictions(self, members: list[Member]) -> list[Member]:
        """A copy counts once. Where labels disagree, the bad one is believed."""
        originals: dict[str, Member] = {}
        for member in sorted(members, key=lambda member: member.label == GOOD_LABEL):
            original = originals.setdefault(member.digest, member)
            if original is not member:
                code = "duplicate" if original.label == member.label else "duplicate_labels"
                self.findings.append(reason(code, file=member.name, original=original.name))
        labels_of = defaultdict(set)
        for member in originals.values():
            labels_of[member.motor].add(member.label)
        self.findings += [
            reason("motor_labels", motor=motor, labels=", ".join(sorted(labels)))
            for motor, labels in labels_of.items()
            if len(labels) > 1
        ]
        return [
            member
            for member in members
            if originals[member.digest] is member
            and (member.label != GOOD_LABEL or len(labels_of[member.motor]) == 1)
        ]

    def _excerpt(self, index: int) -> Excerpt:
        with self._reading:
            self._excerpts.seek(self.members[index].offset)
            return pickle.load(self._excerpts)

    def _good_sample(self, among: Indices, most: int) -> list[Excerpt]:
        """Good recordings of as many motors as may be, in an order that files do not set."""
        good = sorted(
            (index for index in among if self.members[index].label == GOOD_LABEL),
            key=lambda index: self.members[index].digest,
        )
        one_each = list({self.members[index].motor: index for index in good}.values())
        return [self._excerpt(index) for index in (one_each if len(one_each) >= 8 else good)[:most]]

    def profile(self, among: Indices, signal: Signal) -> MotorProfile:
        if signal.kind == "frames":
            return MotorProfile()
        currents = [excerpt.current(signal) for excerpt in self._good_sample(among, PROFILE_MOTORS)]
        return learn_profile(currents, signal.rate_hz, signal.pulses_per_turn)

    def band(self, among: Indices, signal: Signal) -> Band:
        size = round(BAND_STEP_S * signal.rate_hz)
        currents = [excerpt.current(signal) for excerpt in self._good_sample(among, BAND_MOTORS)]
        length = min(map(len, currents)) // size * size
        blocks = np.array([current[:length] for current in currents]).reshape(
            len(currents), -1, size
        )
        low, high = (
            np.quantile(blocks.min(2), 0.01, axis=0),
            np.quantile(blocks.max(2), 0.99, axis=0),
        )
        # Once the current has settled, the jitter of these extremes is only distracting.
        settled = slice(round(BAND_SETTLED_S / BAND_STEP_S), None)
        for edge in (low, high) if len(low[settled]) else ():
            edge[settled] = smoothed(edge[settled], 15)
        return Band(size / signal.rate_hz, low, high)

    def rows(self, signal: Signal, profile: MotorProfile) -> Rows:
        """The table of every member that a model is asked about."""
        if (signal, profile) not in self._tables:
            asked = [index for index, member in enumerate(self.members) if not member.rule_fault]
            step = "Measuring" + (f" {signal.test_seconds:g} s tests" * (signal.kind == "start-up"))
            evidence = map_in_threads(
                lambda index: self._excerpt(index).evidence(signal, profile),
                asked,
                partial(self._progress, step),
            )
            recordings = np.repeat(asked, [len(each.features) for each in evidence])
            about = np.array([(m.label, m.motor, m.lot) for m in self.members])[recordings]
            self._tables[signal, profile] = Rows(
                np.concatenate([each.features for each in evidence]),
                np.concatenate([each.measurements for each in evidence]),
                about[:, 0],
                about[:, 1],
                about[:, 2],
                recordings,
            )
        return self._tables[signal, profile]

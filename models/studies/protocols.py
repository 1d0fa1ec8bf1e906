"""The two ways to set test data aside: the papers' random rows, and whole motors."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from config.reasons import Reason, reason
from config.recording import Flags, Floats, Indices
from config.wording import listed
from models.selectors.ranking import spans
from models.selectors.splitting import set_aside
from models.studies.data import StudyData

TEST_SHARE = 0.3


class Protocol(StrEnum):
    RANDOM = "random split"
    HELD_OUT = "motors held out"


@dataclass(frozen=True, eq=False)
class Split:
    """Training and test rows, both scaled by the training rows' range alone."""

    protocol: Protocol
    seed: int  # for whatever is fitted on this split
    train: Floats
    test: Floats
    train_classes: Indices
    test_classes: Indices
    train_motors: Indices | None

    def folds(self, count: int) -> list[tuple[Indices, Indices]]:
        """Folds of the training rows, by motor where the test is and there are motors enough."""
        classes = self.train_classes
        units = np.arange(len(classes))
        if self.protocol is Protocol.HELD_OUT and self.train_motors is not None:
            divisible = _divisible(classes, self.train_motors)
            # Folds that tested fewer classes would reward a model that ignores the others.
            if divisible.sum() > 1 and divisible[self.test_classes].all():
                units = self.train_motors
        return _deal(classes, units, count, np.random.default_rng(self.seed))


def protocols_for(data: StudyData) -> tuple[list[Protocol], tuple[Reason, ...]]:
    """The protocols that the data allow, and what limits the one with motors held out."""
    if data.motors is None:
        return [Protocol.RANDOM], (reason("study_no_motor_ids"),)
    divisible = _divisible(data.classes, data.motors)
    # A motor that alone shows some class must stay in training, whatever else it shows.
    if not divisible.any() or np.isin(data.motors, data.motors[~divisible[data.classes]]).all():
        return [Protocol.RANDOM], (reason("study_one_motor_each"),)
    if divisible.all():
        return list(Protocol), ()
    labels = np.array(data.labels)
    untested, tested = listed(labels[~divisible].tolist()), listed(labels[divisible].tolist())
    return list(Protocol), (reason("study_some_untested", untested=untested, tested=tested),)


def rows_to_test(
    data: StudyData, protocol: Protocol, seed: int, number: int, share: float = TEST_SHARE
) -> Flags:
    """The test rows of round `number`; each round has a random stream of its own."""
    rng = np.random.default_rng([seed, number, round(100 * share)])
    motors = data.motors if protocol is Protocol.HELD_OUT else None
    return set_aside(data.classes, share, rng, motors)


def split(data: StudyData, protocol: Protocol, seed: int, number: int) -> Split:
    tested = rows_to_test(data, protocol, seed, number)
    train = data.values[~tested]
    low, span = train.min(axis=0), spans(train)
    return Split(
        protocol=protocol,
        seed=(seed + number) % 2**32,
        train=(train - low) / span,
        test=(data.values[tested] - low) / span,
        train_classes=data.classes[~tested],
        test_classes=data.classes[tested],
        train_motors=None if data.motors is None else data.motors[~tested],
    )


def _divisible(classes: Indices, units: Indices) -> Flags:
    """For each class, whether it has a unit to test beside one to train on."""
    return np.bincount(np.unique([classes, units], axis=1)[0]) > 1


def _deal(
    classes: Indices, units: Indices, count: int, rng: np.random.Generator
) -> list[tuple[Indices, Indices]]:
    """Deals each class's units round the folds. A class of one unit is always trained on."""
    owned = [np.unique(units[classes == c]) for c in np.flatnonzero(_divisible(classes, units))]
    rows = np.arange(len(classes))
    last_resort = [(rows, rows)]  # where nothing can be spared
    if not owned:
        return last_resort
    count = min(count, max(map(len, owned)))
    deck = np.concatenate([rng.permutation(own) for own in owned])
    fold_of = np.full(units.max() + 1, -1)
    fold_of[deck] = np.arange(len(deck)) % count
    tests = [fold_of[units] == fold for fold in range(count)]
    folds = [(rows[~test], rows[test]) for test in tests if 0 < test.sum() < len(rows)]
    return folds or last_resort

"""The part of a recording that is judged, at the recipe's rate, and the numbers taken from it."""

from dataclasses import dataclass

import numpy as np

from config.reasons import StationError
from config.recipe import Recipe, Signal
from config.recording import Floats, Recording
from models.blocks import in_blocks
from models.features import windows
from models.features.frames import FRAME_FEATURES, frame_features
from models.measurements.profile import MotorProfile
from models.measurements.start_up import measure_start_up
from models.onset import Onset
from models.resampling import resampled
from models.screening import screen

QUIET_S = 0.1


@dataclass(frozen=True, eq=False)
class Evidence:
    """One row for a start-up; one row a frame for a vibration."""

    features: Floats
    measurements: Floats


@dataclass(frozen=True, eq=False)
class Excerpt:
    samples: Floats
    onset: int = 0  # indices into `samples`
    origin: int = 0
    baseline: float = 0.0
    origin_s: float = 0.0  # in the whole recording

    @classmethod
    def of(cls, recording: Recording, onset: Onset | None, signal: Signal) -> "Excerpt":
        if onset is None:
            return cls(resampled(recording.samples, recording.rate_hz, signal.rate_hz))
        onset_s = onset.index / recording.rate_hz
        origin_s = onset_s if signal.origin_s is None else signal.origin_s
        end_s = max(onset_s, origin_s) + signal.test_seconds
        # Resampling from the first sample keeps the grid the same as in motor_features().
        needed = recording.samples[: round((end_s + QUIET_S) * recording.rate_hz)]
        samples = resampled(needed, recording.rate_hz, signal.rate_hz)
        first = max(0, round((min(onset_s, origin_s) - QUIET_S) * signal.rate_hz))
        return cls(
            samples[first : round(end_s * signal.rate_hz) + 1],
            round(onset_s * signal.rate_hz) - first,
            round(origin_s * signal.rate_hz) - first,
            onset.baseline,
            origin_s,
        )

    def current(self, signal: Signal) -> Floats:
        """From the onset to the end of the test, less the probe's offset."""
        length = round(signal.test_seconds * signal.rate_hz)
        return self.samples[self.onset : min(self.onset, self.origin) + length] - self.baseline

    def features(self, signal: Signal) -> Floats:
        if signal.kind == "frames":
            return frame_features(in_blocks(self.samples, signal.frame_samples), signal.rate_hz)
        return windows.motor_features(
            self.samples,
            signal.rate_hz,
            self.origin / signal.rate_hz,
            wavelet=signal.wavelet,
            test_seconds=signal.test_seconds,
            feature_rate_hz=signal.rate_hz,
        )[np.newaxis]

    def evidence(self, signal: Signal, profile: MotorProfile) -> Evidence:
        features = self.features(signal)
        if signal.kind == "frames":
            if len(self.samples) % signal.frame_samples:  # a fault may lie in what is left over
                last = frame_features(self.samples[None, -signal.frame_samples :], signal.rate_hz)
                features = np.vstack((features, last))
            return Evidence(features, features[:, 1:])
        # The last 10 ms before the onset may hold the foot of a slow rise.
        quiet = self.samples[: max(0, self.onset - round(0.01 * signal.rate_hz))] - self.baseline
        measured = measure_start_up(self.current(signal), quiet, signal.rate_hz, profile)
        return Evidence(features, measured[np.newaxis])


def feature_names(signal: Signal) -> list[str]:
    return list(FRAME_FEATURES) if signal.kind == "frames" else windows.feature_names(signal)


def features_of(recording: Recording, recipe: Recipe) -> tuple[float, Floats]:
    """The origin and the features, wherever they exist, even for a recording unfit to judge."""
    signal = recipe.signal
    screening = screen(recording, signal, recipe.power)
    lacking = {"not_a_number", "too_short"} & {each.code for each in screening.errors}
    if lacking or (signal.kind == "start-up" and screening.onset is None):
        raise StationError(*screening.errors)
    excerpt = Excerpt.of(recording, screening.onset, signal)
    return excerpt.origin_s, excerpt.features(signal)

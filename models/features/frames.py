"""The FF-FC-MIC paper's 25 features of each frame of a vibration."""

import numpy as np

from config.recording import Floats

FRAME_FEATURES = (
    "mean", "std", "root_amplitude", "rms", "peak", "skewness", "kurtosis", "crest", "clearance",
    "shape", "impulse", "energy", "spectrum_mean", "spectrum_variance", "spectrum_skewness",
    "spectrum_kurtosis", "centre_hz", "frequency_spread", "rms_hz", "peak_rate_hz", "regularity",
    "frequency_variation", "frequency_skewness", "frequency_kurtosis", "frequency_root_spread",
)  # fmt: skip


def frame_features(frames: Floats, rate_hz: float) -> Floats:
    """(frames, samples) to (frames, 25), in the order f0 to f24 of the paper's Table 1."""
    return np.column_stack((*_in_time(frames), *_in_frequency(frames, rate_hz)))


def _ratio(above: Floats, below: Floats) -> Floats:
    return np.divide(above, below, out=np.zeros_like(above), where=below > 1e-150)


def _in_time(frames: Floats) -> tuple[Floats, ...]:
    size = frames.shape[1]
    mean = frames.mean(axis=1)
    centred = frames - mean[:, None]
    squares = centred * centred
    std = np.sqrt(squares.sum(axis=1) / (size - 1))
    magnitude = np.abs(frames)
    average, peak = magnitude.mean(axis=1), magnitude.max(axis=1)
    root_amplitude = np.sqrt(magnitude).mean(axis=1) ** 2
    energy = np.vecdot(frames, frames)
    rms = np.sqrt(energy / size)
    return (
        mean, std, root_amplitude, rms, peak,
        _ratio(np.vecdot(squares, centred), (size - 1) * std**3),
        _ratio(np.vecdot(squares, squares), (size - 1) * std**4),
        _ratio(peak, rms), _ratio(peak, root_amplitude), _ratio(rms, average),
        _ratio(peak, average), energy,
    )  # fmt: skip


def _in_frequency(frames: Floats, rate_hz: float) -> tuple[Floats, ...]:
    size = frames.shape[1]
    # Amplitudes of lines 1 to K; the line at 0 Hz is the sensor's offset, and is f0 already.
    lines = np.abs(np.fft.rfft(frames))[:, 1:] * 2 / size
    hz = np.fft.rfftfreq(size, 1 / rate_hz)[1:]
    count = len(hz)
    mean = lines.mean(axis=1)
    centred = lines - mean[:, None]
    squares = centred * centred
    variance = squares.sum(axis=1) / (count - 1)
    total, second, fourth = mean * count, lines @ hz**2, lines @ hz**4
    centre = _ratio(lines @ hz, total)
    offset = hz - centre[:, None]
    weighted = offset * offset * lines
    spread = np.sqrt(weighted.sum(axis=1) / count)
    return (
        mean, variance,
        _ratio(np.vecdot(squares, centred), count * variance**1.5),
        _ratio(np.vecdot(squares, squares), count * variance**2),
        centre, spread, np.sqrt(_ratio(second, total)), np.sqrt(_ratio(fourth, second)),
        _ratio(second, np.sqrt(total * fourth)), _ratio(spread, centre),
        _ratio(np.vecdot(weighted, offset), count * spread**3),
        _ratio(np.vecdot(weighted, offset * offset), count * spread**4),
        _ratio(np.vecdot(np.sqrt(np.abs(offset)), lines), count * np.sqrt(spread)),
    )  # fmt: skip

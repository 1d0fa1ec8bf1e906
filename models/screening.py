"""Whether a recording can be judged at all, and the faults that need no model."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from config.reasons import Reason, reason
from config.recipe import Power, Signal
from config.recording import Capture, Floats, Recording
from models.blocks import block_medians, median
from models.features.windows import END_SLACK_S
from models.gaps import filled_in, frozen, repeated
from models.onset import Onset, find_onset
from models.resampling import RATE_TOLERANCE

RELEASE_S = 0.04  # a relay has opened by then, and this much quiet confirms it
LEAST_RUNNING_A = 0.015  # below this, a DAQ cannot tell running from off
TRIP_S = 0.02
STALL_SHARE = 0.85
OFFSET_SHARE = 0.04  # of the inrush: a probe's offset stays below it, a running motor does not


@dataclass(frozen=True)
class Screening:
    onset: Onset | None = None
    errors: tuple[Reason, ...] = ()  # the recording is at fault
    failures: tuple[Reason, ...] = ()  # the motor is


def screen(recording: Recording, signal: Signal, power: Power) -> Screening:
    errors = [*recording.flaws]
    if recording.rate_hz < signal.rate_hz * (1 - RATE_TOLERANCE):
        errors.append(reason("rate_too_slow", rate_hz=recording.rate_hz, needed_hz=signal.rate_hz))
    if (broken := np.flatnonzero(~(np.abs(recording.samples) < 1e30))).size:
        at_s = int(broken[0]) / recording.rate_hz
        return Screening(errors=(*errors, reason("not_a_number", count=len(broken), at_s=at_s)))
    if signal.kind == "frames":
        return Screening(errors=(*errors, *_frame_errors(recording, signal)))

    onset = find_onset(recording.samples, recording.rate_hz)
    switching = tuple(_switching_errors(recording, onset, power))
    if onset is None or onset.inrush < 0 or switching:
        causes = switching or _why_no_start(recording, onset, signal, power)
        return Screening(onset, (*errors, *_clipping(recording.samples, recording), *causes))

    onset_s = onset.index / recording.rate_hz
    origin_s = onset_s if signal.origin_s is None else signal.origin_s
    test = recording.samples[
        onset.index : round((origin_s + signal.test_seconds) * recording.rate_hz)
    ]
    # A short circuit clips the DAQ and drags the supply down; it is still the motor's fault.
    if recording.capture and (trip := overcurrent(test, recording.rate_hz, power)):
        return Screening(onset, tuple(errors), (trip,))
    if signal.test_seconds < power.stall_after_s:
        power = power.model_copy(update={"stall_after_s": signal.test_seconds})
    stall = stalled(test - onset.baseline, recording.rate_hz, onset, power)
    # A stall is as flat as clipping, so where the DAQ's rail is known, only that counts.
    errors += _clipping(test, recording, rail_only=bool(stall))
    errors += _supply_errors(recording.capture, power)
    if stall:
        return Screening(onset, tuple(errors), (stall,))
    if (found_s := recording.seconds - origin_s) < signal.test_seconds - END_SLACK_S:
        errors.append(reason("too_short", seconds=max(found_s, 0), needed_s=signal.test_seconds))
    if not errors:
        errors += (
            frozen(test, recording.rate_hz, onset_s)
            or filled_in(test, recording.samples[: onset.index], recording.rate_hz, onset_s)
            or repeated(test, recording.rate_hz, signal.rate_hz)
            or _early_stop(test, recording, onset)
        )
    return Screening(onset, tuple(errors))


def overcurrent(current_a: Floats, rate_hz: float, power: Power) -> Reason | None:
    size = round(TRIP_S * rate_hz)
    total = np.cumsum(current_a)
    highest = float(np.abs(total[size:] - total[:-size]).max(initial=0)) / size
    if highest <= power.max_current_a:
        return None
    return reason(
        "overcurrent", measurement="current_a", value=highest, limit=power.max_current_a, unit="A"
    )


def stalled(current_a: Floats, rate_hz: float, onset: Onset, power: Power) -> Reason | None:
    """A rotor that turns makes a voltage against the supply, so its current falls."""
    end = round(power.stall_after_s * rate_hz)
    if len(current_a) < end - END_SLACK_S * rate_hz:
        return None
    held = median(current_a[:end][-round(TRIP_S * rate_hz) :])
    limit = STALL_SHARE * onset.inrush
    if held < limit:
        return None
    return reason("stalled", measurement="current_a", value=held, limit=limit, unit="A")


def flowing(current_a: Floats, power: Power) -> bool:
    return len(current_a) > 0 and abs(median(current_a)) > power.idle_current_a


def still_flowing(
    current_a: Floats, rate_hz: float, on_s: float, off_s: float, power: Power
) -> bool:
    """At the end of a capture. A small motor's running current may be under the idle limit."""
    size, off = round(RELEASE_S * rate_hz), round(off_s * rate_hz)
    quiet = median(current_a[: max(1, round(on_s * rate_hz))])
    running = abs(median(current_a[max(0, off - size) : off + 1]) - quiet)
    left = abs(median(current_a[-size:]) - quiet)
    return left > power.idle_current_a or (running > LEAST_RUNNING_A and left > running / 2)


def _switching_errors(recording: Recording, onset: Onset | None, power: Power) -> Iterator[Reason]:
    samples, rate_hz, capture = recording.samples, recording.rate_hz, recording.capture
    if capture is None:
        early_a = max(onset.baseline, onset.unrest, key=abs) if onset else 0
        if onset and abs(early_a) > OFFSET_SHARE * abs(onset.inrush):
            yield reason("current_before_on", current_a=early_a)
        return
    on_s, off_s = capture.on_s, capture.off_s
    before = samples if on_s is None else samples[: round(on_s * rate_hz)]
    if flowing(before, power):
        yield reason("current_before_on", current_a=median(before))
    elif (
        on_s
        and off_s
        and off_s < recording.seconds
        and still_flowing(samples, rate_hz, on_s, off_s, power)
    ):
        after = samples[-round(RELEASE_S * rate_hz) :]
        yield reason("current_after_off", current_a=median(after))
    elif onset and onset.index < len(before) - 0.002 * rate_hz:
        yield reason("current_before_on", current_a=onset.inrush)


def _why_no_start(
    recording: Recording, onset: Onset | None, signal: Signal, power: Power
) -> tuple[Reason, ...]:
    if recording.seconds < signal.test_seconds - END_SLACK_S and recording.capture is None:
        short = (reason("too_short", seconds=recording.seconds, needed_s=signal.test_seconds),)
        if not onset:
            return short
    if flowing(recording.samples[: round(0.01 * recording.rate_hz)], power):
        return (reason("current_before_on", current_a=float(recording.samples[0])),)
    return (reason("reversed_leads" if onset else "no_current"),)


def _frame_errors(recording: Recording, signal: Signal) -> list[Reason]:
    samples = recording.samples
    if recording.seconds < (needed_s := signal.frame_samples / signal.rate_hz):
        return [reason("too_short", seconds=recording.seconds, needed_s=needed_s)]
    if np.ptp(samples) == 0:
        return [reason("no_signal")]
    return _clipping(samples, recording) or frozen(samples, recording.rate_hz, 0.0)


def _clipping(samples: Floats, recording: Recording, rail_only: bool = False) -> list[Reason]:
    """Samples at the DAQ's rail or, where that is unknown, piled up at one extreme."""
    if len(samples) == 0:
        return []
    rail = recording.capture.full_scale if recording.capture else None
    for side in (samples, -samples):
        top = float(side.max())
        count = int(np.count_nonzero(side == top))
        if rail and top >= 0.999 * rail:
            return [reason("clipped", level=top, count=count)]
        if count >= 8 and top > 0 and not (rail and rail_only):
            # A real peak, however coarsely digitised, has nearly as many samples just below it.
            _, counts = np.unique(side, return_counts=True)
            usual = min(4 * counts[-4:-1].max(initial=0), 12 * np.median(counts[-21:]))
            if len(counts) > 12 and count > usual:
                return [reason("clipped", level=top, count=count)]
    return []


def _supply_errors(capture: Capture | None, power: Power) -> Iterator[Reason]:
    if capture is None or capture.supply_low_v is None or capture.supply_high_v is None:
        return
    low, high = power.supply_v.low, power.supply_v.high
    if low is not None and not capture.supply_low_v >= low:
        yield reason("supply_low", supply_v=capture.supply_low_v, limit_v=low)
    if high is not None and not capture.supply_high_v <= high:
        yield reason("supply_high", supply_v=capture.supply_high_v, limit_v=high)


def _early_stop(test: Floats, recording: Recording, onset: Onset) -> list[Reason]:
    """The current ends for good before the windows do."""
    size = round(0.01 * recording.rate_hz)
    levels = block_medians(test, size) - onset.baseline
    # An AC-coupled probe shows no running current either, but gets there gradually.
    floor = 0.005 * onset.inrush
    powered = np.flatnonzero(np.abs(levels) > floor)
    last = int(powered[-1]) if powered.size else 0
    if last >= len(levels) - 3 or levels[max(last - 2, 0)] < 3 * floor:
        return []
    before, after = (
        np.diff(part) for part in (test[: last * size][-5 * size :], test[(last + 2) * size :])
    )
    if len(before) and after.std() > 0.7 * before.std():
        return []  # the brushes can still be heard
    return [reason("current_stopped", at_s=(last + 1) * size / recording.rate_hz)]

"""The physical measurements of one start-up. One that cannot be made is NaN."""

import numpy as np

from config.recording import Floats
from models.blocks import block_medians, in_blocks
from models.measurements.profile import MotorProfile
from models.measurements.quantities import START_UP
from models.measurements.ripple import ripple_cycles, shaft_orders
from models.measurements.run_up import RunUp
from models.measurements.spectra import Spectrum, amplitude_at, hum_in

MILLI = 1000
LOAD_SMOOTHING_S = 0.04
LOAD_JUMP_S = 0.03
BURST_S = 0.04
IMPACT_S = 0.002
IMPACTS_PER_S = {"impacts_ratio": 10, "strong_impacts_ratio": 1.5}
LOWEST_TONE_HZ = 12
SHORTEST_QUIET_S = 0.018
BOUNCE_S = 0.01
NOTABLE_HUM = 0.1  # of the RMS of ripple and roughness


def measure_start_up(
    current: Floats, quiet: Floats, rate_hz: float, profile: MotorProfile
) -> Floats:
    """`current` runs from the onset and `quiet` lies before it, both less the probe's offset."""
    run_up = RunUp.of(current, rate_hz)
    test_s = len(current) / rate_hz
    steady_s = profile.steady_from_s(test_s)
    rest, speed = run_up.split(current, steady_s)
    if hums := _hums(rest, quiet, rate_hz, profile, lead=len(current) - len(rest)):
        current = current - np.sum(hums, axis=0)
        run_up = RunUp.of(current, rate_hz)
        rest, speed = run_up.split(current, steady_s)

    values = _slow(run_up, steady_s, test_s)
    if profile.ripple_hz:
        cycles = ripple_cycles(rest, speed, rate_hz, profile.ripple_hz, profile.interference_hz)
        if cycles is not None:
            orders, rest = shaft_orders(rest, cycles, profile.pulses_per_turn or 1)
            values |= _turning(orders, cycles, rate_hz, profile.pulses_per_turn)
    values |= _rough(rest, rate_hz, profile)
    return np.array([values.get(quantity.name, np.nan) for quantity in START_UP])


def _slow(run_up: RunUp, steady_s: float, test_s: float) -> dict[str, float]:
    load = run_up.unevenness(steady_s / 2, test_s, LOAD_SMOOTHING_S)
    return {
        "inrush_a": run_up.inrush,
        "run_up_ms": MILLI * run_up.seconds,
        "run_up_unevenness_ma": MILLI * run_up.unevenness(BOUNCE_S, steady_s, 0.01).std(),
        "running_a": run_up.running,
        "unsteadiness_ma": MILLI * load.std(),
        "load_jumps_ma": MILLI * np.diff(load[:: round(LOAD_JUMP_S / run_up.block_s)]).std(),
    }


def _turning(
    orders: Floats, cycles: Floats, rate_hz: float, pulses_per_turn: int | None
) -> dict[str, float]:
    pulses = pulses_per_turn or 1
    if len(orders) <= pulses:
        return {}
    late = cycles[len(cycles) // 2 :]
    ripple_hz = (late[-1] - late[0]) / (len(late) - 1) * rate_hz
    values = {"ripple_ma": MILLI * orders[pulses]}
    if len(orders) > 2 * pulses:
        values["ripple_shape_pct"] = 100 * orders[2 * pulses] / orders[pulses]
    if pulses_per_turn is None:
        return values | {"ripple_hz": ripple_hz}

    order, own = np.arange(len(orders)), MILLI * orders
    higher = own[(order > 2) & (order < 3 * pulses) & (order % pulses != 0)]
    return values | {
        "speed_rpm": 60 * ripple_hz / pulses,
        "shaft_order_1_ma": own[1],
        "shaft_order_2_ma": own[2],
        "shaft_orders_higher_ma": float(np.linalg.norm(higher)),
    }


def _hums(
    fast: Floats, quiet: Floats, rate_hz: float, profile: MotorProfile, lead: int
) -> list[Floats]:
    """No more is taken for hum than was there before power came on."""
    if len(quiet) < SHORTEST_QUIET_S * rate_hz:
        return []
    sizes = {hz: amplitude_at(quiet, rate_hz, hz) for hz in profile.hum_hz}
    hums = []
    for hz in sorted(sizes, key=sizes.__getitem__, reverse=True):
        if sizes[hz] > NOTABLE_HUM * fast.std():
            hums.append(hum_in(fast, rate_hz, hz, 1.2 * sizes[hz], lead))
            fast = fast - hums[-1][lead:]
    return hums


def _rough(rest: Floats, rate_hz: float, profile: MotorProfile) -> dict[str, float]:
    spectrum = Spectrum.of(rest, rate_hz).without(profile.hum_hz)
    size = np.abs(rest)
    # The median leaves impacts out, and is the RMS for normal noise.
    roughness = max(1.4826 * float(np.median(size)), 1e-12)
    block = max(1, round(IMPACT_S * rate_hz))
    impacts = np.sort(in_blocks(size, block).max(axis=1))[::-1]
    loudest = 1.4826 * block_medians(size, round(BURST_S * rate_hz)).max()
    return {
        "stray_tone_ma": MILLI * spectrum.amplitude[spectrum.bins(LOWEST_TONE_HZ, rate_hz)].max(),
        "roughness_ma": MILLI * roughness,
        "roughness_low_ma": MILLI * spectrum.rms(20, 300),
        "roughness_middle_ma": MILLI * spectrum.rms(300, 1500),
        "roughness_high_ma": MILLI * spectrum.rms(1500, rate_hz),
        "roughness_bursts_pct": 100 * loudest / roughness,
        **{
            name: impacts[round(per_s * len(rest) / rate_hz)] / roughness
            for name, per_s in IMPACTS_PER_S.items()
        },
        "largest_impact_ma": MILLI * impacts[0],
    }

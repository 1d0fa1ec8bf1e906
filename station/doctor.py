"""Commissioning checks: what is plugged in, and whether each nest measures and switches."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from config.reasons import Reason, StationError, reason
from config.recipe import load_recipe, recipe_files
from config.recording import Recording
from config.settings import Settings, load_settings
from drivers.serial_relays import list_ports
from models.onset import find_onset
from models.screening import screen
from station.acceptance import needs_acceptance
from station.cycle import Cycle
from station.records.entries import Source
from station.service import Station

CLICK_S = 0.3
LISTEN_S = 0.5
NOISY_SHARE = 0.3  # of the idle limit


@dataclass(frozen=True)
class Check:
    state: Literal["ok", "note", "bad"]
    reason: Reason


def failed(failure: StationError, state: Literal["note", "bad"] = "bad") -> Iterator[Check]:
    return (Check(state, each) for each in failure.reasons)


def check_desk(home: Path) -> Iterator[Check]:
    """What needs no rig. Devices are listed even for a broken station.toml, to help mend it."""
    settings = None
    try:
        settings = load_settings(home)
        yield Check("ok", reason("settings_sound", folder=str(home)))
    except StationError as failure:
        yield from failed(failure)
    yield from _recipes(home)
    yield from _devices(settings)


def _devices(settings: Settings | None) -> Iterator[Check]:
    ports = list_ports()
    for port in ports:
        yield Check("note", reason("found_port", port=port.name, description=port.summary))
    if not ports:
        yield Check("note", reason("found_no_ports"))
    from drivers.ni.devices import list_devices

    uses_ni = settings is not None and "nidaqmx" in (settings.daq.kind, settings.relay.kind)
    try:
        devices = list_devices(settings.daq.grpc_server if settings else None)
    except StationError as failure:
        yield from failed(failure, "bad" if uses_ni else "note")
        return
    for device in devices:
        yield Check("note", reason("found_device", device=device.name, product=device.summary))
    if not devices:
        yield Check("note", reason("found_no_devices"))


def _recipes(home: Path) -> Iterator[Check]:
    for name in recipe_files(home):
        try:
            load_recipe(name, home)
            yield Check("ok", reason("recipe_sound", recipe=name))
        except StationError as failure:
            yield from failed(failure)


def check_rig(station: Station) -> Iterator[Check]:
    """With every relay open."""
    rig, active = station.rig, station.active
    yield Check("note", reason("rig_is", rig=rig.description, relay=station.settings.relay.kind))
    if active is None:
        yield Check("note", reason("collecting", recipe=station.recipe.name))
    elif rig.source is Source.MEASURED and needs_acceptance(
        station.database, active, rig.description
    ):
        yield Check("bad", reason("rig_not_accepted", model=active.name, rig=rig.description))
    try:
        with station.reserved():
            station.nest_locks.confirm_off(station.recipe)
            yield from _idle_checks(station)
    except StationError as failure:
        yield from failed(failure)
    for nest in sorted(station.nest_locks.locked):
        yield Check("bad", reason("nest_locked", nest=nest))


def _idle_checks(station: Station) -> list[Check]:
    rig, limits, wanted_hz = station.rig, station.recipe.power, station.recipe.signal.rate_hz
    try:
        rate_hz = rig.daq.arm(wanted_hz, 2 * LISTEN_S).rate_hz
        block = rig.daq.read(round(LISTEN_S * rate_hz))
    finally:
        rig.daq.disarm()
    state: Literal["ok", "bad"] = "ok" if rate_hz >= 0.999 * wanted_hz else "bad"
    checks = [Check(state, reason("rate_is", rate_hz=rate_hz, wanted_hz=wanted_hz))]
    for nest, idle_a in zip(rig.nests, np.nan_to_num(block.current_a), strict=True):
        offset_a, noise_a = float(idle_a.mean()), float(idle_a.std())
        quiet = (
            abs(offset_a) < limits.idle_current_a and noise_a < NOISY_SHARE * limits.idle_current_a
        )
        values = {"nest": nest, "offset_ma": 1000 * offset_a, "noise_ma": 1000 * noise_a}
        checks.append(
            Check("ok" if quiet else "bad", Reason("idle_quiet" if quiet else "idle_noisy", values))
        )
    if block.supply_v is not None:
        supply_v, band = float(np.nan_to_num(block.supply_v).mean()), limits.supply_v
        inside = (band.low or -np.inf) <= supply_v <= (band.high or np.inf)
        checks.append(Check("ok" if inside else "bad", reason("supply_is", supply_v=supply_v)))
    return checks


def click_cycle(station: Station, nest: int) -> Cycle:
    signal = station.recipe.signal.model_copy(update={"test_seconds": CLICK_S, "origin_s": None})
    return Cycle(station.rig, [nest], signal, station.recipe.power)


def click(station: Station, cycle: Cycle) -> list[Check]:
    """Powers one nest for a moment, through the same state machine as a test."""
    (nest,) = cycle.runs
    if nest in station.nest_locks.locked:
        return []
    try:
        with station.reserved():
            cycle.run()
            station.nest_locks.confirm_off(station.recipe)
    except StationError as failure:
        return list(failed(failure))
    recording = cycle.recording(nest)
    assert recording
    return [_click_check(station, nest, recording, cycle)]


def _click_check(station: Station, nest: int, recording: Recording, cycle: Cycle) -> Check:
    if errors := screen(recording, cycle.signal, station.recipe.power).errors:
        if errors[0].code == "no_current":
            return Check("note", reason("click_no_current", nest=nest))
        return Check("bad", reason("click_failed", nest=nest, cause=str(errors[0])))
    onset = find_onset(recording.samples, recording.rate_hz)
    assert onset and recording.capture and recording.capture.on_s  # noqa: PT018
    delay_ms = 1000 * (onset.index / recording.rate_hz - recording.capture.on_s)
    return Check("ok", reason("click_sound", nest=nest, inrush_a=onset.inrush, delay_ms=delay_ms))

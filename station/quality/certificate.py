"""A printable certificate for a motor or a lot. It says where each motor stands, good or bad."""

from collections import Counter
from datetime import UTC, datetime
from typing import Literal

from config.catalogue import term
from config.reasons import error
from config.wording import share_of_whole
from models.html_report import Report
from station.quality.measured import UNITS
from station.quality.standing import Standing, State, standings_in_lot, standings_of_serial
from station.records.database import Database
from station.records.entries import Result, Source
from station.records.history import stored_recipe

Tone = Literal["good", "warning", "bad"]
TONES: dict[State, Tone] = {
    State.PASSED: "good",
    State.HELD: "bad",
    State.IN_DOUBT: "warning",
    State.NOT_PASSED: "warning",
}


def certificate_for(
    database: Database, serial: str | None, lot: str | None, source: Source
) -> Report:
    if serial and not lot:
        return motor_certificate(database, serial, source)
    if lot and not serial:
        return lot_certificate(database, lot, source)
    raise error("one_subject_needed")


def motor_certificate(database: Database, serial: str, source: Source) -> Report:
    standings = [s for s in standings_of_serial(database, serial) if s.motor.source is source]
    if not standings:
        raise error("never_tested", serial=serial)
    page = _page(f"Motor {serial}", source)
    for standing in standings:
        page.notice(standing.summary.describe().what, TONES[standing.state])
    for standing in standings:
        page.heading(f"Tests as {standing.motor.motor_type}").table(
            ("Attempt", "Time (UTC)", "Verdict", "Cause", "Lot", "Station", "Nest", "Operator"),
            map(_test_row, standing.results),
        )
        for each in standing.clearances:
            page.paragraph(f"Cleared by {each.engineer} at {_utc(each.at)} UTC: {each.reason}")
        judged = [r for r in standing.results if r.judgement.measurements]
        if judged:
            # The test that the standing rests on, where there is one.
            passes = [
                r for r in judged if r.clears_motor and standing.state is not State.NOT_PASSED
            ]
            _add_measurements(page, database, (passes or judged)[-1])
    return page


def lot_certificate(database: Database, lot: str, source: Source) -> Report:
    rows, states, first_passes = [], Counter[State](), Counter[bool]()
    for standing in standings_in_lot(database, lot, source):
        states[standing.state] += 1
        first_passes.update(
            r.passed_in_production for r in standing.results if r.first_pass and r.start.lot == lot
        )
        rows.append(_motor_row(standing))
    if not rows:
        raise error("lot_never_tested", lot=lot)
    page, others = _page(f"Lot {lot}", source), len(rows) - states[State.PASSED]
    if others:
        page.notice(f"{others} of {len(rows)} motors have not passed, and are listed first.", "bad")
    else:
        page.notice(f"All {len(rows)} motors passed.", "good")
    page.table(("Standing", "Motors"), [(state.capitalize(), n) for state, n in states.items()])
    if tested := first_passes.total():
        share = share_of_whole(first_passes[True] / tested)
        page.paragraph(f"First-pass yield: {share} of {tested} motors.")
    rows.sort(key=lambda row: row[2] == State.PASSED.upper())
    header = ("Serial", "Type", "Standing", "Attempts", "Last test (UTC)", "Remarks")
    return page.heading("Motors").table(header, rows)


def _page(subject: str, source: Source) -> Report:
    page = Report("Test certificate", f"{subject}. Issued {_utc(datetime.now(UTC))} UTC.")
    if source is not Source.MEASURED:
        page.notice("SIMULATION. No real motor was tested, and this certifies none.", "bad")
    return page


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


def _cause(result: Result) -> str:
    judgement = result.judgement
    if judgement.fault:
        return term("fault", judgement.fault)
    return judgement.reasons[0].describe().what if judgement.reasons else ""


def _test_row(result: Result) -> tuple[object, ...]:
    start, verdict = result.start, str(result.judgement.verdict)
    marks = [start.purpose] * (start.purpose != "production") + ["held"] * result.held
    verdict += f" ({', '.join(marks)})" if marks else ""
    where = (start.lot, start.station, start.nest, start.operator)
    return (start.attempt, _utc(start.started_at), verdict, _cause(result), *where)


def _motor_row(standing: Standing) -> tuple[object, ...]:
    remarks = [*dict.fromkeys(_cause(r) for r in standing.results if r.holds_motor)]
    remarks += [f"cleared by {each.engineer}: {each.reason}" for each in standing.clearances]
    return (
        standing.motor.serial,
        standing.motor.motor_type,
        standing.state.upper(),
        sum(result.powered for result in standing.results),
        _utc(standing.results[-1].start.started_at),
        "; ".join(remarks),
    )


def _add_measurements(page: Report, database: Database, result: Result) -> None:
    start, rows = result.start, []
    limits = stored_recipe(database, start.recipe_digest).limits
    for name, value in result.judgement.measurements.items():
        ends = (limits[name].low, limits[name].high) if name in limits else (None, None)
        rows.append((term("measurement", name), value, UNITS.get(name, ""), *ends))
    page.heading(f"Measurements of attempt {start.attempt}", 3)
    page.table(("Measurement", "Value", "Unit", "Fixed low", "Fixed high"), rows)
    page.bullets(
        [
            f"Test {start.id}, with software {start.software}",
            f"Rig: {start.rig}",
            f"Recipe SHA-256: {start.recipe_digest}",
            f"Model SHA-256: {start.model_checksum}",
        ]
    )

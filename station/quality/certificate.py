"""A printable certificate for a motor or a lot. It says where each motor stands, good or bad."""

from collections import Counter
from datetime import UTC, datetime
from typing import Literal

from config.catalogue import Translate, term
from config.reasons import error
from config.wording import share_of_whole
from models.html_report import Report
from station.quality.measured import UNITS
from station.quality.standing import Standing, State, standings_in_lot, standings_of_serial
from station.records.database import Database
from station.records.entries import Result, Source
from station.records.history import stored_recipe

Row = tuple[object, ...]
Tone = Literal["good", "warning", "bad"]
TONES: dict[State, Tone] = {
    State.PASSED: "good",
    State.HELD: "bad",
    State.IN_DOUBT: "warning",
    State.NOT_PASSED: "warning",
}


def certificate_for(
    database: Database, serial: str | None, lot: str | None, source: Source, tr: Translate
) -> Report:
    if serial and not lot:
        return _motor_certificate(database, serial, source, tr)
    if lot and not serial:
        return _lot_certificate(database, lot, source, tr)
    raise error("one_subject_needed")


def _motor_certificate(database: Database, serial: str, source: Source, tr: Translate) -> Report:
    standings = [s for s in standings_of_serial(database, serial) if s.motor.source is source]
    if not standings:
        raise error("never_tested", serial=serial)
    page = _page(tr("Motor {serial}").format(serial=serial), source, tr)
    for standing in standings:
        page.notice(standing.summary.describe(tr).what, TONES[standing.state])
    what = (tr("Attempt"), tr("Time (UTC)"), tr("Verdict"), tr("Cause"))
    where = (tr("Lot"), tr("Station"), tr("Nest"), tr("Operator"))
    for standing in standings:
        page.heading(tr("Tests as {type}").format(type=standing.motor.motor_type))
        page.table((*what, *where), (_test_row(result, tr) for result in standing.results))
        for each in standing.clearances:
            cleared = tr("Cleared by {name} at {time} UTC: {why}")
            page.paragraph(cleared.format(name=each.engineer, time=_utc(each.at), why=each.reason))
        judged = [r for r in standing.results if r.judgement.measurements]
        if judged:
            # The test that the standing rests on, where there is one.
            passes = [
                r for r in judged if r.clears_motor and standing.state is not State.NOT_PASSED
            ]
            _add_measurements(page, database, (passes or judged)[-1], tr)
    return page


def _lot_certificate(database: Database, lot: str, source: Source, tr: Translate) -> Report:
    passed: list[Row] = []
    others: list[Row] = []
    states, first_passes = Counter[State](), Counter[bool]()
    for standing in standings_in_lot(database, lot, source):
        states[standing.state] += 1
        first_passes.update(
            r.passed_in_production for r in standing.results if r.first_pass and r.start.lot == lot
        )
        (passed if standing.state is State.PASSED else others).append(_motor_row(standing, tr))
    if not (motors := states.total()):
        raise error("lot_never_tested", lot=lot)
    page = _page(tr("Lot {lot}").format(lot=lot), source, tr)
    if others:
        warning = tr("{others} of {count} motors have not passed, and are listed first.")
        page.notice(warning.format(others=len(others), count=motors), "bad")
    else:
        page.notice(tr("All {count} motors passed.").format(count=motors), "good")
    counts = [(term("outcome", state, tr), count) for state, count in states.items()]
    page.table((tr("Standing"), tr("Motors")), counts)
    if tested := first_passes.total():
        share = share_of_whole(first_passes[True] / tested)
        page.paragraph(
            tr("First-pass yield: {share} of {count} motors.").format(share=share, count=tested)
        )
    header = (tr("Serial"), tr("Type"), tr("Standing"), tr("Attempts"), tr("Last test (UTC)"))
    return page.heading(tr("Motors")).table((*header, tr("Remarks")), others + passed)


def _page(subject: str, source: Source, tr: Translate) -> Report:
    issued = tr("{subject}. Issued {time} UTC.").format(
        subject=subject, time=_utc(datetime.now(UTC))
    )
    page = Report(tr("Test certificate"), issued)
    if source is not Source.MEASURED:
        page.notice(tr("SIMULATION. No real motor was tested, and this certifies none."), "bad")
    return page


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


def _cause(result: Result, tr: Translate) -> str:
    judgement = result.judgement
    if judgement.fault:
        return term("fault", judgement.fault, tr)
    return judgement.reasons[0].describe(tr).what if judgement.reasons else ""


def _test_row(result: Result, tr: Translate) -> Row:
    start, verdict = result.start, term("outcome", result.judgement.verdict, tr)
    if marks := [term("mark", mark, tr) for mark in start.marks] + [tr("held")] * result.held:
        verdict += f" ({', '.join(marks)})"
    where = (start.lot, start.station, start.nest, start.operator)
    return (start.attempt, _utc(start.started_at), verdict, _cause(result, tr), *where)


def _motor_row(standing: Standing, tr: Translate) -> Row:
    remarks = [*dict.fromkeys(_cause(r, tr) for r in standing.results if r.holds_motor)]
    remarks += [
        tr("cleared by {name}: {why}").format(name=each.engineer, why=each.reason)
        for each in standing.clearances
    ]
    return (
        standing.motor.serial,
        standing.motor.motor_type,
        term("outcome", standing.state, tr).upper(),
        sum(result.powered for result in standing.results),
        _utc(standing.results[-1].start.started_at),
        "; ".join(remarks),
    )


def _add_measurements(page: Report, database: Database, result: Result, tr: Translate) -> None:
    start, rows = result.start, []
    limits = stored_recipe(database, start.recipe_digest).limits
    for name, value in result.judgement.measurements.items():
        ends = (limits[name].low, limits[name].high) if name in limits else (None, None)
        rows.append((term("measurement", name, tr), value, UNITS.get(name, ""), *ends))
    page.heading(tr("Measurements of attempt {number}").format(number=start.attempt), 3)
    header = (tr("Measurement"), tr("Value"), tr("Unit"), tr("Fixed low"), tr("Fixed high"))
    page.table(header, rows).bullets(
        [
            tr("Test {id}, with software {version}").format(id=start.id, version=start.software),
            tr("Rig: {rig}").format(rig=start.rig),
            tr("Recipe SHA-256: {digest}").format(digest=start.recipe_digest),
            tr("Model SHA-256: {digest}").format(digest=start.model_checksum),
        ]
    )

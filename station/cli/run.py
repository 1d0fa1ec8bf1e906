"""`run`: the station's cycle without a window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from station.cli.options import AsJson, ModelFile, RecipeName, examples_in
from station.cli.output import EXIT_ERROR, exit_status, print_result, progress_bars, tell

if TYPE_CHECKING:
    from station.cli.session import Session
    from station.job import Job
    from station.order import Order


def run(
    count: Annotated[
        int | None, typer.Option(min=1, help="Cycles; default: one, or each replayed file once.")
    ] = None,
    serial: Annotated[
        list[str] | None, typer.Option(help='One for each nest, in order; "" skips a nest.')
    ] = None,
    fault: Annotated[
        list[str] | None,
        typer.Option(help="A simulated motor or station fault; one for all nests, or one each."),
    ] = None,
    replay: Annotated[
        list[Path] | None, typer.Option(metavar="SOURCE", help="Play recordings as the motors.")
    ] = None,
    model: ModelFile = None,
    recipe: RecipeName = None,
    reference: Annotated[
        str | None, typer.Option(metavar="LABEL", help="The motors are known to be this.")
    ] = None,
    collect: Annotated[bool, typer.Option("--collect", help="Only record them.")] = False,
    lot: Annotated[str | None, typer.Option(help="Stored with each test.")] = None,
    operator: Annotated[str | None, typer.Option(help="Stored with each test.")] = None,
    as_json: AsJson = False,
) -> None:
    """Test motors without the window. Each test is printed once it is stored."""
    from config.reasons import Verdict, error
    from drivers.labels import Labels
    from drivers.simulator.motors import require_simulated
    from station.cli.session import open_session
    from station.order import Order
    from station.records.entries import Purpose

    faults = fault or []
    for name in faults:
        require_simulated(name)
    purpose = (
        Purpose.REFERENCE if reference else Purpose.COLLECTION if collect else Purpose.PRODUCTION
    )
    verdicts = set()
    with open_session(model, recipe, replay=bool(replay)) as session, progress_bars() as progress:
        station = session.station
        if faults and not station.rig.simulator:
            raise error("fault_needs_simulator")
        nests = station.rig.nests
        if len(faults) > len(nests):
            raise error("nest_unknown", nest=len(faults), count=len(nests))
        scans = {nest: scan for nest, scan in enumerate(serial or [], 1) if scan}
        simulate = dict(enumerate(faults * len(nests) if len(faults) == 1 else faults, 1))
        label = Labels(station.recipe.files.good_labels).normalised(reference)
        examples = examples_in(replay, station.recipe) if replay else []
        cycles = count or len(examples) or 1
        for done in range(cycles):
            if session.quitting.is_set():
                raise typer.Exit(EXIT_ERROR)
            progress("Testing", done, cycles)
            # A locked nest stays empty and the others carry on, unless it is the only one.
            free = [nest for nest in nests if nest not in station.nest_locks.locked] or nests
            example = examples[done % len(examples)] if examples else None
            order = Order(
                scans or dict.fromkeys(free, ""), purpose, label, lot, operator, simulate, example
            )
            job = _once_rested(session, order)
            for result in session.attend(job.run, partial(job.stop, "interrupted")):
                print_result(result, as_json)
                verdicts.add(result.judgement.verdict)
                if result.held:
                    verdicts.add(Verdict.FAIL)
    raise typer.Exit(exit_status(verdicts))


def _once_rested(session: "Session", order: "Order") -> "Job":
    from station.quality.retests import Resting

    while True:
        try:
            return session.station.prepare(order)
        except Resting as resting:
            tell(resting.reasons[0].describe().what)
            if session.quitting.wait(resting.seconds):
                raise typer.Exit(EXIT_ERROR) from None

"""`model`: the models that the station holds, and which one is live."""

import getpass
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from config.wording import local_minute
from station.cli.desk import Override, User, Why, desk_for, records, signed_in
from station.cli.options import AsJson, PageLanguage, RecipeName, chosen_recipe, into
from station.cli.output import print_json, progress_bars, tell
from station.cli.searching import MotorType

if TYPE_CHECKING:
    from station.active_model import ActiveModel

model = typer.Typer(
    name="model", help="List, try, release and roll back models.", no_args_is_help=True
)

Which = Annotated[str, typer.Argument(metavar="MODEL", help="A number from the list, or a file.")]


def _held(which: str) -> "ActiveModel":
    from station.active_model import model_in_file
    from station.admin.candidates import load_candidate

    if not which.isdecimal() or len(which) > 9:
        return model_in_file(Path(which))
    with records() as database:
        return load_candidate(database, int(which))


@model.command("list")
def list_models(recipe: MotorType = None, as_json: AsJson = False) -> None:
    """List the models, of every motor type unless one is named."""
    from station.admin.candidates import list_candidates

    with records() as database:
        found = list_candidates(database, recipe)
    for each in reversed(found):
        if as_json:
            print_json(asdict(each) | {"at": each.at.isoformat()})
        else:
            fitness = ("fit" if each.summary["fit"] else "unfit") + ", simulated" * each.summary[
                "simulated"
            ]
            about = f"{local_minute(each.at)}  {each.motor_type}  {each.state}"
            print(f"{each.number:<4}{about}  ({fitness})  {each.name or ''}")
    if not found:
        tell("No models yet. Train one with `library train`, or add a file.")


@model.command()
def add(file: Path) -> None:
    """Add a model file as a candidate."""
    from station.active_model import model_in_file
    from station.admin.candidates import add_candidate

    held = model_in_file(file)
    with records() as database:
        number = add_candidate(database, held, getpass.getuser(), f"added from {file.name}")
    print(f"Candidate {number}")


@model.command()
def export(number: Annotated[int, typer.Argument(min=1, max=10**9)], file: Path) -> None:
    """Write a model as one file, for another station."""
    from station.admin.candidates import export_candidate

    with records() as database:
        export_candidate(database, number, file)
    tell(f"Wrote {file}.")


@model.command()
def report(which: Which, file: Path, language: PageLanguage = "en") -> None:
    """Write a model's HTML report."""
    from models.training.report import report_of

    held = _held(which)
    report_of(held.model, held.name, into(language)).write(file)
    tell(f"Wrote {file}.")


@model.command()
def recordings(which: Which) -> None:
    """List what a model was trained on. Each line has the samples' SHA-256, label and name."""
    print(*_held(which).model.trained_on, sep="\n")


@model.command()
def replay(
    which: Which,
    recipe: Annotated[str | None, typer.Option(help="A recipe file with changed limits.")] = None,
    last: Annotated[int | None, typer.Option(min=1, help="Only this many of the latest.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the stored tests whose verdict a model would change."""
    from station.admin import replay

    held, count, changed = _held(which), 0, 0
    with (
        desk_for(chosen_recipe(recipe or held.model.recipe.name)) as desk,
        progress_bars() as progress,
    ):
        held.require_fit_with(desk.recipe, desk.library.real_daq)
        for each in replay.replay(desk.library, (held.model, desk.recipe), "all", last, progress):
            count, changed = count + 1, changed + each.changed
            if each.changed and as_json:
                print_json(each.to_json())
            elif each.changed:
                print(f"{each.was:<9}-> {each.now.verdict:<6}{each.serial}  {each.now.fault or ''}")
    tell(f"{changed} of {count} verdicts would change.")


@model.command()
def shadow(
    number: Annotated[
        int | None, typer.Argument(help="Default: only show how it is doing.")
    ] = None,
    stop: Annotated[bool, typer.Option("--stop", help="End the shadowing.")] = False,
    recipe: RecipeName = None,
    user: User = None,
) -> None:
    """Let a candidate judge beside the live model, with no say."""
    from station.admin.candidates import list_candidates
    from station.admin.shadow import set_shadow, shadow_record

    held = _held(str(number)) if number and not stop else None
    with desk_for(recipe or (held.model.recipe.name if held else None)) as desk:
        if held or stop:
            set_shadow(signed_in(desk.database, user), desk.recipe, held, desk.library.real_daq)
        for each in list_candidates(desk.database, desk.recipe.name):
            if each.state == "shadow":
                count, disagreed = shadow_record(desk.database, each.model_checksum)
                print(f"Candidate {each.number} disagreed on {len(disagreed)} of {count} tests.")
                for row in disagreed:
                    print(f"{row.was:<9}-> {row.verdict:<6}{row.serial}  {row.fault or ''}")


@model.command()
def release(
    which: Which,
    name: Annotated[str, typer.Option(help="What operators see.")],
    why: Why,
    override: Override = False,
    user: User = None,
) -> None:
    """Make a model live for its motor type, from the next test on."""
    from station.admin import releasing

    held = _held(which)
    with desk_for(held.model.recipe.name) as desk:
        session = signed_in(desk.database, user)
        with progress_bars() as progress:
            provisional = releasing.release(
                session, desk.library, desk.recipe, held, name, why, override, progress
            )
    print(f"{name} is live for {desk.recipe.name}" + ", as provisional" * provisional + ".")


@model.command()
def rollback(why: Why, recipe: RecipeName = None, user: User = None) -> None:
    """Go back to the model that was live before."""
    from station.admin import releasing

    with desk_for(recipe) as desk:
        name = releasing.rollback(signed_in(desk.database, user), desk.recipe.name, why)
    print(f"{name or 'No model'} is live for {desk.recipe.name}.")

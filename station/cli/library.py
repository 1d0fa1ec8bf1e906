"""`library`: the station's own recordings, their labels, and training on them."""

import getpass
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from config.wording import listed, percent
from station.cli.desk import Desk, User, Why, desk_for, signed_in
from station.cli.options import AsJson, Channel, RateHz, RecipeName, Scale, Source, examples_in
from station.cli.output import print_json, progress_bars
from station.cli.train import DistinctMotors, Method, TestSeconds, print_training

library = typer.Typer(
    name="library", help="The station's recordings and labels.", no_args_is_help=True
)

View = Annotated[
    Literal["all", "review", "unlabelled", "labelled", "production", "excluded"],
    typer.Option(help="review: unknown and borderline motors first."),
]
Ids = Annotated[list[str] | None, typer.Option("--id", help="A recording, from `library list`.")]
Serials = Annotated[list[str] | None, typer.Option("--serial", help="All of a motor's recordings.")]
Lot = Annotated[str | None, typer.Option(help="All of a lot's recordings.")]


@library.command("list")
def list_recordings(
    recipe: RecipeName = None,
    view: View = "all",
    find: Annotated[str, typer.Option(help="Part of a serial, lot, label or fault.")] = "",
    as_json: AsJson = False,
) -> None:
    """List a motor type's recordings with their labels."""
    with desk_for(recipe) as desk:
        ids = desk.library.ids(view, find)
        for first in range(0, len(ids), 500):
            for item in desk.library.items(ids[first : first + 500]):
                start, judgement = item.result.start, item.result.judgement
                if as_json:
                    print_json(
                        item.result.to_json() | {"label": item.label, "excluded": item.excluded}
                    )
                else:
                    label = "(excluded)" if item.excluded else item.label or "-"
                    print(f"{start.id}  {judgement.verdict:<9}{label:<20}{start.serial}")


@library.command()
def counts(recipe: RecipeName = None) -> None:
    """Count each label's motors, and how many more a release needs."""
    from station.admin.library import still_needed

    with desk_for(recipe) as desk:
        found = desk.library.counts()
        for count in found:
            print(f"{count.label:<24}{count.motors:>6} motors{count.recordings:>8} recordings")
        good, bad = still_needed(found, desk.recipe)
        lacking = [f"{n} more {kind} motors" for n, kind in ((good, "good"), (bad, "bad")) if n]
        if lacking:
            print(f"A release needs at least {' and '.join(lacking)}.")
        else:
            print("These may be enough for a release. Training will tell.")


@library.command("import")
def import_files(
    source: Source,
    recipe: RecipeName = None,
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
    user: User = None,
) -> None:
    """Bring files, with their labels and motor ids, into the station."""
    from station.admin.labelling import import_examples

    with desk_for(recipe) as desk:
        examples = examples_in(source, desk.recipe, channel, rate_hz, scale)
        session = signed_in(desk.database, user)
        with progress_bars() as progress:
            added, known = import_examples(session, desk.recipe, examples, progress)
        print(f"Imported {added} recordings; {known} were there already.")


def _chosen(
    desk: Desk, ids: list[str] | None, serials: list[str] | None, lot: str | None
) -> list[str]:
    from config.reasons import error

    if not (wanted := [*(ids or []), *(serials or []), *([lot] if lot else [])]):
        raise error("nothing_chosen")
    if not (chosen := desk.library.matching(ids or [], serials or [], lot)):
        raise error("nothing_matches", recipe=desk.recipe.name, wanted=listed(wanted))
    return chosen


@library.command()
def label(
    label: str,
    ids: Ids = None,
    serials: Serials = None,
    lot: Lot = None,
    recipe: RecipeName = None,
    why: Why = "",
    user: User = None,
) -> None:
    """Label recordings as healthy, or with a fault."""
    from station.admin.labelling import set_label

    with desk_for(recipe) as desk:
        chosen = _chosen(desk, ids, serials, lot)
        set_label(signed_in(desk.database, user), desk.recipe, chosen, label, why)
        print(f"Labelled {len(chosen)} recordings.")


@library.command()
def exclude(
    ids: Ids = None,
    serials: Serials = None,
    lot: Lot = None,
    recipe: RecipeName = None,
    why: Why = "",
    user: User = None,
) -> None:
    """Keep recordings out of training. Labelling one takes it back."""
    from station.admin import labelling

    with desk_for(recipe) as desk:
        chosen = _chosen(desk, ids, serials, lot)
        labelling.exclude(signed_in(desk.database, user), desk.recipe, chosen, why)
        print(f"Excluded {len(chosen)} recordings.")


@library.command()
def undo(recipe: RecipeName = None, user: User = None) -> None:
    """Take back the last change of labels."""
    from station.admin import labelling

    with desk_for(recipe) as desk:
        print(f"Restored {labelling.undo(signed_in(desk.database, user), desk.recipe)} recordings.")


@library.command()
def train(
    recipe: RecipeName = None,
    method: Method = "guarded",
    test_seconds: TestSeconds = None,
    distinct_motors: DistinctMotors = False,
    by: Annotated[str | None, typer.Option(help="For the audit log; default: your log-in.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a candidate model on the labelled recordings."""
    from config.recipe import with_test_seconds
    from models.model_file import model_bytes
    from models.training.train import train as train_model
    from station.active_model import ActiveModel
    from station.admin.candidates import add_candidate

    with desk_for(recipe) as desk, progress_bars() as progress:
        rules = (
            desk.recipe if test_seconds is None else with_test_seconds(desk.recipe, test_seconds)
        )
        examples = desk.library.examples()
        model = train_model(
            examples, rules, method, distinct_motors=distinct_motors, progress=progress
        )
        origin = f"trained on {len(model.trained_on)} recordings"
        origin += ", stated to be of different motors" * distinct_motors
        held = ActiveModel(model, model_bytes(model), "")
        number = add_candidate(desk.database, held, by or getpass.getuser(), origin)
    print_training(model, {"candidate": number}, as_json)


@library.command()
def compare(recipe: RecipeName = None, as_json: AsJson = False) -> None:
    """Validate the guarded method with each feature selector in turn."""
    from models.training.train import compare_selectors

    with desk_for(recipe) as desk, progress_bars() as progress:
        if not as_json:
            print(f"{'selector':<20}{'good rejected':>15}{'bad passed':>15}{'named rightly':>15}")
        for found in compare_selectors(desk.library.examples(), desk.recipe, progress):
            if as_json:
                print_json(found)
            else:
                shares = [(found[kind] or {}).get("share") for kind in ("false_rejects", "escapes")]
                cells = (f"{percent(share):>15}" for share in (*shares, found["named_rightly"]))
                print(f"{found['selector']:<20}{''.join(cells)}")


@library.command()
def study(
    paper: Literal["gvfs", "mic"],
    out: Annotated[Path, typer.Option(metavar="DIR")],
    recipe: RecipeName = None,
    as_json: AsJson = False,
) -> None:
    """Run a paper's experiments on the labelled recordings."""
    from models.studies.run import study_gvfs, study_mic

    with desk_for(recipe) as desk, progress_bars() as progress:
        run = study_gvfs if paper == "gvfs" else study_mic
        outcome = run(desk.library.examples(), desk.recipe, out=out, progress=progress)
    print(*outcome.notes, sep="\n", file=sys.stderr)
    if as_json:
        print_json({"report": str(outcome.report)})
    else:
        print(f"Report: {outcome.report}")

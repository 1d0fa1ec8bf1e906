"""`judge` and `features`: files in, one line each out, with nothing stored."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from config.reasons import StationError, Verdict, error, reason
from station.cli.options import (
    AsJson,
    Channel,
    ModelFile,
    RateHz,
    RecipeName,
    Scale,
    Source,
    chosen_recipe,
    examples_in,
)
from station.cli.output import (
    EXIT_ERROR,
    exit_status,
    print_json,
    print_judgement,
    progress_bars,
    tell,
)

if TYPE_CHECKING:
    from config.recipe import Recipe
    from station.active_model import ActiveModel


def judge(
    source: Source,
    model: ModelFile = None,
    recipe: RecipeName = None,
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
    as_json: AsJson = False,
) -> None:
    """Give a verdict for each recording. One bad file does not stop the rest."""
    from models.judging import judge_example

    active, rules = _model_and_recipe(model, recipe)
    marks = {"demonstration": active.model.demonstration, "simulated_model": active.model.simulated}
    if active.model.simulated:
        tell(f"The model ({active.name}) was trained on simulated motors.")
    examples = examples_in(source, rules, channel, rate_hz, scale)
    verdicts = set()
    with progress_bars() as progress:
        for done, example in enumerate(examples):
            progress("Judging", done, len(examples))
            judgement = judge_example(example, active.model, rules)
            verdicts.add(judgement.verdict)
            if as_json:
                print_json({"file": example.name, **judgement.to_json(), **marks})
            else:
                remark = "demonstration model" if active.model.demonstration else ""
                print_judgement(example.name, judgement, remark)
    if verdicts == {Verdict.ERROR} and len(examples) > 1 and not (model or recipe):
        tell(StationError(reason("study_recipe_assumed", name=rules.name)))
    raise typer.Exit(exit_status(verdicts))


def _model_and_recipe(file: Path | None, name: str | None) -> "tuple[ActiveModel, Recipe]":
    from config.settings import DATABASE_FILE, load_settings, station_home
    from station.active_model import demonstration_for, model_in_file

    home = station_home()
    active: ActiveModel | None = None
    if file:
        active = model_in_file(file)
        recipe = chosen_recipe(name) if name else active.recipe_in(home)
        active.require_fit_with(recipe, real_daq=False)
        return active, recipe

    recipe, real_daq = chosen_recipe(name), load_settings(home).daq.is_real
    if (home / DATABASE_FILE).exists():
        from station.admin.live import live_model
        from station.records.ownership import opened_records  # slow to import

        with opened_records(home) as database:
            active = live_model(database, recipe.name)
    if not (active := active or demonstration_for(recipe, real_daq)):
        raise error("model_missing", recipe=recipe.name)
    active.require_fit_with(recipe, real_daq)
    return active, recipe


def features(
    source: Source,
    recipe: RecipeName = None,
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
    as_json: AsJson = False,
) -> None:
    """Print each recording's features, as CSV or JSON. Of frames, it gives the median."""
    import csv

    import numpy as np

    from config.wording import as_text_cell
    from models.excerpt import feature_names, features_of

    rules = chosen_recipe(recipe)
    names = feature_names(rules.signal)
    examples = examples_in(source, rules, channel, rate_hz, scale)
    table, status = csv.writer(sys.stdout, lineterminator="\n"), 0
    if not as_json:
        table.writerow(["file", "origin_s", *names])
    with progress_bars() as progress:
        for done, example in enumerate(examples):
            progress("Extracting features", done, len(examples))
            try:
                origin_s, rows = features_of(example.load(), rules)
            except StationError as failure:
                status = EXIT_ERROR
                tell(f"{example.name}: {failure}")
                if as_json:
                    reasons = [each.to_json_with_message() for each in failure.reasons]
                    print_json(
                        {
                            "file": example.name,
                            "origin_s": None,
                            "features": None,
                            "reasons": reasons,
                        }
                    )
            else:
                values = np.median(rows, axis=0).tolist()
                if as_json:
                    named = dict(zip(names, values, strict=True))
                    print_json({"file": example.name, "origin_s": origin_s, "features": named})
                else:
                    table.writerow([as_text_cell(example.name), origin_s, *values])
    raise typer.Exit(status)

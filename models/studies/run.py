"""A whole study, from labelled recordings to a folder of tables and a report.

A `progress` callback that raises stops the study, as Ctrl-C does; nothing is written until
every experiment has ended.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from config.reasons import Reason, error, reason
from config.recipe import Recipe
from config.recording import Example, Progress, no_progress
from config.wording import listed
from models.dataset import feature_table
from models.studies import gvfs, mic
from models.studies.data import first_frames, study_data
from models.studies.gvfs_report import gvfs_findings
from models.studies.mic_report import filling_notes, mic_findings
from models.studies.output import Context, Table, prepare_folder, write_findings
from models.studies.protocols import Protocol, protocols_for


@dataclass(frozen=True)
class Outcome:
    report: Path
    summary: Table
    notes: tuple[Reason, ...]  # what limits the figures


def study_gvfs(
    examples: Sequence[Example],
    recipe: Recipe,
    out: Path,
    *,
    seed: int | None = None,
    rounds: int | None = None,
    remark: str = "",
    progress: Progress = no_progress,
) -> Outcome:
    """The seed defaults to the recipe's; `remark` is shown under the report's title."""
    seed = recipe.training.seed if seed is None else seed
    context, protocols = _begin(examples, recipe, out, seed, remark, progress)
    results = {
        protocol: gvfs.gvfs_experiments(
            context.data, protocol, seed, rounds or gvfs.ROUNDS, progress
        )
        for protocol in protocols
    }
    findings = gvfs_findings(results, context)
    return Outcome(write_findings(findings, out), findings.summary, context.notes)


def study_mic(
    examples: Sequence[Example],
    recipe: Recipe,
    out: Path,
    *,
    seed: int | None = None,
    rounds: int | None = None,
    frames_a_class: int | None = mic.FRAMES_A_CLASS,
    remark: str = "",
    progress: Progress = no_progress,
) -> Outcome:
    """As `study_gvfs`. Of vibration it takes the paper's number of frames; None takes all."""
    seed = recipe.training.seed if seed is None else seed
    context, protocols = _begin(examples, recipe, out, seed, remark, progress, frames_a_class)
    rounds = rounds or mic.usual_rounds(context.data)
    results = {
        protocol: mic.mic_experiments(context.data, protocol, seed, rounds, progress)
        for protocol in protocols
    }
    context = replace(context, notes=context.notes + filling_notes(results))
    findings = mic_findings(results, context)
    return Outcome(write_findings(findings, out), findings.summary, context.notes)


def _begin(
    examples: Sequence[Example],
    recipe: Recipe,
    out: Path,
    seed: int,
    remark: str,
    progress: Progress,
    frames_a_class: int | None = None,
) -> tuple[Context, list[Protocol]]:
    if not examples:
        raise error("study_no_recordings")
    if unlabelled := [example.name for example in examples if not example.label]:
        raise error("study_unlabelled", files=listed(unlabelled))
    prepare_folder(out)
    table = feature_table(examples, recipe.signal, progress)
    if frames_a_class and recipe.signal.kind == "frames":
        table = first_frames(table, frames_a_class)
    data = study_data(table)
    protocols, limits = protocols_for(data)

    simulated = sum(example.simulated for example in examples)
    synthetic = (reason("study_synthetic", count=simulated),) if simulated else ()
    description = (
        f"{len(data.values):,} samples of {len(data.names)} features from {len(examples):,}"
        f" recordings; recipe {recipe.name}; seed {seed}. {remark}"
    )
    return Context(data, description.strip(), synthetic + data.notes + limits), protocols

"""The two files that a training run leaves."""

from collections.abc import Iterable
from pathlib import Path

from config.whole_file import scratch_in, unwritable, writing_to
from models.model import Model
from models.model_file import save_model
from models.training.report import report_of


def report_path(model_path: Path) -> Path:
    name = model_path.name if model_path.suffix.lower() == ".html" else model_path.stem
    return model_path.with_name(f"{name}.html")


def require_writable(model_path: Path, inputs: Iterable[Path]) -> None:
    """Asked first, so that no training is wasted."""
    if model_path.is_dir():
        raise unwritable(model_path, "it is a folder")
    if model_path.exists() and model_path.resolve() in map(Path.resolve, inputs):
        raise unwritable(model_path, "it is one of the inputs")
    with writing_to(model_path), scratch_in(model_path.parent):
        pass


def write_outputs(model: Model, model_path: Path) -> None:
    save_model(model, model_path)
    report_of(model, model_path.name).write(report_path(model_path))

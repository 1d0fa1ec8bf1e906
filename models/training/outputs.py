"""The two files that a training run leaves."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from config.reasons import error
from models.model import Model
from models.model_file import save_model
from models.training.report import report_of


def report_path(model_path: Path) -> Path:
    name = model_path.name if model_path.suffix.lower() == ".html" else model_path.stem
    return model_path.with_name(f"{name}.html")


def require_writable(model_path: Path, inputs: Iterable[Path]) -> None:
    """Asked first, so that no training is wasted."""
    if model_path.is_dir():
        raise error("output_unwritable", file=str(model_path), detail="it is a folder")
    if model_path.exists() and model_path.resolve() in map(Path.resolve, inputs):
        raise error("output_unwritable", file=str(model_path), detail="it is one of the inputs")
    with _writing(model_path):
        model_path.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=model_path.parent).close()


def write_outputs(model: Model, model_path: Path) -> None:
    with _writing(model_path):
        save_model(model, model_path)
    write_report(model, model_path.name, report_path(model_path))


def write_report(model: Model, name: str, path: Path) -> None:
    with _writing(path):
        report_of(model, name).write(path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        raise error("output_unwritable", file=str(path), detail=cause.strerror) from cause

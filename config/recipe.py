"""A recipe: how one type of motor is recorded, trained on and held to limits."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, field_validator, model_validator

from config.catalogue import known_terms
from config.reasons import StationError, error
from config.schema import Section, read_toml, validated

SHIPPED = Path(__file__).parent / "recipes"
RECIPES_FOLDER = "recipes"  # in the station's own
DEFAULT_RECIPE = "dc-motor"
FULL_TEST_S = 2.3

Share = Annotated[float, Field(gt=0, lt=1)]
SelectorName = Literal[
    "gvfs", "fisher", "mutual_information", "variance", "f_test", "chi_square",
    "ff_fc_mic", "rfe", "gbdt",
]  # fmt: skip
ClassifierName = Literal["svm", "knn", "naive_bayes"]


class Signal(Section):
    """How samples become features. A model freezes these."""

    kind: Literal["start-up", "frames"] = "start-up"
    unit: str = "A"
    rate_hz: float = Field(default=10_000, ge=1_000, le=200_000)
    wavelet: str = "db4"
    test_seconds: float = Field(default=FULL_TEST_S, ge=0.3, le=FULL_TEST_S)
    origin_s: float | None = Field(default=None, ge=0)  # None: the detected onset
    pulses_per_turn: int | None = Field(default=None, ge=2, le=64)  # None: learned
    frame_samples: int = Field(default=1024, ge=64)

    @field_validator("wavelet")
    @classmethod
    def _is_a_wavelet(cls, name: str) -> str:
        import pywt

        if name not in (choices := pywt.wavelist(kind="discrete")):
            raise ValueError(f"Choose from {', '.join(choices)}")
        return name


class Files(Section):
    """What to assume where neither a file nor its manifest says."""

    channel: str | None = None
    rate_hz: PositiveFloat | None = None
    scale: float | None = None  # recipe units for each unit in the file
    good_labels: tuple[str, ...] = ()  # other words for healthy


class Training(Section):
    false_reject_share: float = Field(default=0.002, ge=1e-5, le=0.2)
    selector: SelectorName = "gvfs"
    feature_share: float = Field(default=0.7, gt=0, le=1)
    classifier: ClassifierName = "svm"
    seed: int = Field(default=0, ge=0, lt=2**32)


class Release(Section):
    """The one-sided 95 % bounds that a model must meet."""

    false_rejects: Share = 0.03
    escapes: Share = 0.10


class Limit(Section):
    low: float | None = None
    high: float | None = None

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.low is not None and self.high is not None and self.low >= self.high:
            raise ValueError("low must be below high")
        return self


class Power(Section):
    max_current_a: PositiveFloat = 10.0
    idle_current_a: PositiveFloat = 0.05  # more than this counts as current flowing
    stall_after_s: float = Field(default=0.5, ge=0.05)
    supply_v: Limit = Limit()


class Serials(Section):
    pattern: re.Pattern[str] | None = None  # must match the whole serial
    required: bool = True  # False: motors of this type carry none, and get their lot and a count
    case_matters: bool = False  # True: a1 and A1 may be two motors


class Retests(Section):
    attempts: int = Field(default=3, ge=1, le=100)  # powered ones, until an engineer allows more
    rest_s: float = Field(default=5, ge=0, le=3600)  # between them: a warm motor runs differently


class Stops(Section):
    """What stops production. None: never."""

    failures_in_a_row: int | None = Field(default=None, ge=2, le=100)
    reference_hours: float | None = Field(default=None, gt=0, le=10_000)  # between checks


class Recipe(Section):
    name: str = Field(min_length=1)
    signal: Signal = Signal()
    files: Files = Files()
    training: Training = Training()
    release: Release = Release()
    limits: dict[str, Limit] = Field(default_factory=dict)
    power: Power = Power()
    serials: Serials = Serials()
    retests: Retests = Retests()
    stops: Stops = Stops()

    @model_validator(mode="after")
    def _limits_name_measurements(self) -> Self:
        choices = known_terms("measurement", self.signal.kind)
        if unknown := [name for name in self.limits if name not in choices]:
            raise ValueError(
                f"limits.{unknown[0]} is not a measurement. Choose from {', '.join(choices)}"
            )
        return self

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    def require_live(self) -> None:
        if self.signal.kind != "start-up":
            raise error("recipe_not_live", recipe=self.name)


def recipe_files(home: Path | None = None) -> dict[str, Path]:
    """The shipped recipes and, over them, the station's own."""
    folders = [SHIPPED, home / RECIPES_FOLDER] if home else [SHIPPED]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}


def load_recipe(name_or_file: str = DEFAULT_RECIPE, home: Path | None = None) -> Recipe:
    known = recipe_files(home)
    path = known.get(name_or_file, Path(name_or_file))
    if not path.is_file():
        raise error("recipe_unknown", name=name_or_file, choices=", ".join(known))
    content = read_toml(path)
    # A copy still states its original's name, and would be judged by that type's model.
    if name_or_file in known or "name" not in content:
        content["name"] = path.stem
    return validated(Recipe, content, str(path))


def live_recipe_names(home: Path) -> list[str]:
    """The motor types that the cycle can test. A broken recipe is listed: choosing it says why."""
    names = []
    for name in recipe_files(home):
        with suppress(StationError):
            if load_recipe(name, home).signal.kind != "start-up":
                continue
        names.append(name)
    return names


def with_test_seconds(recipe: Recipe, seconds: float) -> Recipe:
    if recipe.signal.kind != "start-up":
        raise error("test_seconds_unused", recipe=recipe.name)
    content = recipe.signal.model_dump() | {"test_seconds": seconds}
    return recipe.model_copy(update={"signal": validated(Signal, content, "--test-seconds")})

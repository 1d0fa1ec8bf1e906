"""A trained model: its recipe and its stages, any of which may be absent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from config.recipe import Recipe, Signal
from config.recording import Floats
from models.guard import Guard, Signatures, Standing, softened
from models.measurements.profile import MotorProfile
from models.measurements.quantities import QUANTITIES
from models.stages import Band, Blend, Classifier, Grid, Histograms, Projection, Scaling, Selection

Method = Literal["guarded", "paper"]


@dataclass(frozen=True, eq=False)
class Model:
    recipe: Recipe  # as trained; only its signal settings bind later tests
    method: Method
    labels: tuple[str, ...]  # the good label first
    profile: MotorProfile
    scaling: Scaling | None = None
    selection: Selection | None = None
    projection: Projection | None = None
    blend: Blend | None = None
    classifier: Classifier | None = None
    margin: float = 0.0  # the classifier objects where a fault beats "good" by more
    guard: Guard | None = None
    signatures: Signatures | None = None
    band: Band | None = None
    grid: Grid | None = None
    histograms: Histograms | None = None
    trained_on: tuple[str, ...] = ()  # "SHA-256 of the samples, label, name" for each recording
    rig: str | None = None  # where all its recordings came from one that is known
    simulated: bool = False
    demonstration: bool = False
    validation: Mapping[str, Any] = field(default_factory=dict)

    @property
    def signal(self) -> Signal:
        return self.recipe.signal

    @property
    def fit_for_release(self) -> bool:
        return bool(self.validation.get("fit"))

    @cached_property
    def guard_columns(self) -> list[int]:
        """Where the guard's measurements stand among all that are made."""
        names = [quantity.name for quantity in QUANTITIES[self.signal.kind]]
        return [names.index(name) for name in self.guard.names] if self.guard else []

    def standing(self, measurements: Floats) -> Standing | None:
        return self.guard.standing(measurements[:, self.guard_columns]) if self.guard else None

    def classifier_input(self, features: Floats, standing: Standing | None) -> Floats:
        if self.scaling:
            features = self.scaling.apply(features)
        if self.selection:
            features = features[:, self.selection.columns]
        if self.projection:
            features = self.projection.apply(features)
        if self.blend and standing:
            features = self.blend.apply(features, softened(standing.sigmas))
        return features

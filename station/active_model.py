"""Which model judges a motor type on this station."""

from dataclasses import dataclass, replace
from pathlib import Path

from config.reasons import error
from config.recipe import DEFAULT_RECIPE, SHIPPED, Recipe, load_recipe, recipe_files
from models.model import Model
from models.model_file import checksum, model_from_bytes, read_model_bytes

DEMONSTRATION_FILE = Path(__file__).with_name("demonstration.model")


@dataclass(frozen=True, eq=False)
class ActiveModel:
    model: Model
    content: bytes
    name: str
    released: bool = False
    provisional: bool = False

    @property
    def checksum(self) -> str:
        return checksum(self.content)

    def recipe_in(self, home: Path) -> Recipe:
        """The station's own recipe of that name, with its fixed limits; else the model's."""
        trained = self.model.recipe
        own = recipe_files(home).get(trained.name)
        return load_recipe(trained.name, home) if own and own.parent != SHIPPED else trained

    def require_fit_with(self, recipe: Recipe, real_daq: bool) -> None:
        trained, wanted = self.model.recipe, recipe.signal
        if (trained.name, trained.signal.kind, trained.signal.unit) != (
            recipe.name,
            wanted.kind,
            wanted.unit,
        ):
            raise error(
                "model_mismatch", file=self.name, trained_for=trained.name, recipe=recipe.name
            )
        if real_daq and self.model.simulated:
            raise error("model_simulated", file=self.name)


def model_in_file(path: Path) -> ActiveModel:
    content = read_model_bytes(path)
    return ActiveModel(model_from_bytes(content, str(path)), content, str(path))


def demonstration_for(recipe: Recipe, real_daq: bool) -> ActiveModel | None:
    """It stands in for a released model on a simulated DAQ, for the shipped motor type alone."""
    if real_daq or recipe.name != DEFAULT_RECIPE:
        return None
    return replace(model_in_file(DEMONSTRATION_FILE), name="demonstration", released=True)

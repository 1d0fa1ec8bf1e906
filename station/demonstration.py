"""Makes the demonstration model from the simulator: `python -m station.demonstration`."""

from dataclasses import replace

from config.recipe import load_recipe
from config.recording import GOOD_LABEL
from drivers.simulator.lots import simulated_lot
from drivers.simulator.motors import PAPER_LABELS
from models.model import Model
from models.model_file import save_model
from models.training.train import train
from station.active_model import DEMONSTRATION_FILE

SEED = 2027
PLAN = dict.fromkeys(PAPER_LABELS, (30, 2)) | {GOOD_LABEL: (400, 1)}


def demonstration_model() -> Model:
    return replace(train(simulated_lot(PLAN, SEED), load_recipe()), demonstration=True)


if __name__ == "__main__":
    save_model(demonstration_model(), DEMONSTRATION_FILE)

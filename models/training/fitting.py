"""One model from one table of rows, by the guarded method or the paper's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from config.reasons import error
from config.recipe import Recipe
from config.recording import GOOD_LABEL, Floats, Indices
from models.guard import Guard, softened
from models.judging import fault_scores
from models.measurements.profile import MotorProfile
from models.measurements.quantities import QUANTITIES
from models.model import Method, Model
from models.selectors import as_arrays, fit_selector
from models.selectors.ranking import spans
from models.stages import Blend, Grid, Projection, Scaling, Selection
from models.svm_search import PAPER_GRID, middle_of_best_plateau, svm_grid
from models.training.classifiers import fit_classifier
from models.training.guard_fit import GuardFit, fit_guard
from models.training.rows import Rows, folds_by_motor, medians_by, tuning_splits
from models.training.signatures import fit_signatures

CLASSIFIER_SHARE = 0.15  # of the good motors that may be rejected; the guard has the rest
COARSE_CS: Floats = np.array([1.0, 4, 16, 64])
COARSE_GAMMAS: Floats = 1 / COARSE_CS[::-1]  # times the inverse of the inputs' variance
FEATURE_SIGMAS = 1.0  # all selected features together weigh as much as one measurement
MOST_TUNING_ROWS = 1500
MOST_GUARDED_ROWS = 4000


@dataclass(frozen=True, eq=False)
class Fitted:
    model: Model
    guard_fit: GuardFit | None = None  # over the good rows


def fit_model(rows: Rows, recipe: Recipe, method: Method, profile: MotorProfile) -> Fitted:
    good = rows.labels == GOOD_LABEL
    faults = tuple(str(label) for label in np.unique(rows.labels[~good]))
    model = Model(recipe, method, (GOOD_LABEL, *faults), profile)
    if method == "paper":
        if not faults:
            raise error("paper_needs_faults")
        return Fitted(_with_classifier(model, rows))

    share = recipe.training.false_reject_share * (1 - CLASSIFIER_SHARE * bool(faults))
    guard_fit = fit_guard(rows[good], QUANTITIES[recipe.signal.kind], share)
    model = replace(model, guard=guard_fit.guard)
    if not faults:
        return Fitted(model, guard_fit)
    taught = np.ones(len(rows), dtype=bool)
    taught[good] = guard_fit.trusted
    rows = _sample_of_motors(rows[taught], MOST_GUARDED_ROWS, recipe.training.seed)
    return Fitted(_with_classifier(model, rows), guard_fit)


def _with_classifier(model: Model, rows: Rows) -> Model:
    training = model.recipe.training
    model = _with_selection(model, rows)
    if model.guard:
        model = _with_guard_inputs(model, model.guard, rows)

    grid, c, gamma = None, 0.0, 0.0
    if training.classifier == "svm":
        grid = _search(model, _sample_of_motors(rows, MOST_TUNING_ROWS, training.seed))
        row, column = middle_of_best_plateau(grid.accuracy)
        c, gamma = float(grid.cs[row]), float(grid.gammas[column])
    inputs, classes = _inputs(model, rows), _classes(model.labels, rows)
    model = replace(
        model, classifier=fit_classifier(training.classifier, inputs, classes, c, gamma)
    )
    if model.guard:
        model = replace(model, margin=_margin(model, rows, inputs, c, gamma))
    return replace(model, grid=grid)


def _with_selection(model: Model, rows: Rows) -> Model:
    training = model.recipe.training
    scaling = Scaling(rows.features.min(axis=0), spans(rows.features))
    selector = fit_selector(
        training.selector,
        training.feature_share,
        training.seed,
        scaling.apply(rows.features),
        rows.labels,
        rows.motors,
    )
    columns, centre, components = as_arrays(selector)
    return replace(
        model,
        scaling=scaling,
        selection=Selection(columns, getattr(selector, "scores_", None)),
        projection=None if centre is None or components is None else Projection(centre, components),
    )


def _with_guard_inputs(model: Model, guard: Guard, rows: Rows) -> Model:
    standing = guard.standing(rows.measurements[:, model.guard_columns])
    model = replace(model, signatures=fit_signatures(guard, standing, rows, model.labels))
    if model.signal.kind == "frames":
        return model  # its measurements are its features already
    # With a dozen motors a fault, a measurement that no fault moves could only mislead.
    moved = np.abs(medians_by(rows.labels, softened(standing.sigmas))[0]).max(axis=0)
    weights = ((moved - 1.5) / 3).clip(0.05, 1)
    spread = np.sqrt(_inputs(model, rows).var(axis=0).sum())
    return replace(model, blend=Blend(FEATURE_SIGMAS / max(float(spread), 1e-9), weights))


def _inputs(model: Model, rows: Rows) -> Floats:
    return model.classifier_input(rows.features, model.standing(rows.measurements))


def _classes(labels: Sequence[str], rows: Rows) -> Indices:
    return (rows.labels[:, None] == np.array(labels)).argmax(axis=1)


def _search(model: Model, rows: Rows) -> Grid:
    inputs = _inputs(model, rows)
    if model.method == "paper":
        cs, gammas, folds = PAPER_GRID, PAPER_GRID, 10
    else:
        cs, gammas, folds = COARSE_CS, COARSE_GAMMAS / max(float(inputs.var(axis=0).sum()), 1e-9), 3
    splits = tuning_splits(rows, folds, model.recipe.training.seed)
    if not splits:
        return Grid(cs, gammas, np.zeros((len(cs), len(gammas))))
    return Grid(cs, gammas, svm_grid(inputs, rows.labels, cs, gammas, splits))


def _margin(model: Model, rows: Rows, inputs: Floats, c: float, gamma: float) -> float:
    """The fault score that unseen good motors exceed only as often as the recipe allows."""
    training, classes = model.recipe.training, _classes(model.labels, rows)
    scores = [np.empty(0)]
    for train, test in tuning_splits(rows, 3, training.seed):
        classifier = fit_classifier(training.classifier, inputs[train], classes[train], c, gamma)
        duels = classifier.duels(inputs[test[classes[test] == 0]], len(model.labels))
        scores.append(fault_scores(duels)[0])
    ranked = np.sort(np.concatenate(scores))[::-1]
    if len(ranked) < 20:
        return 0.0
    # Too few motors lie that far out to count them, so an exponential tail is fitted.
    tail = len(ranked) // 10
    rows_each = len(rows) / len(np.unique(rows.recordings))
    share = training.false_reject_share * CLASSIFIER_SHARE / rows_each
    reach = np.mean(ranked[:tail] - ranked[tail]) * np.log(tail / len(ranked) / share)
    return max(0.0, float(ranked[tail] + reach))


def _sample_of_motors(rows: Rows, most: int, seed: int) -> Rows:
    """Whole motors, thinning the largest labels first; of a few huge ones, every nth row."""
    if len(rows) <= most:
        return rows
    labels, sizes = np.unique(rows.labels, return_counts=True)
    quota = max(q for q in range(1, most + 1) if np.minimum(sizes, q).sum() <= most or q == 1)
    chosen = np.zeros(len(rows), dtype=bool)
    for label, size in zip(labels, sizes, strict=True):
        own = np.flatnonzero(rows.labels == label)
        parts = -(-size // quota)
        if len(np.unique(rows.motors[own])) >= 10 * parts:
            chosen[own] = folds_by_motor(rows.labels[own], rows.motors[own], parts, seed) == 0
        else:
            chosen[own[::parts]] = True
    return rows[chosen]

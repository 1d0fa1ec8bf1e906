"""From samples to a verdict. The names below load on first use, so judging stays light."""

from importlib import import_module
from typing import Any

_HOMES = {
    "motor_features": "models.features.windows",
    "GVFS": "models.selectors.gvfs",
    "FFFCMIC": "models.selectors.ff_fc_mic",
    "mic_matrix": "models.mic",
    "svm_grid": "models.svm_search",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'models' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)

"""Compiles inner loops with numba, so that joblib's threads can run them side by side."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba

Loop = TypeVar("Loop", bound=Callable[..., Any])

# Python's check for division by zero would stop loops from being vectorised.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}


def compiled(loop: Loop) -> Loop:
    """Machine code is cached beside the source or, where that is read-only, for the user."""
    try:
        return numba.njit(cache=True, **_OPTIONS)(loop)
    except RuntimeError:  # nowhere to write: compile at each launch
        return numba.njit(**_OPTIONS)(loop)

"""The tutor reasons as a person does. Hints, levels and the generator all rest on it.

`digit_sets` runs on each cursor move, so the rest is imported only when first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kenken_tui.core.kenken.tutor.digit_sets import digit_sets

if TYPE_CHECKING:
    from kenken_tui.core.kenken.tutor.grading.levels import grade
    from kenken_tui.core.kenken.tutor.hinting.explaining import explain
    from kenken_tui.core.kenken.tutor.hinting.hints import Tutor, hint
    from kenken_tui.core.kenken.tutor.mistakes import wrong_cells
    from kenken_tui.core.kenken.tutor.steps import Explanation, Hint, Step

__all__ = [
    "Explanation",
    "Hint",
    "Step",
    "Tutor",
    "digit_sets",
    "explain",
    "grade",
    "hint",
    "wrong_cells",
]

_HOMES = {
    "Explanation": "steps",
    "Hint": "steps",
    "Step": "steps",
    "Tutor": "hinting.hints",
    "explain": "hinting.explaining",
    "grade": "grading.levels",
    "hint": "hinting.hints",
    "wrong_cells": "mistakes",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

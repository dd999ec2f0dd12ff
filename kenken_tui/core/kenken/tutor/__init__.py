"""The tutor reasons as a person does. Hints, levels and the generator all rest on it."""

from kenken_tui.core.kenken.tutor.grading import grade
from kenken_tui.core.kenken.tutor.hints import Tutor, explain, hint
from kenken_tui.core.kenken.tutor.mistakes import wrong_cells
from kenken_tui.core.kenken.tutor.steps import Explanation, Hint, Mention, Step
from kenken_tui.core.kenken.tutor.why_not import why_not

__all__ = [
    "Explanation",
    "Hint",
    "Mention",
    "Step",
    "Tutor",
    "explain",
    "grade",
    "hint",
    "why_not",
    "wrong_cells",
]

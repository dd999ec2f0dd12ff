"""The options for a new puzzle."""

from dataclasses import dataclass

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.level import Level
from kenken_tui.core.text import listed, printable

MIN_SIZE = 3
MAX_SIZE = 12
ALL_OPERATORS = "+-*/"

_SPELLINGS = str.maketrans("xX×÷−", "***/-", " ,")


@dataclass(frozen=True)
class Recipe:
    """The options for a new puzzle. Raises `CannotMakeError` if one is not valid.

    `operators` may come in any order, with x for *; it is kept in the order `+-*/`.
    """

    size: int = 6
    level: Level = Level.NORMAL
    operators: str = ALL_OPERATORS
    hide_operators: bool = False
    no_singles: bool = False
    """Whether every cage has two cells or more."""

    def __post_init__(self) -> None:
        if type(self.size) is not int or not MIN_SIZE <= self.size <= MAX_SIZE:
            raise CannotMakeError(
                f"New puzzles come in sizes {MIN_SIZE} to {MAX_SIZE}, not {_shown(self.size)}"
            )
        object.__setattr__(self, "level", _read_level(self.level))
        object.__setattr__(self, "operators", _read_operators(self.operators))

    def __str__(self) -> str:
        """`6x6 normal`, or `6x6 normal with + and *, hidden (no one-cell cages)`."""
        return self._with_operators() + (" (no one-cell cages)" if self.no_singles else "")

    def _with_operators(self) -> str:
        name = f"{self.size}x{self.size} {self.level}"
        if self.operators == ALL_OPERATORS:
            return f"{name} with hidden operators" if self.hide_operators else name
        return f"{name} with {listed(self.operators)}{', hidden' if self.hide_operators else ''}"


def _read_level(name: str) -> Level:
    try:
        return Level(name)
    except ValueError:
        raise CannotMakeError(
            f"No level is called {_shown(name)}: choose {listed(Level, 'or')}"
        ) from None


def _read_operators(text: str) -> str:
    signs = text.translate(_SPELLINGS)
    if unknown := [sign for sign in signs if sign not in ALL_OPERATORS]:
        raise CannotMakeError(
            f"{_shown(unknown[0])} is not an operator: choose from {listed(ALL_OPERATORS)}"
        )
    if not signs:
        raise CannotMakeError(f"Choose at least one operator from {listed(ALL_OPERATORS)}")
    return "".join(sign for sign in ALL_OPERATORS if sign in signs)


def _shown(value: object) -> str:
    return printable(repr(value))

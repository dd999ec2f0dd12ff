"""The options for a new puzzle."""

import re
from dataclasses import dataclass
from functools import cached_property

from kenken_tui.core.errors import CannotMakeError, GameError
from kenken_tui.core.kenken.operators import SPELLINGS, USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.variant import (
    KILLER_BOXES,
    NAMED_DIGITS,
    Variant,
    classic,
    killer,
    read_values,
)
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.text import join_words, printable

MIN_SIZE = 3
MAX_SIZE = 12
KILLER_SIZE = 9
"""The size of a killer sudoku, unless another is asked for."""
DEFAULT_OPERATORS = "".join(USUAL_OPERATORS)
ALL_OPERATORS = "".join(it for it in Operator if it is not Operator.HIDDEN)


@dataclass(frozen=True)
class Recipe:
    """The options for a new puzzle. Raises `CannotMakeError` if one is not valid.

    `operators` may come in any order, with x for *; it is kept in the order of `Operator`.
    """

    size: int = 6
    level: Level = Level.NORMAL
    operators: str = DEFAULT_OPERATORS
    hide_operators: bool = False
    no_singles: bool = False
    """Whether every cage has two cells or more."""
    digits: str = ""
    """A name such as `primes`, a list such as `-1,0,1`, or nothing for 1 to the size."""
    killer: bool = False

    def __post_init__(self) -> None:
        if type(self.size) is not int or not MIN_SIZE <= self.size <= MAX_SIZE:
            raise CannotMakeError(
                tr(
                    "New puzzles come in sizes {smallest} to {largest}, not {size}",
                    smallest=MIN_SIZE,
                    largest=MAX_SIZE,
                    size=_shown(self.size),
                )
            )
        object.__setattr__(self, "level", _read_level(self.level))
        object.__setattr__(self, "operators", _read_operators(self.operators))
        if self.killer:
            if self.operators not in (DEFAULT_OPERATORS, Operator.ADD) or self.hide_operators:
                raise CannotMakeError(tr("A killer sudoku has sums only, and does not hide them"))
            object.__setattr__(self, "operators", Operator.ADD.value)
        self._check_operators()
        name = self.digits.strip().lower()
        if name not in NAMED_DIGITS:
            name = "" if self.variant.has_usual_values else ",".join(map(str, self.variant.values))
        object.__setattr__(self, "digits", name)

    @cached_property
    def variant(self) -> Variant:
        try:
            values = read_values(self.digits, self.size)
            if len(values) != self.size:
                raise GameError(
                    tr(
                        "size {size} needs {size} digits, not {count}",
                        size=self.size,
                        count=len(values),
                    )
                )
            if self.killer:
                return killer(values)
            return Variant(values) if self.digits else classic(self.size)
        except GameError as error:
            raise CannotMakeError(str(error)[0].upper() + str(error)[1:]) from None

    def _check_operators(self) -> None:
        has_negative = self.variant.values[0] < 0
        for operator in map(Operator, self.operators):
            if has_negative and not operator.rule.allows_negative:
                raise CannotMakeError(
                    tr("{sign} needs digits that are not negative", sign=operator)
                )
            if self.hide_operators and operator not in USUAL_OPERATORS:
                raise CannotMakeError(
                    tr(
                        "Only {signs} can be hidden, not {sign}",
                        signs=join_words(USUAL_OPERATORS),
                        sign=operator,
                    )
                )

    def __str__(self) -> str:
        """`6x6 normal`, `9x9 hard killer`, or `6x6 normal with + and * (digits primes)`."""
        notes = [tr("digits {digits}", digits=self.digits)] if self.digits else []
        notes += [tr("no one-cell cages")] if self.no_singles else []
        return self._with_operators() + (f" ({'; '.join(notes)})" if notes else "")

    def _with_operators(self) -> str:
        name = f"{self.size}x{self.size} {self.level.label}"
        if self.killer:
            return tr("{puzzle} killer", puzzle=name)
        if self.operators == DEFAULT_OPERATORS:
            return (
                tr("{puzzle} with hidden operators", puzzle=name) if self.hide_operators else name
            )
        signs = join_words(self.operators)
        if self.hide_operators:
            return tr("{puzzle} with {signs}, hidden", puzzle=name, signs=signs)
        return tr("{puzzle} with {signs}", puzzle=name, signs=signs)


def sizes_between(smallest: int, largest: int, is_killer: bool) -> list[int]:
    """The sizes in this range, without those that a killer sudoku does not come in."""
    return [it for it in range(smallest, largest + 1) if not is_killer or it in KILLER_BOXES]


def default_size(digits: str, is_killer: bool) -> int:
    """The size of a new puzzle if none is asked for. A list of digits sets it."""
    try:
        return len(read_values(digits, KILLER_SIZE if is_killer else Recipe.size))
    except GameError:
        return Recipe.size  # `Recipe` will say what is wrong with the digits.


def _read_level(name: str) -> Level:
    try:
        return Level(name)
    except ValueError:
        raise CannotMakeError(
            tr(
                "No level is called {name}: choose {names}",
                name=_shown(name),
                names=join_words(Level, "or"),
            )
        ) from None


def _read_operators(text: str) -> str:
    signs = [SPELLINGS.get(it, it) for it in re.findall(r"[a-wyz]+|[^\s,]", text)]
    if unknown := [sign for sign in signs if sign not in list(ALL_OPERATORS)]:
        raise CannotMakeError(
            tr(
                "{text} is not an operator: choose from {signs}",
                text=_shown(str(unknown[0])),
                signs=join_words(ALL_OPERATORS),
            )
        )
    if not signs:
        raise CannotMakeError(
            tr("Choose at least one operator from {signs}", signs=join_words(ALL_OPERATORS))
        )
    return "".join(sign for sign in ALL_OPERATORS if sign in signs)


def _shown(value: object) -> str:
    return printable(repr(value))

"""The operators of a clue. Each is one row of `Operator`."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from operator import add, mul, or_, sub
from typing import NamedTuple, Self

from kenken_tui.core.language import translatable


class Rule(NamedTuple):
    """How an operator is written, and what it makes of a cage's values."""

    name: str
    """For people. It and `explanation` go through `tr` when they are shown."""
    spellings: Sequence[str]
    """What people write for it. The grid shows the first."""
    combine: Callable[[int, int], int | None]
    """The result so far with one more value, or None if they make nothing."""
    is_ordered: bool = False
    """Whether it matters which value comes first. If so, each is tried as the first.

    The order of the others must not matter.
    """
    most_cells: int | None = None
    allows_negative: bool = True
    explanation: str = ""
    """A sentence on what the sign means, for one that players may not know."""


def _divide(dividend: int, divisor: int) -> int | None:
    return dividend // divisor if divisor and not dividend % divisor else None


def _modulo(dividend: int, divisor: int) -> int | None:
    return dividend % divisor if divisor else None


def _power(base: int, exponent: int) -> int | None:
    return int(base**exponent) if base or exponent else None


_HIDDEN = Rule(translatable("hidden operator"), "?", lambda _, __: None)


class Operator(StrEnum):
    """The sign in a clue, as files hold it, with its rule."""

    _rule: Rule

    ADD = "+", Rule(translatable("sum"), "+＋", add)
    SUBTRACT = "-", Rule(translatable("difference"), "-−–—‐‑－", sub, is_ordered=True)
    MULTIPLY = "*", Rule(translatable("product"), "x*X×✕∗·⋅", mul)
    # The grid shows /, as ÷ looks too like +.
    DIVIDE = "/", Rule(translatable("quotient"), "/÷∕⁄:∶", _divide, is_ordered=True)
    MODULO = (
        "%",
        Rule(
            translatable("remainder"),
            ["%", "mod"],
            _modulo,
            True,
            2,
            allows_negative=False,
            explanation=translatable("% is the remainder of one digit divided by the other."),
        ),
    )
    POWER = (
        "^",
        Rule(
            translatable("power"),
            "^",
            _power,
            True,
            2,
            allows_negative=False,
            explanation=translatable("^ is one digit to the power of the other."),
        ),
    )
    OR = (
        "|",
        Rule(
            translatable("bitwise OR"),
            "|",
            or_,
            allows_negative=False,
            explanation=translatable("| is the bitwise OR of the digits."),
        ),
    )
    HIDDEN = "?"
    """Any of the four usual operators may hold."""

    def __new__(cls, sign: str, rule: Rule = _HIDDEN) -> Self:
        member = str.__new__(cls, sign)
        member._value_ = sign
        member._rule = rule
        return member

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def shown(self) -> str:
        """The sign on the grid."""
        return self.rule.spellings[0]

    @property
    def meanings(self) -> tuple["Operator", ...]:
        """The operators that a clue with this sign may use."""
        return USUAL_OPERATORS if self is Operator.HIDDEN else (self,)

    def results_with_order(self, values: Sequence[int]) -> Iterator[tuple[int, Sequence[int]]]:
        """Each result that the values can make, with an order of them that makes it."""
        rule = self.rule
        if len(values) > (rule.most_cells or len(values)):
            return
        if not rule.allows_negative and min(values) < 0:
            return
        for first in range(len(values) if rule.is_ordered else 1):
            rest = (*values[:first], *values[first + 1 :])
            result: int | None = values[first]
            for value in rest:
                result = None if result is None else rule.combine(result, value)
            if result is not None:
                yield result, (values[first], *rest)

    def results(self, values: Sequence[int]) -> set[int]:
        return {result for result, _ in self.results_with_order(values)}


USUAL_OPERATORS = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)
SPELLINGS = {spelling: operator for operator in Operator for spelling in operator.rule.spellings}

"""Numbers, sizes and clues, as every format spells them."""

import re

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.operators import SPELLINGS, Operator
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Cage
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import Line, quoted, shortened

MAX_DIGITS = 400
"""The product of a whole 20x20 grid has 368."""

_SIGN = r"(?:[^\w ]|[xX])"
CLUE = rf"(?:{_SIGN} ?)?[-−–]?\d++(?: ?{_SIGN})?"
"""A target with any one sign before or after it."""

_SIZE = r"(?i)(?:size ?[:=]? ?)?(-?\d++)(?:( ?)[x×*]\2(\d++))?"
_SPREADSHEET = ',;" '
_WORDS = "|".join(spelling for spelling in SPELLINGS if len(spelling) > 1)
_OPERATOR_WORD = re.compile(rf"(?i)(?<![a-z])(?:{_WORDS})(?![a-z])")


def read_number(digits: str, line: int) -> int:
    if len(digits) > MAX_DIGITS:
        raise PuzzleError(
            tr(
                "the number {number} is too large: the limit is {most} digits",
                number=shortened(digits),
                most=MAX_DIGITS,
            ),
            line=line,
        )
    return int(digits)


def is_size(line: Line) -> bool:
    return bool(re.fullmatch(_SIZE, line.text.strip(_SPREADSHEET)))


def read_size(text: str, line: int) -> int:
    """`6` or `6x6`."""
    match = re.fullmatch(_SIZE, text.strip(_SPREADSHEET))
    if not match:
        raise PuzzleError(
            tr("the size is missing: {text} is not a whole number", text=quoted(text)), line=line
        )
    size = read_number(match[1], line)
    if match[3] and read_number(match[3], line) != size:
        raise PuzzleError(tr("the size {size} is not square", size=shortened(text)), line=line)
    return checked_size(size, line)


def checked_size(size: int, line: int) -> int:
    if not 1 <= size <= MAX_SIZE:
        raise PuzzleError(
            tr(
                "the size {size} is out of range: sizes run from 1 to {most}",
                size=shortened(str(size)),
                most=MAX_SIZE,
            ),
            line=line,
        )
    return size


def with_signs(text: str) -> str:
    """The text with a sign for each operator that is spelt as a word, such as `mod`."""
    return _OPERATOR_WORD.sub(lambda word: SPELLINGS[word[0].lower()], text)


def read_clue(text: str, line: int, rules: StatedRules) -> tuple[int, Operator]:
    """A target with its operator before or after it. A negative target has it after.

    With no operator, it is hidden, or in a killer sudoku a sum.
    """
    match = re.fullmatch(r"(\D*+)(\d++)(\D*+)", with_signs(text))
    clue = quoted(text.strip())
    if not match:
        raise PuzzleError(
            tr("{text} is not a clue: write a whole number and an operator, like 12*", text=clue)
            if text.strip()
            else tr("the clue is missing: write a whole number and an operator, like 12*"),
            line=line,
        )
    before, target, after = match[1].strip(), read_number(match[2], line), match[3].strip()
    if SPELLINGS.get(before[-1:]) is Operator.SUBTRACT and (after or rules.lowest_value < 0):
        if rules.lowest_value >= 0:
            cause = tr("the target of {clue} is negative, but no digit is", clue=clue)
            raise PuzzleError(cause, line=line)
        if not after:
            raise PuzzleError(
                tr(
                    "{clue} is ambiguous where a digit is negative: "
                    "put the operator last, as in -{number}+ or {number}-",
                    clue=clue,
                    number=shortened(match[2]),
                ),
                line=line,
            )
        before, target = before[:-1], -target
    sign = before + after
    if not sign:
        return target, Operator.ADD if rules.is_killer else Operator.HIDDEN
    if sign not in SPELLINGS:
        raise unknown_operator(sign, line)
    return target, SPELLINGS[sign]


def unknown_operator(sign: str, line: int) -> PuzzleError:
    *signs, last = Operator
    cause = tr(
        "unknown operator {sign}: use {signs} or {last}",
        sign=quoted(sign),
        signs=" ".join(signs),
        last=last,
    )
    return PuzzleError(cause, line=line)


def write_clue(cage: Cage) -> str:
    return f"{cage.target}{cage.operator}"

"""Numbers, sizes and clues, as every format spells them."""

import re

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.operators import SPELLINGS, Operator
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Cage
from kenken_tui.core.text_lines import Line, quoted, shortened

MAX_DIGITS = 400
"""The product of a whole 20x20 grid has 368."""

_SIZE = r"(?i)(?:size ?[:=]? ?)?(-?\d++)(?:( ?)[x×*]\2(\d++))?"
_SPREADSHEET = ',;" '
_WORDS = "|".join(spelling for spelling in SPELLINGS if len(spelling) > 1)
_OPERATOR_WORD = re.compile(rf"(?i)(?<![a-z])(?:{_WORDS})(?![a-z])")


def read_number(digits: str, line: int) -> int:
    if len(digits) > MAX_DIGITS:
        raise PuzzleError(
            f"the number {shortened(digits)} is too large: the limit is {MAX_DIGITS} digits",
            line=line,
        )
    return int(digits)


def is_size(line: Line) -> bool:
    return bool(re.fullmatch(_SIZE, line.text.strip(_SPREADSHEET)))


def read_size(text: str, line: int) -> int:
    """`6` or `6x6`."""
    match = re.fullmatch(_SIZE, text.strip(_SPREADSHEET))
    if not match:
        raise PuzzleError(f"the size is missing: {quoted(text)} is not a whole number", line=line)
    size = read_number(match[1], line)
    if match[3] and read_number(match[3], line) != size:
        raise PuzzleError(f"the size {shortened(text)} is not square", line=line)
    return checked_size(size, line)


def checked_size(size: int, line: int) -> int:
    if not 1 <= size <= MAX_SIZE:
        raise PuzzleError(
            f"the size {shortened(str(size))} is out of range: sizes run from 1 to {MAX_SIZE}",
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
    if not match:
        fault = f"{quoted(text.strip())} is not a clue" if text.strip() else "the clue is missing"
        raise PuzzleError(f"{fault}: write a whole number and an operator, like 12*", line=line)
    before, target, after = match[1].strip(), read_number(match[2], line), match[3].strip()
    if SPELLINGS.get(before[-1:]) is Operator.SUBTRACT and (after or rules.lowest_value < 0):
        if rules.lowest_value >= 0:
            cause = f"the target of {quoted(text.strip())} is negative, but no digit is"
            raise PuzzleError(cause, line=line)
        if not after:
            number = shortened(match[2])
            raise PuzzleError(
                f"{quoted(text.strip())} is ambiguous where a digit is negative: "
                f"put the operator last, as in -{number}+ or {number}-",
                line=line,
            )
        before, target = before[:-1], -target
    sign = before + after
    if not sign:
        return target, Operator.ADD if rules.is_killer else Operator.HIDDEN
    if sign not in SPELLINGS:
        *signs, last = Operator
        cause = f"unknown operator {quoted(sign)}: use {' '.join(signs)} or {last}"
        raise PuzzleError(cause, line=line)
    return target, SPELLINGS[sign]


def write_clue(cage: Cage) -> str:
    return f"{cage.target}{cage.operator}"

"""Numbers, sizes and clues, as every format spells them."""

import re

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.operators import SPELLINGS, Operator
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Cage
from kenken_tui.core.text_lines import Line, quoted, shortened

MAX_DIGITS = 400
"""The product of a whole 20x20 grid has 368."""

_SIZE = r"(?i)(?:size ?[:=]? ?)?(-?\d++)(?:( ?)[x×*]\2(\d++))?"
_SPREADSHEET = ',;" '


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


def read_clue(text: str, line: int) -> tuple[int, Operator]:
    """A target with its operator before or after it. With none, the operator is hidden."""
    match = re.fullmatch(r"(\D*+)(\d++)(\D*+)", text)
    if not match:
        fault = f"{quoted(text.strip())} is not a clue" if text.strip() else "the clue is missing"
        raise PuzzleError(f"{fault}: write a whole number and an operator, like 12*", line=line)
    sign = match[1].strip() + match[3].strip()
    if sign and sign not in SPELLINGS:
        *signs, last = Operator
        cause = f"unknown operator {quoted(sign)}: use {' '.join(signs)} or {last}"
        raise PuzzleError(cause, line=line)
    return read_number(match[2], line), SPELLINGS.get(sign, Operator.HIDDEN)


def write_clue(cage: Cage) -> str:
    return f"{cage.target}{cage.operator}"

"""The rules that set the members of the KenKen family apart: digits, boxes and repeats.

Inside the program a *digit* is always 1 to N, with 0 for an empty cell. Its *value* is the number
that it stands for, which arithmetic uses and which people type and read. In a classic puzzle the
two are the same.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count, islice
from typing import Literal, NamedTuple

from kenken_tui.core.errors import GameError, IllegalMoveError
from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.text import join_words
from kenken_tui.core.text_lines import quoted

MIN_VALUE, MAX_VALUE = -99, 999
KILLER_BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4)}
"""The sizes of a killer sudoku, each with the rows and columns of its boxes."""


class House(NamedTuple):
    """Cells that hold each digit once."""

    kind: Literal["row", "column", "box"]
    number: int
    """From 1. Boxes count in reading order."""
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Variant:
    """A puzzle's values, boxes and rule on repeats. Raises `GameError` if they are not valid."""

    values: tuple[int, ...]
    """What the digits 1 to N stand for, in ascending order."""
    box: tuple[int, int] | None = None
    """The rows and columns of a box, if there are boxes."""
    repeats: bool = True
    """Whether a cage may hold a digit twice, in cells that share no house."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", tuple(sorted(self.values)))
        for value, following in zip(self.values, (*self.values[1:], None), strict=False):
            if not MIN_VALUE <= value <= MAX_VALUE:
                raise GameError(
                    tr(
                        "digits lie between {lowest} and {highest}, not at {digit}",
                        lowest=MIN_VALUE,
                        highest=MAX_VALUE,
                        digit=value,
                    )
                )
            if value == following:
                raise GameError(tr("the digit {digit} is listed twice", digit=value))
        if self.box and (min(self.box) < 2 or self.box[0] * self.box[1] != self.size):
            raise GameError(
                tr(
                    "boxes of {rows}x{columns} do not fit: a box needs {size} cells, in two rows "
                    "and two columns or more",
                    rows=self.box[0],
                    columns=self.box[1],
                    size=self.size,
                )
            )

    @cached_property
    def size(self) -> int:
        return len(self.values)

    @cached_property
    def has_usual_values(self) -> bool:
        return self.values == tuple(range(1, self.size + 1))

    @cached_property
    def is_classic(self) -> bool:
        return self.has_usual_values and not self.box and self.repeats

    @property
    def is_killer(self) -> bool:
        return bool(self.box) and not self.repeats

    def value(self, digit: int) -> int:
        return self.values[digit - 1]

    def values_of(self, digits: Iterable[int]) -> tuple[int, ...]:
        return tuple([self.values[digit - 1] for digit in digits])

    def grid_of_values(self, solution: Grid[int]) -> Grid[int]:
        """A full grid, as people read it."""
        return tuple(map(self.values_of, solution))

    def digit(self, value: int) -> int:
        """Raises `IllegalMoveError` if no digit has this value."""
        if value not in self.values:
            raise IllegalMoveError(self._out_of_range(value))
        return self.values.index(value) + 1

    def is_start_of_value(self, typed: str) -> bool:
        """Whether more figures could make this the value of another digit, as 1 may become 13."""
        return any(it.startswith(typed) and it != typed for it in map(str, self.values))

    @property
    def _is_run(self) -> bool:
        return self.values[-1] - self.values[0] < self.size

    def _out_of_range(self, value: int) -> str:
        if self._is_run:
            message = translatable("{digit} is out of range: digits run from {first} to {last}")
            return tr(message, digit=value, first=self.values[0], last=self.values[-1])
        return tr(
            "{digit} is out of range: digits are {digits}",
            digit=value,
            digits=join_words(self.values),
        )

    def digits_rule(self) -> str:
        if self._is_run:
            return tr(
                "The digits run from {first} to {last}.", first=self.values[0], last=self.values[-1]
            )
        return tr("The digits are {digits}.", digits=join_words(self.values))

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """The rows, then the columns, then any boxes."""
        return _houses(self.size, self.box)

    def houses_of(self, cell: Cell) -> tuple[House, ...]:
        """The cell's row, its column and any box."""
        return tuple([self.houses[index] for index in self.house_indices(cell)])

    def house_indices(self, cell: Cell) -> tuple[int, ...]:
        """Where the cell's row, its column and any box are in `houses`."""
        row, column = cell
        if self.box:
            return row, self.size + column, 2 * self.size + _box_index(cell, self.box)
        return row, self.size + column

    def must_differ(self, first: Cell, second: Cell) -> bool:
        """Whether two cells of one cage need different digits."""
        if not self.repeats or first[0] == second[0] or first[1] == second[1]:
            return True
        return self.box is not None and _box_index(first, self.box) == _box_index(second, self.box)

    @property
    def unusual_rules(self) -> list[str]:
        """A sentence for each rule that a classic puzzle lacks."""
        rules = []
        if not self.has_usual_values:
            rules.append(self.digits_rule())
        if self.box:
            rules.append(
                tr(
                    "Each {rows}x{columns} box holds every digit.",
                    rows=self.box[0],
                    columns=self.box[1],
                )
            )
        if not self.repeats:
            rules.append(tr("No digit repeats in a cage."))
        return rules


@cache
def classic(size: int) -> Variant:
    return Variant(tuple(range(1, size + 1)))


def killer(values: tuple[int, ...]) -> Variant:
    """Raises `GameError` if killer sudoku has no such size."""
    if len(values) not in KILLER_BOXES:
        sizes = join_words(map(str, KILLER_BOXES))
        raise GameError(
            tr("killer sudoku comes in sizes {sizes}, not {size}", sizes=sizes, size=len(values))
        )
    return Variant(values, KILLER_BOXES[len(values)], repeats=False)


def _box_index(cell: Cell, box: tuple[int, int]) -> int:
    rows, columns = box
    return cell[0] // rows * rows + cell[1] // columns


@cache
def _houses(size: int, box: tuple[int, int] | None) -> tuple[House, ...]:
    cells, span = list(all_cells(size, size)), range(size)
    houses = [House("row", n + 1, tuple(it for it in cells if it[0] == n)) for n in span]
    houses += [House("column", n + 1, tuple(it for it in cells if it[1] == n)) for n in span]
    if box:
        houses += [
            House("box", n + 1, tuple(it for it in cells if _box_index(it, box) == n)) for n in span
        ]
    return tuple(houses)


def _primes() -> Iterator[int]:
    """1, and then the primes, as other games have them: 1, 2, 3, 5, 7."""
    return (n for n in count(1) if all(n % factor for factor in range(2, n)))


def _fibonacci() -> Iterator[int]:
    number, following = 1, 2
    while True:
        yield number
        number, following = following, number + following


NAMED_DIGITS: dict[str, Callable[[], Iterator[int]]] = {
    "from-zero": count,
    "primes": _primes,
    "fibonacci": _fibonacci,
}


def read_values(text: str, size: int) -> tuple[int, ...]:
    """The first `size` of a named set of digits, or all of a list such as `-2,-1,0,1,2`.

    No text means 1 to `size`.
    """
    words = text.replace(",", " ").replace("−", "-").lower().split()
    if not words:
        return classic(size).values
    if len(words) == 1 and words[0] in NAMED_DIGITS:
        return tuple(islice(NAMED_DIGITS[words[0]](), size))
    if wrong := [word for word in words if not re.fullmatch(r"-?[0-9]{1,9}", word)]:
        raise GameError(
            tr(
                "{text} is not a digit: choose {names} or a list of whole numbers, such as 0,2,4,6",
                text=quoted(wrong[0]),
                names=", ".join(NAMED_DIGITS),
            )
        )
    return tuple(sorted(map(int, words)))

"""All that the tutor can say. A technique returns statements, and each makes a whole sentence.

`Say.NEEDS(house=0, digit=3)` is a statement. In English it reads "Row 1 still needs 3."
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypedDict, Unpack

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.board import Fact
from kenken_tui.core.language import tr_later


class Working(NamedTuple):
    """A calculation to show, such as 13-10."""

    operator: Operator
    numbers: Sequence[int]


class Subjects(TypedDict, total=False):
    """What a statement is about. Cells, cages and houses have their numbers in the `Layout`.

    Each fills the placeholder of its name. The comments say whether a list is joined by "and" or
    by "or", and name any other placeholder that it fills.
    """

    cell: int
    other_cell: int
    cells: Sequence[int]  # and; with `cage`, also {cage_cells}
    any_cell: Sequence[int]  # or
    cage: int
    any_cage: Sequence[int]  # or
    house: int  # also {House}, to start a sentence
    places: Sequence[int]  # and; houses and cages, as units; also {Places}
    digit: int
    digits: int  # or; as bits
    needed: int  # or; as bits
    all_digits: int  # and; as bits
    held: Sequence[int]  # and; digits that may repeat
    ways: Sequence[Sequence[int]]  # or; sets of `cage`; also {all_ways}, with "and"
    groups: Sequence[Sequence[int]]  # "1 and 2, or 3 and 4"
    orders: Sequence[Sequence[int]]  # "1 2 or 2 1"; a digit for each of `cells`
    placed: Sequence[Fact]  # "1 in (1,1) and 2 in (1,2)"
    number: int
    totals: Sequence[int]  # or
    working: Working | None  # goes before the one total


class Role(Enum):
    """What a sentence does in an argument, which decides where a step ends."""

    REASON = auto()
    CASE = auto()
    """It opens one of several cases."""
    FOLLOW_UP = auto()
    """It belongs with the sentence before."""
    CONCLUSION = auto()


REASON, CASE, FOLLOW_UP, CONCLUSION = Role


class Statement(NamedTuple):
    says: "Say"
    about: Subjects


class Say(Enum):
    """The sentences, each with its role."""

    def __init__(self, role: Role, text: str) -> None:
        self.role, self.text = role, text

    def __call__(self, **about: Unpack[Subjects]) -> Statement:
        return Statement(self, about)

    # What a hint rests on, and where it is
    USES_MARKS = REASON, tr_later("This hint uses your marks.")
    USES_CROSSED = REASON, tr_later("This hint uses what has been crossed out.")
    LOOK_AT = REASON, tr_later("Look at {places}.")
    LOOK_AT_CELL = REASON, tr_later("Look at {cell}.")
    WHICH_IS_PUT = REASON, tr_later("Which digit must the cage put in {house}?")

    # Cells
    CAN_BE = REASON, tr_later("{cells} can only be {digits}.")
    MARKS_CAN_BE = REASON, tr_later("Your marks leave only {digits} for {cells}.")
    MARKS_CANNOT_BE = FOLLOW_UP, tr_later("Your marks say that {cells} cannot be {digits}.")
    NOW_CAN_BE = REASON, tr_later("By now, {cells} can only be {digits}.")
    NOW_CANNOT_BE = FOLLOW_UP, tr_later("By now, {cells} cannot be {digits}.")
    NOW_HOLDS = REASON, tr_later("We have put {placed}.")
    SO_MUST_BE = CONCLUSION, tr_later("So {cells} must be {digits}.")
    SO_CAN_BE = CONCLUSION, tr_later("So {cells} can only be {digits}.")
    SO_CANNOT_BE = CONCLUSION, tr_later("So {cells} cannot be {digits}.")
    MEANS_MUST_BE = CONCLUSION, tr_later("That means {cells} must be {digits}.")
    MEANS_CAN_BE = CONCLUSION, tr_later("That means {cells} can only be {digits}.")
    MEANS_CANNOT_BE = CONCLUSION, tr_later("That means {cells} cannot be {digits}.")
    ALSO_CAN_BE = CONCLUSION, tr_later("{cells} can only be {digits}.")
    ALSO_CANNOT_BE = CONCLUSION, tr_later("{cells} cannot be {digits}.")
    LEAVES = CONCLUSION, tr_later("Only {digit} is left for {cell}.")
    MARKS_LEAVE = CONCLUSION, tr_later("Of your marks in {cell}, only {digit} is left.")
    NO_DIGIT_LEFT = CONCLUSION, tr_later("So no digit is left for {cell}.")

    # Rows, columns and boxes
    HAS = REASON, tr_later("{Places} already has {held}.")
    HAVE = REASON, tr_later("{Places} already have {held}.")
    BUT_HAS = FOLLOW_UP, tr_later("But {places} already has {held}.")
    BUT_HAVE = FOLLOW_UP, tr_later("But {places} already have {held}.")
    HAS_IN = REASON, tr_later("{Places} has {digit} in {other_cell}, so {cell} cannot be {digit}.")
    LACKS_ONLY = REASON, tr_later("{House} has every digit except {digit}.")
    NEEDS = REASON, tr_later("{House} still needs {digit}.")
    ROOM_ONLY_IN = REASON, tr_later("{House} has room for {all_digits} only in {cells}.")
    HAD_ROOM_ONLY_IN = REASON, tr_later("{House} had room for {digit} only in {cells}.")
    GOES_IN_CELL = CONCLUSION, tr_later("So the {digit} of {house} must go in {any_cell}.")
    GOES_IN = CONCLUSION, tr_later("So the {digit} of {house} must go in {places}.")
    NO_PLACE = CONCLUSION, tr_later("So there is no place for {digit} in {house}.")
    USED_UP = CONCLUSION, tr_later("So {all_digits} must fill those cells, in some order.")
    NO_OTHER_DIGIT = CONCLUSION, tr_later("No other digit can go there.")
    NO_OTHER_CELL = CONCLUSION, tr_later("That means no other cell in {places} can be {digits}.")
    DIAGONAL = (
        CASE,
        tr_later("Suppose {cell} is {digit}. Then {cells} cannot be, so {other_cell} is {digit}."),
    )
    IN_CORNERS = (
        CONCLUSION,
        tr_later("Either way, {places} each get {digit} in one of those cells."),
    )

    # Cages
    NO_REPEATS = REASON, tr_later("No digit may repeat in a cage.")
    ONE_CELL = REASON, tr_later("Cage {cage} has just one cell.")
    WAYS = REASON, tr_later("Cage {cage} must be {ways}.")
    HELD_WAYS = REASON, tr_later("Cage {cage} already has {held}, so it must be {ways}.")
    WAYS_AND_HELD = REASON, tr_later("Cage {cage} must be {ways}, and it already has {held}.")
    WAYS_LEFT = REASON, tr_later("Cage {cage} can now only be {ways}.")
    SO_WAYS = CONCLUSION, tr_later("So cage {cage} must be {ways}.")
    SO_NOT_WAYS = CONCLUSION, tr_later("So cage {cage} cannot be {ways}.")
    MEANS_WAYS = CONCLUSION, tr_later("That means cage {cage} must be {ways}.")
    MEANS_NOT_WAYS = CONCLUSION, tr_later("That means cage {cage} cannot be {ways}.")
    SO_CROSS_OUT = (
        CONCLUSION,
        tr_later("So cross out the ways to fill cage {cage} that do not fit."),
    )
    CROSSED_OUT = FOLLOW_UP, tr_later("Crossed out for cage {cage}: {all_ways}.")
    NOW_NOT_WAYS = FOLLOW_UP, tr_later("By now, cage {cage} cannot be {ways}.")
    CAN_USE = REASON, tr_later("To finish cage {cage}, you can only use {digits}.")
    CANNOT_USE = REASON, tr_later("You cannot finish cage {any_cage} with {digits}.")
    CANNOT_USE_AGAIN = REASON, tr_later("You cannot finish cage {any_cage} with another {digits}.")
    STILL_NEEDS = REASON, tr_later("Cage {cage} needs {digit} in one of its empty cells.")
    SO_GOES_IN = CONCLUSION, tr_later("So the {digit} must go in {cell}.")
    WOULD_BE = REASON, tr_later("With {digits}, cage {cage} would be {ways}.")
    CELL_WOULD_BE = REASON, tr_later("If {cell} were {digits}, cage {cage} would be {ways}.")
    WOULD_NEED = (
        REASON,
        tr_later("If {cell} were {digits}, cage {cage} would need {needed} in {any_cell}."),
    )
    WOULD_FAIL = (
        REASON,
        tr_later("If {any_cell} were {digits}, there would be no way to finish cage {cage}."),
    )
    TWICE_IN_LINE = CONCLUSION, tr_later("That would put {digits} twice in one row or column.")
    TWICE_IN_HOUSE = (
        CONCLUSION,
        tr_later("That would put {digits} twice in one row, column or box."),
    )
    TWICE_IN_CAGE = CONCLUSION, tr_later("That would put {digits} twice in one cage.")
    DOES_NOT_FIT = FOLLOW_UP, tr_later("But its cells cannot take those digits any more.")
    TOO_FEW_DIGITS = REASON, tr_later("Too few digits are left for the cells of cage {cage}.")
    CANNOT_BE_MADE = CONCLUSION, tr_later("So there is no way to finish cage {cage}.")
    FINISH_TOGETHER = FOLLOW_UP, tr_later("Together, {cells} must finish cage {cage}.")
    ORDERS_LEFT = (
        REASON,
        tr_later("In cage {cage}, cells {cells} can now only be {orders}, in that order."),
    )
    TRY_WAYS_LEFT = REASON, tr_later("Go through the ways that are left to fill cage {cage}.")
    EMPTY_CAN_BE = (
        CONCLUSION,
        tr_later("Now the empty cells of cage {cage} can only be {digits}."),
    )
    EMPTY_CANNOT_BE = (
        CONCLUSION,
        tr_later("Now no empty cell of cage {cage} can be {digits}."),
    )

    # Cages that share a row, a column or a box
    ALWAYS_PUTS = REASON, tr_later("Every way to fill cage {cage} puts {all_digits} in {house}.")
    SO_PUTS = CONCLUSION, tr_later("So cage {cage} must put {all_digits} in {house}.")
    THAT_PUTS = CONCLUSION, tr_later("That puts {all_digits} in {house}.")
    HOLD = REASON, tr_later("{cage_cells} must hold {groups}.")
    SO_HOLD = CONCLUSION, tr_later("So {cage_cells} must hold {groups}.")
    MEANS_HOLD = CONCLUSION, tr_later("That means {cage_cells} must hold {groups}.")
    HOLD_WITH = REASON, tr_later("With {digit}, {cage_cells} would hold {groups}.")
    HOLD_WITHOUT = CASE, tr_later("Without {digit}, {cage_cells} would hold {groups}.")
    COMES_FROM = REASON, tr_later("The {digit} of {house} can only be in cage {any_cage}.")
    SUPPOSE_PUTS = CASE, tr_later("Suppose that, in {house}, cage {cage} has {groups}.")
    SUPPOSE_PUTS_WITHOUT = (
        CASE,
        tr_later("Suppose that, in {house}, cage {cage} has no {digit}, but has {groups}."),
    )
    THEN_PUTS = FOLLOW_UP, tr_later("Then cage {cage} must put {all_digits} in {house}.")
    BUT_NEEDS_ALL = (
        CONCLUSION,
        tr_later("But cage {cage} needs {all_digits} in {house}, so that is wrong."),
    )
    BUT_NEEDS_ONE = (
        CONCLUSION,
        tr_later("But cage {cage} needs {digits} in {house} too, so that is wrong."),
    )
    THEN_REPEATS = (
        CONCLUSION,
        tr_later("Then cage {any_cage} would repeat a digit in {house}, so that is wrong."),
    )
    THEN_GIVER_REPEATS = (
        CONCLUSION,
        tr_later(
            "Then cage {any_cage} has the {digit} and repeats a digit in {house}, so that is wrong."
        ),
    )

    # Sums and products
    MISSING_SUM = REASON, tr_later("The digits missing from {places} add up to {totals}.")
    MISSING_PRODUCT = REASON, tr_later("The digits missing from {places} multiply to {totals}.")
    PLACES_SUM = REASON, tr_later("The digits in {places} add up to {totals}.")
    PLACES_PRODUCT = REASON, tr_later("The digits in {places} multiply to {totals}.")
    WAYS_SUM = REASON, tr_later("Cage {cage} must be {ways}, so its digits add up to {totals}.")
    WAYS_PRODUCT = (
        REASON,
        tr_later("Cage {cage} must be {ways}, so its digits multiply to {totals}."),
    )
    PART_SUM = (
        REASON,
        tr_later("Cage {cage} must be {ways}, so the digits in {cells} add up to {totals}."),
    )
    PART_PRODUCT = (
        REASON,
        tr_later("Cage {cage} must be {ways}, so the digits in {cells} multiply to {totals}."),
    )
    CELL_IS = REASON, tr_later("{cells} can only be {totals}.")
    SUM = REASON, tr_later("The digits in {cage_cells} add up to {totals}.")
    PRODUCT = REASON, tr_later("The digits in {cage_cells} multiply to {totals}.")
    AT_LEAST = REASON, tr_later("The digits in {cage_cells} add up to at least {totals}.")
    CELL_AT_LEAST = REASON, tr_later("{cells} is at least {totals}.")
    AT_MOST = REASON, tr_later("The digits in {cage_cells} add up to at most {totals}.")
    CELL_AT_MOST = REASON, tr_later("{cells} is at most {totals}.")
    LEFT_OVER = CONCLUSION, tr_later("That leaves {totals} for the rest.")
    INDIVISIBLE = FOLLOW_UP, tr_later("But {number} cannot be divided by {totals}.")
    SO_CELL_IS = CONCLUSION, tr_later("So {cells} must be {totals}.")
    SO_SUM = CONCLUSION, tr_later("So the digits in {cage_cells} must add up to {totals}.")
    SO_PRODUCT = CONCLUSION, tr_later("So the digits in {cage_cells} must multiply to {totals}.")
    SO_AT_LEAST = CONCLUSION, tr_later("That leaves at least {totals} for {cage_cells}.")
    SO_AT_MOST = CONCLUSION, tr_later("That leaves at most {totals} for {cage_cells}.")
    ODD_DIFFERENCE = (
        REASON,
        tr_later("In {places}, one digit is odd and one is even, so the sum is odd."),
    )
    EVEN_DIFFERENCE = (
        REASON,
        tr_later("In {places}, the digits are both odd or both even, so the sum is even."),
    )
    ODD = REASON, tr_later("The digits in {cage_cells} add up to {totals}: always an odd number.")
    CELL_ODD = REASON, tr_later("{cells} is {totals}, so it is odd.")
    EVEN = REASON, tr_later("The digits in {cage_cells} add up to {totals}: always an even number.")
    CELL_EVEN = REASON, tr_later("{cells} is {totals}, so it is even.")
    ODD_TOGETHER = FOLLOW_UP, tr_later("Added together, those give an odd number.")
    EVEN_TOGETHER = FOLLOW_UP, tr_later("Added together, those give an even number.")
    SO_ODD = (
        CONCLUSION,
        tr_later("To reach {totals}, the digits in {cage_cells} must have an odd sum."),
    )
    SO_CELL_ODD = CONCLUSION, tr_later("To reach {totals}, {cells} must be odd.")
    SO_EVEN = (
        CONCLUSION,
        tr_later("To reach {totals}, the digits in {cage_cells} must have an even sum."),
    )
    SO_CELL_EVEN = CONCLUSION, tr_later("To reach {totals}, {cells} must be even.")

    # Supposing, and trial and error
    SUPPOSE_DIGIT = CASE, tr_later("Suppose {cell} is {digits}.")
    SUPPOSE_WAY = REASON, tr_later("Suppose cage {cage} is {ways}.")
    DIGIT_FAILS = REASON, tr_later("The grid cannot be finished if {cell} is {digit}.")
    WAY_FAILS = REASON, tr_later("The grid cannot be finished if cage {cage} is {ways}.")
    ONE_CASE = REASON, tr_later("There is no short reason here, so we go on until something fails.")
    CASES = REASON, tr_later("There is no short reason here, so we try {number} cases, one by one.")
    TRY = REASON, tr_later("Try {placed}.")
    ALL_FAIL = CONCLUSION, tr_later("There are {number} cases from here, and all of them fail.")
    CAGE_FAILS = CONCLUSION, tr_later("In the end, there is no way to finish cage {cage}.")
    HOUSE_LACKS = CONCLUSION, tr_later("In the end, there is no place for {digit} in {house}.")
    HOUSE_REPEATS = CONCLUSION, tr_later("In the end, {digit} is in {house} twice.")
    SEVERAL_SOLUTIONS = (
        REASON,
        tr_later("This puzzle has several solutions, so logic cannot choose."),
    )
    TOO_HARD = REASON, tr_later("The tutor cannot find a reason here, even by trial and error.")
    REVEALED = CONCLUSION, tr_later("The grid can be finished with {placed}.")

    # Why not, and mistakes
    WHY_NOT = REASON, tr_later("Why not {digit} in {cell}?")
    NO_SHORT_REASON = REASON, tr_later("There is no short reason against {digit} in {cell}.")
    RIGHT_OR_WRONG = FOLLOW_UP, tr_later("It may be right, or it may be wrong.")
    LOOK_AT_DIGITS = REASON, tr_later("Look at cage {cage}: a digit there is wrong.")
    IS_WRONG = REASON, tr_later("The {digit} in {cell} is wrong.")
    WRONG_BUT_LONG = (
        FOLLOW_UP,
        tr_later("There is no short reason, but the grid cannot be finished with it."),
    )
    ALSO_WRONG = FOLLOW_UP, tr_later("What you wrote in {cells} is wrong too, so ignore it.")
    LOOK_AT_MARKS = REASON, tr_later("Look at the marks in {cell}: they leave out the right digit.")
    MARKS_ARE_WRONG = REASON, tr_later("None of the marks in {cell} can be right.")
    MARK_AGAIN = CONCLUSION, tr_later("So rub out the marks in {cell}, and mark the other digits.")
    LOOK_AT_SETS = (
        REASON,
        tr_later("Look at cage {cage}: you crossed out the right way to fill it."),
    )
    CROSSED_WRONGLY = CONCLUSION, tr_later("Cage {cage} needs {ways}, which you have crossed out.")


AFTER_CONCLUSION = {
    Say.SO_MUST_BE: Say.MEANS_MUST_BE,
    Say.SO_CAN_BE: Say.MEANS_CAN_BE,
    Say.SO_CANNOT_BE: Say.MEANS_CANNOT_BE,
    Say.SO_WAYS: Say.MEANS_WAYS,
    Say.SO_NOT_WAYS: Say.MEANS_NOT_WAYS,
    Say.SO_HOLD: Say.MEANS_HOLD,
}
"""The same in other words, so that sentences in a row do not all begin alike."""

POINTING_BACK = {
    *AFTER_CONCLUSION.values(),
    *(Say.BUT_HAS, Say.BUT_HAVE, Say.BUT_NEEDS_ALL, Say.BUT_NEEDS_ONE, Say.DOES_NOT_FIT),
    *(Say.USED_UP, Say.NO_OTHER_DIGIT, Say.NO_OTHER_CELL, Say.IN_CORNERS),
    *(Say.TWICE_IN_LINE, Say.TWICE_IN_HOUSE, Say.TWICE_IN_CAGE),
    *(Say.THAT_PUTS, Say.THEN_PUTS, Say.THEN_REPEATS, Say.THEN_GIVER_REPEATS),
    *(Say.LEFT_OVER, Say.INDIVISIBLE, Say.SO_AT_LEAST, Say.SO_AT_MOST),
    *(Say.ODD_TOGETHER, Say.EVEN_TOGETHER, Say.ALSO_CAN_BE, Say.ALSO_CANNOT_BE),
}
"""These make sense only beside the sentence before, so a step should not begin with one."""

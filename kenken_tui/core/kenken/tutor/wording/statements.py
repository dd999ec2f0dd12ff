"""All that the tutor can say. A technique returns statements, and each makes a whole sentence.

`Say.NEEDS(house=0, digit=3)` is a statement. In English it reads "Row 1 still needs 3."
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypedDict, Unpack

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.board import Fact
from kenken_tui.core.language import translatable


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
    USES_MARKS = REASON, translatable("This hint uses your marks.")
    USES_CROSSED = REASON, translatable("This hint uses what has been crossed out.")
    LOOK_AT = REASON, translatable("Look at {places}.")
    LOOK_AT_CELL = REASON, translatable("Look at {cell}.")
    WHICH_IS_PUT = REASON, translatable("Which digit must the cage put in {house}?")

    # Cells
    CAN_BE = REASON, translatable("{cells} can only be {digits}.")
    MARKS_CAN_BE = REASON, translatable("Your marks leave only {digits} for {cells}.")
    MARKS_CANNOT_BE = FOLLOW_UP, translatable("Your marks say that {cells} cannot be {digits}.")
    NOW_CAN_BE = REASON, translatable("By now, {cells} can only be {digits}.")
    NOW_CANNOT_BE = FOLLOW_UP, translatable("By now, {cells} cannot be {digits}.")
    NOW_HOLDS = REASON, translatable("We have put {placed}.")
    SO_MUST_BE = CONCLUSION, translatable("So {cells} must be {digits}.")
    SO_CAN_BE = CONCLUSION, translatable("So {cells} can only be {digits}.")
    SO_CANNOT_BE = CONCLUSION, translatable("So {cells} cannot be {digits}.")
    MEANS_MUST_BE = CONCLUSION, translatable("That means {cells} must be {digits}.")
    MEANS_CAN_BE = CONCLUSION, translatable("That means {cells} can only be {digits}.")
    MEANS_CANNOT_BE = CONCLUSION, translatable("That means {cells} cannot be {digits}.")
    ALSO_CAN_BE = CONCLUSION, translatable("{cells} can only be {digits}.")
    ALSO_CANNOT_BE = CONCLUSION, translatable("{cells} cannot be {digits}.")
    LEAVES = CONCLUSION, translatable("Only {digit} is left for {cell}.")
    MARKS_LEAVE = CONCLUSION, translatable("Of your marks in {cell}, only {digit} is left.")
    NO_DIGIT_LEFT = CONCLUSION, translatable("So no digit is left for {cell}.")

    # Rows, columns and boxes
    HAS = REASON, translatable("{Places} already has {held}.")
    HAVE = REASON, translatable("{Places} already have {held}.")
    BUT_HAS = FOLLOW_UP, translatable("But {places} already has {held}.")
    BUT_HAVE = FOLLOW_UP, translatable("But {places} already have {held}.")
    HAS_IN = (
        REASON,
        translatable("{Places} has {digit} in {other_cell}, so {cell} cannot be {digit}."),
    )
    LACKS_ONLY = REASON, translatable("{House} has every digit except {digit}.")
    NEEDS = REASON, translatable("{House} still needs {digit}.")
    ROOM_ONLY_IN = REASON, translatable("{House} has room for {all_digits} only in {cells}.")
    HAD_ROOM_ONLY_IN = REASON, translatable("{House} had room for {digit} only in {cells}.")
    GOES_IN_CELL = CONCLUSION, translatable("So the {digit} of {house} must go in {any_cell}.")
    GOES_IN = CONCLUSION, translatable("So the {digit} of {house} must go in {places}.")
    NO_PLACE = CONCLUSION, translatable("So there is no place for {digit} in {house}.")
    USED_UP = CONCLUSION, translatable("So {all_digits} must fill those cells, in some order.")
    NO_OTHER_DIGIT = CONCLUSION, translatable("No other digit can go there.")
    NO_OTHER_CELL = (
        CONCLUSION,
        translatable("That means no other cell in {places} can be {digits}."),
    )
    DIAGONAL = (
        CASE,
        translatable(
            "Suppose {cell} is {digit}. Then {cells} cannot be, so {other_cell} is {digit}."
        ),
    )
    IN_CORNERS = (
        CONCLUSION,
        translatable("Either way, {places} each get {digit} in one of those cells."),
    )

    # Cages
    NO_REPEATS = REASON, translatable("No digit may repeat in a cage.")
    ONE_CELL = REASON, translatable("Cage {cage} has just one cell.")
    WAYS = REASON, translatable("Cage {cage} must be {ways}.")
    HELD_WAYS = REASON, translatable("Cage {cage} already has {held}, so it must be {ways}.")
    WAYS_AND_HELD = REASON, translatable("Cage {cage} must be {ways}, and it already has {held}.")
    WAYS_LEFT = REASON, translatable("Cage {cage} can now only be {ways}.")
    SO_WAYS = CONCLUSION, translatable("So cage {cage} must be {ways}.")
    SO_NOT_WAYS = CONCLUSION, translatable("So cage {cage} cannot be {ways}.")
    MEANS_WAYS = CONCLUSION, translatable("That means cage {cage} must be {ways}.")
    MEANS_NOT_WAYS = CONCLUSION, translatable("That means cage {cage} cannot be {ways}.")
    SO_CROSS_OUT = (
        CONCLUSION,
        translatable("So cross out the ways to fill cage {cage} that do not fit."),
    )
    CROSSED_OUT = FOLLOW_UP, translatable("Crossed out for cage {cage}: {all_ways}.")
    NOW_NOT_WAYS = FOLLOW_UP, translatable("By now, cage {cage} cannot be {ways}.")
    CAN_USE = REASON, translatable("To finish cage {cage}, you can only use {digits}.")
    CANNOT_USE = REASON, translatable("You cannot finish cage {any_cage} with {digits}.")
    CANNOT_USE_AGAIN = (
        REASON,
        translatable("You cannot finish cage {any_cage} with another {digits}."),
    )
    STILL_NEEDS = REASON, translatable("Cage {cage} needs {digit} in one of its empty cells.")
    SO_GOES_IN = CONCLUSION, translatable("So the {digit} must go in {cell}.")
    WOULD_BE = REASON, translatable("With {digits}, cage {cage} would be {ways}.")
    CELL_WOULD_BE = REASON, translatable("If {cell} were {digits}, cage {cage} would be {ways}.")
    WOULD_NEED = (
        REASON,
        translatable("If {cell} were {digits}, cage {cage} would need {needed} in {any_cell}."),
    )
    WOULD_FAIL = (
        REASON,
        translatable("If {any_cell} were {digits}, there would be no way to finish cage {cage}."),
    )
    TWICE_IN_LINE = CONCLUSION, translatable("That would put {digits} twice in one row or column.")
    TWICE_IN_HOUSE = (
        CONCLUSION,
        translatable("That would put {digits} twice in one row, column or box."),
    )
    TWICE_IN_CAGE = CONCLUSION, translatable("That would put {digits} twice in one cage.")
    DOES_NOT_FIT = FOLLOW_UP, translatable("But its cells cannot take those digits any more.")
    TOO_FEW_DIGITS = REASON, translatable("Too few digits are left for the cells of cage {cage}.")
    CANNOT_BE_MADE = CONCLUSION, translatable("So there is no way to finish cage {cage}.")
    FINISH_TOGETHER = FOLLOW_UP, translatable("Together, {cells} must finish cage {cage}.")
    ORDERS_LEFT = (
        REASON,
        translatable("In cage {cage}, cells {cells} can now only be {orders}, in that order."),
    )
    TRY_WAYS_LEFT = REASON, translatable("Go through the ways that are left to fill cage {cage}.")
    EMPTY_CAN_BE = (
        CONCLUSION,
        translatable("Now the empty cells of cage {cage} can only be {digits}."),
    )
    EMPTY_CANNOT_BE = (
        CONCLUSION,
        translatable("Now no empty cell of cage {cage} can be {digits}."),
    )

    # Cages that share a row, a column or a box
    ALWAYS_PUTS = (
        REASON,
        translatable("Every way to fill cage {cage} puts {all_digits} in {house}."),
    )
    SO_PUTS = CONCLUSION, translatable("So cage {cage} must put {all_digits} in {house}.")
    THAT_PUTS = CONCLUSION, translatable("That puts {all_digits} in {house}.")
    HOLD = REASON, translatable("{cage_cells} must hold {groups}.")
    SO_HOLD = CONCLUSION, translatable("So {cage_cells} must hold {groups}.")
    MEANS_HOLD = CONCLUSION, translatable("That means {cage_cells} must hold {groups}.")
    HOLD_WITH = REASON, translatable("With {digit}, {cage_cells} would hold {groups}.")
    HOLD_WITHOUT = CASE, translatable("Without {digit}, {cage_cells} would hold {groups}.")
    COMES_FROM = REASON, translatable("The {digit} of {house} can only be in cage {any_cage}.")
    SUPPOSE_PUTS = CASE, translatable("Suppose that, in {house}, cage {cage} has {groups}.")
    SUPPOSE_PUTS_WITHOUT = (
        CASE,
        translatable("Suppose that, in {house}, cage {cage} has no {digit}, but has {groups}."),
    )
    THEN_PUTS = FOLLOW_UP, translatable("Then cage {cage} must put {all_digits} in {house}.")
    BUT_NEEDS_ALL = (
        CONCLUSION,
        translatable("But cage {cage} needs {all_digits} in {house}, so that is wrong."),
    )
    BUT_NEEDS_ONE = (
        CONCLUSION,
        translatable("But cage {cage} needs {digits} in {house} too, so that is wrong."),
    )
    THEN_REPEATS = (
        CONCLUSION,
        translatable("Then cage {any_cage} would repeat a digit in {house}, so that is wrong."),
    )
    THEN_GIVER_REPEATS = (
        CONCLUSION,
        translatable(
            "Then the {digit} must be in cage {any_cage}. But that would repeat a digit in {house}."
        ),
    )

    # Sums and products
    MISSING_SUM = REASON, translatable("The digits missing from {places} add up to {totals}.")
    MISSING_PRODUCT = REASON, translatable("The digits missing from {places} multiply to {totals}.")
    PLACES_SUM = REASON, translatable("The digits in {places} add up to {totals}.")
    PLACES_PRODUCT = REASON, translatable("The digits in {places} multiply to {totals}.")
    WAYS_SUM = REASON, translatable("Cage {cage} must be {ways}, so its digits add up to {totals}.")
    WAYS_PRODUCT = (
        REASON,
        translatable("Cage {cage} must be {ways}, so its digits multiply to {totals}."),
    )
    PART_SUM = (
        REASON,
        translatable("Cage {cage} must be {ways}, so the digits in {cells} add up to {totals}."),
    )
    PART_PRODUCT = (
        REASON,
        translatable("Cage {cage} must be {ways}, so the digits in {cells} multiply to {totals}."),
    )
    CELL_IS = REASON, translatable("{cells} can only be {totals}.")
    SUM = REASON, translatable("The digits in {cage_cells} add up to {totals}.")
    PRODUCT = REASON, translatable("The digits in {cage_cells} multiply to {totals}.")
    AT_LEAST = REASON, translatable("The digits in {cage_cells} add up to at least {totals}.")
    CELL_AT_LEAST = REASON, translatable("{cells} is at least {totals}.")
    AT_MOST = REASON, translatable("The digits in {cage_cells} add up to at most {totals}.")
    CELL_AT_MOST = REASON, translatable("{cells} is at most {totals}.")
    LEFT_OVER = CONCLUSION, translatable("That leaves {totals} for the rest.")
    INDIVISIBLE = FOLLOW_UP, translatable("But {number} cannot be divided by {totals}.")
    SO_CELL_IS = CONCLUSION, translatable("So {cells} must be {totals}.")
    SO_SUM = CONCLUSION, translatable("So the digits in {cage_cells} must add up to {totals}.")
    SO_PRODUCT = (
        CONCLUSION,
        translatable("So the digits in {cage_cells} must multiply to {totals}."),
    )
    SO_AT_LEAST = CONCLUSION, translatable("That leaves at least {totals} for {cage_cells}.")
    SO_AT_MOST = CONCLUSION, translatable("That leaves at most {totals} for {cage_cells}.")
    ODD_DIFFERENCE = (
        REASON,
        translatable("In {places}, one digit is odd and one is even, so the sum is odd."),
    )
    EVEN_DIFFERENCE = (
        REASON,
        translatable("In {places}, the digits are both odd or both even, so the sum is even."),
    )
    ODD = (
        REASON,
        translatable("The digits in {cage_cells} add up to {totals}: always an odd number."),
    )
    CELL_ODD = REASON, translatable("{cells} is {totals}, so it is odd.")
    EVEN = (
        REASON,
        translatable("The digits in {cage_cells} add up to {totals}: always an even number."),
    )
    CELL_EVEN = REASON, translatable("{cells} is {totals}, so it is even.")
    ODD_TOGETHER = FOLLOW_UP, translatable("Added together, those give an odd number.")
    EVEN_TOGETHER = FOLLOW_UP, translatable("Added together, those give an even number.")
    SO_ODD = (
        CONCLUSION,
        translatable("To reach {totals}, the digits in {cage_cells} must have an odd sum."),
    )
    SO_CELL_ODD = CONCLUSION, translatable("To reach {totals}, {cells} must be odd.")
    SO_EVEN = (
        CONCLUSION,
        translatable("To reach {totals}, the digits in {cage_cells} must have an even sum."),
    )
    SO_CELL_EVEN = CONCLUSION, translatable("To reach {totals}, {cells} must be even.")

    # Supposing, and trial and error
    SUPPOSE_DIGIT = CASE, translatable("Suppose {cell} is {digits}.")
    SUPPOSE_WAY = REASON, translatable("Suppose cage {cage} is {ways}.")
    DIGIT_FAILS = REASON, translatable("The grid cannot be finished if {cell} is {digit}.")
    WAY_FAILS = REASON, translatable("The grid cannot be finished if cage {cage} is {ways}.")
    ONE_CASE = (
        REASON,
        translatable("There is no short reason here, so we go on until something fails."),
    )
    CASES = (
        REASON,
        translatable("There is no short reason here, so we try {number} cases, one by one."),
    )
    TRY = REASON, translatable("Try {placed}.")
    ALL_FAIL = CONCLUSION, translatable("There are {number} cases from here, and all of them fail.")
    CAGE_FAILS = CONCLUSION, translatable("In the end, there is no way to finish cage {cage}.")
    HOUSE_LACKS = CONCLUSION, translatable("In the end, there is no place for {digit} in {house}.")
    HOUSE_REPEATS = CONCLUSION, translatable("In the end, {digit} is in {house} twice.")
    SEVERAL_SOLUTIONS = (
        REASON,
        translatable("This puzzle has several solutions, so logic cannot choose."),
    )
    TOO_HARD = REASON, translatable("The tutor cannot find a reason here, even by trial and error.")
    REVEALED = CONCLUSION, translatable("The grid can be finished with {placed}.")

    # Why not, and mistakes
    WHY_NOT = REASON, translatable("Why not {digit} in {cell}?")
    NO_SHORT_REASON = REASON, translatable("There is no short reason against {digit} in {cell}.")
    RIGHT_OR_WRONG = FOLLOW_UP, translatable("It may be right, or it may be wrong.")
    LOOK_AT_DIGITS = REASON, translatable("Look at cage {cage}: a digit there is wrong.")
    IS_WRONG = REASON, translatable("The {digit} in {cell} is wrong.")
    WRONG_BUT_LONG = (
        FOLLOW_UP,
        translatable("There is no short reason, but the grid cannot be finished with it."),
    )
    ALSO_WRONG = FOLLOW_UP, translatable("What you wrote in {cells} is wrong too, so ignore it.")
    LOOK_AT_MARKS = (
        REASON,
        translatable("Look at the marks in {cell}: they leave out the right digit."),
    )
    MARKS_ARE_WRONG = REASON, translatable("None of the marks in {cell} can be right.")
    MARK_AGAIN = (
        CONCLUSION,
        translatable("So rub out the marks in {cell}, and mark the other digits."),
    )
    LOOK_AT_SETS = (
        REASON,
        translatable("Look at cage {cage}: you crossed out the right way to fill it."),
    )
    CROSSED_WRONGLY = (
        CONCLUSION,
        translatable("Cage {cage} needs {ways}, which you have crossed out."),
    )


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

"""The dialog for a new KenKen or killer sudoku."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any, ClassVar

from textual import on
from textual.binding import BindingType

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.recipe import (
    ALL_OPERATORS,
    DEFAULT_OPERATORS,
    MAX_SIZE,
    MIN_SIZE,
    Recipe,
)
from kenken_tui.core.kenken.variant import KILLER_BOXES, NAMED_DIGITS, read_values
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.level import Level
from kenken_tui.core.text import join_words
from kenken_tui.storage.settings import Settings
from kenken_tui.ui.bindings import bind, digit_keys
from kenken_tui.ui.dialogs import CANCEL, Prompt
from kenken_tui.ui.forms import ON_OFF, Choices, Field, Form

_SIZES = range(MIN_SIZE, MAX_SIZE + 1)
_LEVELS = {
    Level.EASY: translatable(
        "Needs only the digits that a cage allows, and the last digit or cell left."
    ),
    Level.NORMAL: translatable(
        "Needs a cage's fillings tried against what its cells can still hold."
    ),
    Level.HARD: translatable(
        "Needs pairs, and digits that a cage must put in a row, column or box."
    ),
    Level.EXPERT: translatable(
        "Needs triples, X-wings, parity, and sums and products of whole lines."
    ),
    Level.FIENDISH: translatable(
        "Needs cages fitted together in a line, wide sums, or a short “what if”."
    ),
}
_OPERATORS = {
    "+": translatable("Add +"),
    "-": translatable("Subtract −"),
    "*": translatable("Multiply ×"),
    "/": translatable("Divide /"),
}
_UNUSUAL = ALL_OPERATORS.removeprefix(DEFAULT_OPERATORS)
_MORE_SIGNS = {
    "".join(signs): "".join(signs) or translatable("none")
    for count in range(len(_UNUSUAL) + 1)
    for signs in combinations(_UNUSUAL, count)
}
DIGIT_LIST = "list"
_DIGITS = {
    "": translatable("usual"),
    "from-zero": translatable("from 0"),
    translatable("primes"): translatable("primes"),
    "fibonacci": translatable("Fibonacci"),
    DIGIT_LIST: translatable("list"),
}


class NewPuzzleDialog(Form[Recipe]):
    """It opens with the last choices, and remembers those that it gives as a recipe."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *digit_keys("3456789", "size"),
        bind("enter", "print", "Next", show=True),
        bind("enter", "accept", "Play", show=True),
        CANCEL,
    ]

    def __init__(self, last: Settings, *, is_for_printing: bool = False) -> None:
        values = _values(last)
        title = (
            tr("Print a pack: the first puzzle")
            if is_for_printing
            else tr("New KenKen or killer sudoku")
        )
        super().__init__(title, _fields(values), values)
        self._is_for_printing = is_for_printing
        self._last_list = last.kenken_digits if values["digits"] == DIGIT_LIST else ""

    @on(Choices.Changed)
    def _update_fields(self) -> None:
        self.choices.fields = _fields(self.values)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "print" or self._is_for_printing

    def action_print(self) -> None:
        self.action_accept()

    def action_size(self, size: int) -> None:
        self.choices.action_pick(0, _SIZES.index(size))

    def action_accept(self) -> None:
        if self.values["digits"] == DIGIT_LIST:
            question = tr(
                "Whole numbers, such as -2,-1,0,1,2. Their count is the size of the grid."
            )
            prompt = Prompt(tr("Digits"), question, self._recipe_with_list, self._last_list)
            self.app.open_dialog(prompt, self._remember_and_give)
            return
        try:
            recipe = self._recipe(self.values["size"], self.values["digits"])
        except GameError as error:
            self.app.show_error(error)
        else:
            self._remember_and_give(recipe)

    def _recipe_with_list(self, text: str) -> Recipe:
        return self._recipe(len(read_values(text, self.values["size"])), text)

    def _recipe(self, size: int, digits: str) -> Recipe:
        values = self.values
        level, no_singles = values["level"], not values["singles"]
        if values["killer"]:
            return Recipe(size, level, no_singles=no_singles, digits=digits, killer=True)
        return Recipe(size, level, self._operators, values["hide"], no_singles, digits)

    @property
    def _operators(self) -> str:
        return "".join(filter(self.values.get, _OPERATORS)) + str(self.values["more"])

    def _remember_and_give(self, recipe: Recipe) -> None:
        """A killer leaves the choice of operators as it was, for the next KenKen."""
        self.app.change_settings(
            kenken_size=recipe.size,
            kenken_level=recipe.level.value,
            kenken_operators=self._operators,
            kenken_hide_operators=self.values["hide"],
            kenken_no_singles=recipe.no_singles,
            kenken_killer=recipe.killer,
            kenken_digits=recipe.digits,
        )
        self.dismiss(recipe)


def _values(last: Settings) -> dict[str, Any]:
    operators, digits = last.kenken_operators, last.kenken_digits
    return {
        "size": last.kenken_size if last.kenken_size in _SIZES else Recipe.size,
        "level": Level(last.kenken_level) if last.kenken_level in list(Level) else Recipe.level,
        **{sign: sign in operators for sign in _OPERATORS},
        "hide": last.kenken_hide_operators,
        "singles": not last.kenken_no_singles,
        "killer": last.kenken_killer,
        "digits": digits if digits in _DIGITS else DIGIT_LIST,
        "more": "".join(sign for sign in _UNUSUAL if sign in operators),
    }


def _fields(values: Mapping[str, Any]) -> list[Field]:
    """For a killer, the rows about operators show what it has, and cannot be changed."""
    fields = list(_kenken_fields(values["size"]))
    if not values["killer"]:
        return fields
    fixed = dict.fromkeys([*_OPERATORS, "hide"], translatable("off")) | {
        "+": translatable("on"),
        "more": translatable("none"),
    }
    note = translatable("A killer sudoku has sums only. To change this, set Game to KenKen.")
    return [
        replace(it, options={values[it.name]: fixed[it.name]}, notes=note)
        if it.name in fixed
        else it
        for it in fields
    ]


def _kenken_fields(size: int) -> Iterator[Field]:
    sizes = {it: str(it) for it in _SIZES}
    yield Field(
        "size",
        translatable("Size"),
        sizes,
        translatable("The grid has this many rows, columns and digits."),
    )
    yield Field("level", translatable("Level"), {level: level.label for level in Level}, _LEVELS)
    for sign, name in _OPERATORS.items():
        yield Field(sign, name, ON_OFF, translatable("Whether clues may use this operator."))
    yield Field(
        "hide",
        translatable("Hide signs"),
        ON_OFF,
        translatable("When on, clues show ? and you work out each operator."),
    )
    yield Field(
        "singles",
        translatable("Singles"),
        ON_OFF,
        translatable("When off, there are no one-cell cages."),
    )
    yield game_field()
    yield digits_field(size)
    signs = join_words(f"{it} ({tr(Operator(it).rule.name)})" for it in _UNUSUAL)
    yield Field(
        "more",
        translatable("More signs"),
        _MORE_SIGNS,
        tr("Clues may also use {signs}.", signs=signs),
    )


def game_field() -> Field:
    notes = {
        False: translatable("No digit repeats in a row or column, and each cage makes its clue."),
        True: tr(
            "Sums only, with sudoku's boxes and no repeats in a cage. Sizes {sizes}.",
            sizes=join_words(KILLER_BOXES),
        ),
    }
    return Field(
        "killer",
        translatable("Game"),
        {False: "KenKen", True: translatable("killer sudoku")},
        notes,
    )


def digits_field(size: int) -> Field:
    notes = {
        it: tr("The grid holds {digits}.", digits=join_words(read_values(it, size)))
        for it in ("", *NAMED_DIGITS)
    }
    return Field(
        "digits",
        tr("Digits"),
        _DIGITS,
        notes | {DIGIT_LIST: translatable("Enter asks for your own digits.")},
    )

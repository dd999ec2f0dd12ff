"""The dialog for a new KenKen."""

from typing import ClassVar

from textual.binding import BindingType

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.recipe import DEFAULT_OPERATORS, MAX_SIZE, MIN_SIZE, Recipe
from kenken_tui.core.level import Level
from kenken_tui.ui.bindings import digit_keys, key
from kenken_tui.ui.dialogs import CANCEL
from kenken_tui.ui.forms import ON_OFF, Field, Form

_SIZES = range(MIN_SIZE, MAX_SIZE + 1)
_LEVELS = {
    Level.EASY: "Needs only the digits that a cage allows, and the last digit or cell left.",
    Level.NORMAL: "Needs a cage's fillings tried against what its cells can still hold.",
    Level.HARD: "Needs pairs, and digits that a cage must put in a row or column.",
    Level.EXPERT: "Needs triples, X-wings, parity, and sums and products of whole lines.",
    Level.FIENDISH: "Needs a short chain of “suppose this, then that fails”.",
}
_OPERATORS = {"+": "Add +", "-": "Subtract -", "*": "Multiply x", "/": "Divide /"}
_FIELDS = (
    Field(
        "size",
        "Size",
        {size: str(size) for size in _SIZES},
        "The grid has this many rows, columns and digits.",
    ),
    Field("level", "Level", {level: level.value for level in Level}, _LEVELS),
    *(
        Field(sign, name, ON_OFF, "Whether clues may use this operator.")
        for sign, name in _OPERATORS.items()
    ),
    Field("hide", "Hide signs", ON_OFF, "When on, clues show ? and you work out each operator."),
    Field("singles", "Singles", ON_OFF, "When off, there are no one-cell cages."),
)


class NewPuzzleDialog(Form[Recipe]):
    """It opens with the last recipe, and gives the one that is chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *digit_keys("3456789", "size"),
        key("enter", "accept", "Play", footer=True),
        CANCEL,
    ]

    def __init__(self, last: Recipe) -> None:
        values = {
            "size": last.size,
            "level": last.level,
            "hide": last.hide_operators,
            "singles": not last.no_singles,
            **{sign: sign in last.operators for sign in _OPERATORS},
        }
        super().__init__("New KenKen", _FIELDS, values)

    def action_size(self, size: int) -> None:
        self.choices.action_pick(0, _SIZES.index(size))

    def action_accept(self) -> None:
        values = self.values
        operators = "".join(sign for sign in DEFAULT_OPERATORS if values[sign])
        try:
            recipe = Recipe(
                values["size"], values["level"], operators, values["hide"], not values["singles"]
            )
        except CannotMakeError as error:
            self.app.show_error(error)
        else:
            self.dismiss(recipe)

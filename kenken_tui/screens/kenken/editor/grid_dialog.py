"""The dialog for a drawing's size and rules."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input, Static

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.puzzle import MAX_SIZE
from kenken_tui.core.kenken.record_tags import digits_text
from kenken_tui.core.kenken.variant import NAMED_DIGITS, Variant, read_values
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.screens.kenken.new_puzzle_dialog import DIGIT_LIST, digits_field, game_field
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import CANCEL, Prompt, TextInput
from kenken_tui.ui.forms import ON_OFF, Choices, Field, Form

_Box = tuple[int, int]

_SIZES = {str(size): size for size in range(1, MAX_SIZE + 1)}
_REPEATS = Field(
    "repeats",
    translatable("Repeats"),
    ON_OFF,
    {
        True: translatable("A cage may hold a digit twice."),
        False: translatable("No digit repeats in a cage."),
    },
)


class GridDialog(Form[Variant]):
    """Opens with the present rules, and gives those that are chosen, at the size that is typed.

    "Game" is a short way to set both the boxes and the repeats.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "accept", "OK", show=True, priority=True),
        CANCEL,
    ]

    def __init__(self, present: Variant) -> None:
        self._present, self._size_input = present, TextInput(str(present.size), selected=True)
        self._grid_size = present.size
        self._wants_boxes = present.box is not None
        """It outlasts a size that has no boxes, such as the 1 on the way to 12."""
        digits = digits_text(present.values)
        values = {
            "killer": present.is_killer,
            "digits": digits if digits in ("", *NAMED_DIGITS) else DIGIT_LIST,
            "box": present.box,
            "repeats": present.repeats,
        }
        super().__init__(
            tr("Size and rules"), self._fields(), values, (tr("Size"), self._size_input)
        )
        self._shown = values

    def compose_body(self) -> ComposeResult:
        yield Static(
            tr("How many cells are in a row? Unusual rules are below.") + "\n", markup=False
        )
        yield from super().compose_body()

    def _fields(self) -> list[Field]:
        size, boxes = self._grid_size, box_shapes(self._grid_size)
        options = {
            box: f"{box[0]}x{box[1]}" if box else translatable("none")
            for box in [None, *sorted(boxes)]
        }
        note = tr("Rows by columns. Each box holds every digit.") if boxes else no_boxes_at(size)
        return [
            game_field(),
            digits_field(size),
            Field("box", translatable("Boxes"), options, note),
            _REPEATS,
        ]

    @on(Input.Changed)
    def _follow_size(self) -> None:
        self._grid_size = self._typed_size() or self._grid_size
        self._show_rules()

    @on(Choices.Changed)
    def _follow_choice(self) -> None:
        values = self.values
        if values["killer"] != self._shown["killer"]:
            self._wants_boxes = values["killer"]
            self.choices.values = {**values, "repeats": not values["killer"]}
        elif values["box"] != self._shown["box"]:
            self._wants_boxes = values["box"] is not None
        self._show_rules()

    def _show_rules(self) -> None:
        """Make the rows agree with each other and with the size."""
        values = dict(self.values)
        boxes = box_shapes(self._grid_size) if self._wants_boxes else []
        if values["box"] not in boxes:
            values["box"] = next(iter(boxes), None)
        values["killer"] = self._wants_boxes and not values["repeats"]
        self.choices.fields = self._fields()
        self.choices.values = self._shown = values

    def _typed_size(self) -> int | None:
        rows = self._size_input.value.lower().partition("x")[0].strip()
        return _SIZES.get(rows) if rows else self._present.size

    def action_accept(self) -> None:
        if not self._typed_size():
            self.app.show_error(
                GameError(tr("For the size, type a number from 1 to {most}", most=MAX_SIZE))
            )
            return
        self._follow_size()
        if self._wants_boxes and not (self.values["box"] or self._present.box):
            self.app.show_error(GameError(no_boxes_at(self._grid_size)))
            return
        if self.values["digits"] == DIGIT_LIST:
            question = tr_count(
                "{count} whole number. It may be negative.",
                "{count} whole numbers, with commas. They may be negative.",
                self._grid_size,
            )
            present = ",".join(map(str, self._present.values[: self._grid_size]))
            prompt = Prompt(tr("Digits"), question, self._variant, present, selected=True)
            self.app.open_dialog(prompt, self.dismiss)
            return
        try:
            self.dismiss(self._variant(self.values["digits"]))
        except GameError as error:
            self.app.show_error(error)

    def _variant(self, digits: str) -> Variant:
        size, values = self._grid_size, read_values(digits, self._grid_size)
        if len(values) != size:
            raise GameError(
                tr_count(
                    "Size {count} needs {count} digit, not {given}",
                    "Size {count} needs {count} digits, not {given}",
                    size,
                    given=len(values),
                )
            )
        return Variant(values, self.values["box"], self.values["repeats"])


def box_shapes(size: int) -> list[_Box]:
    """The usual shape first: as square as can be, and wider than it is high."""
    boxes = [(rows, size // rows) for rows in range(2, size) if size % rows == 0]
    return sorted(boxes, key=sum)


def no_boxes_at(size: int) -> str:
    return tr("A {size}x{size} grid cannot have boxes.", size=size)

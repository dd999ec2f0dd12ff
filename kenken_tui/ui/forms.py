"""Forms: dialogs whose rows are each a choice between a few options."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.widgets import Label

from kenken_tui.core.language import tr, translatable
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.dialogs import QUIT, Dialog, TextInput
from kenken_tui.ui.text import ACCENT, CHOSEN, MUTED, STRONG, clickable, styled

T = TypeVar("T")

ON_OFF = {True: translatable("on"), False: translatable("off")}

_LINES_OF_BOX, _LINES_OF_NOTE = 6, 3


@dataclass(frozen=True)
class Field:
    """One row of a form. Its words are translated as it is drawn."""

    name: str
    label: str
    options: Mapping[Any, str]
    """Each value, and the word for it."""
    notes: Mapping[Any, str] | str = ""
    """What the field means, or what each of its values does."""
    indent: int = 0

    @property
    def shown_label(self) -> str:
        return " " * self.indent + tr(self.label)


class Choices(Canvas, can_focus=True):
    """The rows of a form, with a note on the current one under them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right,l,space", "step(1)", "Change", show=True, key_display="←→"),
        bind("left,h", "step(-1)"),
    ]

    fields: var[Sequence[Field]] = var(())
    values: var[Mapping[str, Any]] = var({})
    row = var(0)

    class Changed(Message):
        """The player has changed a value."""

    def __init__(self, fields: Sequence[Field], values: Mapping[str, Any]) -> None:
        super().__init__(self._paint_rows)
        self.fields, self.values = fields, values

    @property
    def label_width(self) -> int:
        return max(len(field.shown_label) for field in self.fields) + 3

    def on_mount(self) -> None:
        for name in ("fields", "values", "row", "has_focus"):
            self.watch(self, name, self.redraw, init=False)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(len(self.fields) + _LINES_OF_NOTE, viewport.height - _LINES_OF_BOX)

    def action_step(self, step: int) -> None:
        field = self.fields[self.row]
        options, value = list(field.options), self.values[field.name]
        place = options.index(value) + step if value in options else 0
        self.action_pick(self.row, place % len(options))

    def action_pick(self, row: int, place: int) -> None:
        field = self.fields[row]
        self.row, self.values = row, {**self.values, field.name: list(field.options)[place]}
        self.post_message(self.Changed())

    def _paint_rows(self, room: Size) -> list[TextOrStrips]:
        rows = [self._fitted_row(row, field, room.width) for row, field in enumerate(self.fields)]
        shown = room.height - _LINES_OF_NOTE
        first = max(0, self.row + 1 - shown)
        more = f"  ↓ {tr('more')}" if first + shown < len(rows) else ""
        return [*rows[first : first + shown], styled(more, MUTED), styled(tr(self._note()), MUTED)]

    def _fitted_row(self, row: int, field: Field, width: int) -> Content:
        """If its options do not all fit, those before the chosen one make way."""
        label, *options = self._row(row, field)
        values, value = list(field.options), self.values[field.name]
        chosen = values.index(value) if value in values else 0
        for first in range(chosen + 1):
            start = label + "…" if first else label
            if Content().join([start, *options[first : chosen + 1]]).cell_length <= width:
                break
        line = Content().join([start, *options[first:]])
        is_cut = bool(line.plain[width:].strip()) and line.plain[width - 1 : width] != "]"
        return line.truncate(width, ellipsis=is_cut)

    def _row(self, row: int, field: Field) -> Iterator[Content]:
        is_current = self.has_focus and row == self.row
        label = f"{'›' if is_current else ' '} {field.shown_label}".ljust(self.label_width)
        yield styled(label, ACCENT if is_current else MUTED)
        for place, (value, word) in enumerate(field.options.items()):
            if value == self.values[field.name]:
                option = styled(f"[{tr(word)}]", CHOSEN if is_current else STRONG)
            else:
                option = styled(f" {tr(word)} ", MUTED)
            yield clickable(option, f"pick({row}, {place})")

    def _note(self) -> str:
        if not self.has_focus or self.row >= len(self.fields):
            return ""
        field = self.fields[self.row]
        notes = field.notes
        return notes if isinstance(notes, str) else notes.get(self.values[field.name], "")


class Form(Dialog[T]):
    """Rows of choices, under a line of text if `text_input` is given with its label."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down,j,tab", "move_row(1)", "Row", show=True, key_display="↑↓"),
        bind("up,k,shift+tab", "move_row(-1)"),
        QUIT,
    ]

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        values: Mapping[str, Any],
        text_input: tuple[str, TextInput] | None = None,
    ) -> None:
        super().__init__(title)
        self.choices = Choices(fields, values)
        self._text_row = text_input

    @property
    def values(self) -> Mapping[str, Any]:
        return self.choices.values

    def compose_body(self) -> ComposeResult:
        if self._text_row:
            name, text_input = self._text_row
            label = Label(Content(f"  {name} ".ljust(self.choices.label_width)))
            yield HorizontalGroup(label, text_input, id="text-row")
        yield self.choices

    @on(Choices.Changed)
    def _focus_choices(self) -> None:
        self.set_focus(self.choices)

    def action_move_row(self, step: int) -> None:
        """The line of text counts as row -1, and the rows wrap round."""
        first = -1 if self._text_row else 0
        current = self.choices.row if self.focused is self.choices else first
        row = (current + step - first) % (len(self.choices.fields) - first) + first
        if self._text_row and row == first:
            self.set_focus(self._text_row[1])
        else:
            self.choices.row = row
            self.set_focus(self.choices)

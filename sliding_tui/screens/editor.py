"""The pattern editor, where the player paints a pattern and keeps it in the gallery."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding import painting
from kenken_tui.core.sliding.dealer import NamedPattern, make_recipe
from kenken_tui.core.sliding.notation.designs import (
    UNTITLED,
    design_name,
    read_design,
    well_named,
    write_design,
)
from kenken_tui.core.sliding.pattern_labels import pattern_label
from kenken_tui.core.sliding.puzzle import (
    COLOR_NAMES,
    GAP,
    MAX_SIDE,
    check_pattern_size,
    size_name,
    size_of,
)
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import arrows, bind, digit_keys, remappable, shifted_arrows
from kenken_tui.ui.board import NARROWEST_SIDEBAR, BoardImage
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import CANCEL, Confirm, Prompt
from kenken_tui.ui.draft import Draft, DraftCodec
from kenken_tui.ui.editor_screen import EditorBoard, EditorScreen
from kenken_tui.ui.forms import Field, Form
from kenken_tui.ui.keymap import key_for
from kenken_tui.ui.share_dialog import ShareDialog
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, KeyHint, clickable, key_hint, styled
from kenken_tui.ui.theme import readable_on
from sliding_tui.screens.painter import Overlay, paint_board
from sliding_tui.screens.tiles import Emphasis, TileSet

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

DRAFT_CODEC = DraftCodec(
    Kind.SLIDING,
    NamedPattern(UNTITLED, painting.blank((4, 4))),
    is_blank=lambda pattern: pattern.tiles == painting.blank(size_of(pattern.tiles)),
    size=lambda pattern: size_name(size_of(pattern.tiles)),
    write=write_design,
    read=lambda line: read_design(str(line)),
)

_HOW_TO_PAINT = translatable(
    "A digit paints the tile in that colour. With the mouse, click or drag."
)
_BUTTONS = (KeyHint("Enter", translatable("Play"), "screen.play"),)
_OFFERS = (
    KeyHint("save", translatable("Save"), "screen.save"),
    KeyHint("new", translatable("New"), "screen.new"),
    KeyHint("menu", translatable("Size, share and more"), "app.command_palette"),
)
_SIDES = {side: str(side) for side in range(1, MAX_SIDE)}
_SIZE_NOTE = translatable("The board will be a row and a column larger, and 5x5 at least.")


class PatternBoard(EditorBoard[NamedPattern]):
    """Paints a pattern's tiles, by keys or with the mouse."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *arrows("move_cursor", "Move", "Move the cursor"),
        *digit_keys("12345678", "paint_with", "Colour", "Paint in that colour"),
        bind("space", "paint", "Paint", "Paint in the last colour; or click, or drag", show=True),
        *shifted_arrows("stroke", "Stroke", "Move, painting as you go"),
        remappable("fill", "fill", "Fill", "Paint the whole patch under the cursor", show=True),
        remappable("mirror", "mirror", "Mirror", "Paint left and right alike, or stop", show=True),
        bind("0", "place_gap", "Gap", "The gap must end here"),
    ]

    color = var(1)
    """The number of the colour that Space and the mouse paint in."""
    is_mirrored = var(False)

    def __init__(self, pattern: NamedPattern) -> None:
        super().__init__(pattern)
        self._before_drag = pattern

    def on_mount(self) -> None:
        self.redraw_on("color", "is_mirrored")

    def grid_size(self) -> tuple[int, int]:
        return size_of(self.drawing.tiles)

    def min_widths(self) -> tuple[int, int]:
        return 3 * self.grid_size()[1] + 3, NARROWEST_SIDEBAR + 2

    def draw(self, room: Size) -> BoardImage:
        palette = self.app.palette
        overlay = Overlay({self.cursor: Emphasis(palette.accent, "[", "]")})
        image = paint_board(self.drawing.tiles, TileSet(palette), room, overlay)
        return image._replace(keep_in_view=[self.cursor])

    def cell_hovered(self, cell: Cell) -> None:
        self.cursor = cell

    def cell_clicked(self, cell: Cell, *, is_double: bool, has_modifier: bool) -> None:
        self.cursor = cell
        self.action_paint()

    def cell_dragged(self, cell: Cell, *, start: Cell | None, has_modifier: bool) -> None:
        """A whole drag is one undo step."""
        self.cursor = cell
        if start:
            self._before_drag = self.drawing
        amends = self.drawing != self._before_drag
        self._paint_cells([cell, start or cell], self.color, amends=amends)

    def action_move_cursor(self, rows: int, columns: int) -> None:
        self.cursor = self.beside_cursor(rows, columns)

    def action_choose_color(self, color: int) -> None:
        self.color = color

    def action_paint_with(self, color: int) -> None:
        self.color = color
        self.action_paint()

    def action_paint(self) -> None:
        self._paint_cells([self.cursor], self.color)

    def action_place_gap(self) -> None:
        self._paint_cells([self.cursor], GAP)

    def action_stroke(self, rows: int, columns: int) -> None:
        start = self.cursor
        self.action_move_cursor(rows, columns)
        self._paint_cells([start, self.cursor], self.color)

    def action_fill(self) -> None:
        self._paint_cells(painting.same_color_area(self.drawing.tiles, self.cursor), self.color)

    def action_mirror(self) -> None:
        self.is_mirrored = not self.is_mirrored

    def _paint_cells(self, cells: list[Cell], tile: int, *, amends: bool = False) -> None:
        tiles = self.drawing.tiles
        if self.is_mirrored:
            cells = painting.with_mirrors(tiles, cells)
        self.edit(replace(self.drawing, tiles=painting.painted(tiles, cells, tile)), amends=amends)


class PatternEditor(EditorScreen[NamedPattern]):
    """Shows the colours beside a `PatternBoard`, and plays, saves or shares its pattern."""

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("size", "size", "Size", "Change the rows and columns"),
        bind("enter", "play", "Play", "Play a deal for this pattern"),
        remappable("save", "save", "Save", "Name it, and keep it in your gallery"),
        remappable("share", "share", "Share", "Show it as one line, to share"),
        remappable("new", "new", "New", "Begin a blank pattern"),
        remappable("remove_pattern", "remove", "Remove", "Take it out of your gallery"),
    ]

    gallery_patterns: var[list[NamedPattern]] = var(list)
    """The player's own, and those that come with the game."""

    def __init__(
        self, app: "GameApp", gallery: PatternGallery, initial: NamedPattern | None
    ) -> None:
        draft = Draft(app.games, app.settings.name, DRAFT_CODEC, initial and well_named(initial))
        board = PatternBoard(draft.drawing)
        super().__init__(draft, board, _BUTTONS)
        self.board, self._gallery = board, gallery
        self.gallery_patterns = gallery.pictures()

    def on_mount(self) -> None:
        self.redraw_on("gallery_patterns")

    @property
    def _is_in_gallery(self) -> bool:
        return self.drawing in self.gallery_patterns

    @property
    def _pattern(self) -> NamedPattern:
        """The drawing, without its name if that belongs to another pattern in the gallery."""
        drawing = self.drawing
        is_taken = any(it.name == drawing.name and it != drawing for it in self.gallery_patterns)
        return replace(drawing, name=UNTITLED) if is_taken else drawing

    # Drawing

    def heading(self) -> tuple[Content, Content]:
        name, size = pattern_label(self._pattern.name), size_name(self.board.grid_size())
        title = Content.assemble((tr("Pattern editor"), ACCENT), (f"  {name}, {size}", MUTED))
        mirror = tr("mirror") + "   " if self.board.is_mirrored else ""
        state = tr("in the gallery") if self._is_in_gallery else tr("not in the gallery")
        return title, Content.assemble((mirror, STRONG), (state, MUTED))

    def status(self) -> Content:
        return styled(tr(_HOW_TO_PAINT), MUTED)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [tr(_HOW_TO_PAINT), ""]

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        tile_set = TileSet(self.app.palette)
        text: list[TextOrStrips] = [styled(tr("Colours"), STRONG)]
        for number, name in enumerate(COLOR_NAMES, 1):
            color, letter, (texture, ink), *_ = tile_set.face(number)
            is_chosen = number == self.board.color
            line = Content.assemble(
                (f"{'›' if is_chosen else ' '} {number} ", ACCENT),
                (texture, f"{ink} on {color}"),
                (letter, f"bold {readable_on(color)} on {color}"),
                (texture, f"{ink} on {color}"),
                (f" {tr(name)}", STRONG if is_chosen else MUTED),
            )
            text.append(clickable(line, f"focused.choose_color({number})"))
        return [*text, "", *(key_hint(key, tr(label), action) for key, label, action in _OFFERS)]

    # Actions

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "remove" or self._gallery.named(self.drawing.name) is not None

    def action_play(self) -> None:
        if self._is_in_gallery:
            self.draft.finish()
        self.app.sliding.deal_for(self._pattern)

    def action_size(self) -> None:
        def resize(size: tuple[int, int]) -> None:
            self.change(replace(self.drawing, tiles=painting.resized(self.drawing.tiles, size)))

        self.app.open_dialog(PatternSizeDialog(*self.board.grid_size()), resize)

    def action_new(self) -> None:
        self.begin(NamedPattern(UNTITLED, painting.blank(self.board.grid_size())))

    def action_share(self) -> None:
        try:
            make_recipe(pattern=self._pattern)
        except GameError as error:  # Nobody could open it.
            self.app.show_error(error)
        else:
            line = write_design(self._pattern)
            self.app.open_dialog(ShareDialog(line, "sliding-tui", title=tr("Share this pattern")))

    def action_save(self) -> None:
        question = tr("What is it called?")
        if self._gallery.named(self.drawing.name):
            question += " " + tr("Enter alone replaces your {name}.", name=self.drawing.name)
        elif self._pattern.name != UNTITLED and not self._is_in_gallery:
            question += " " + tr("Enter alone calls it {name}.", name=self.drawing.name)
        prompt = Prompt(tr("Save to your gallery"), question, self._add_to_gallery)
        self.app.open_dialog(prompt, self._take_saved_name)

    def _add_to_gallery(self, text: str) -> NamedPattern:
        """Raises a `GameError` if the name is bad or taken, or no board can be dealt for it."""
        typed, gallery = text.strip(), self._gallery
        present = "" if self.drawing.name == UNTITLED else self.drawing.name
        pattern = replace(self.drawing, name=design_name(typed or present))
        if typed and gallery.named(pattern.name) not in (None, gallery.named(present)):
            raise GameError(tr("You already have {name}: choose another name", name=pattern.name))
        make_recipe(pattern=pattern)
        gallery.keep(pattern)
        return pattern

    def _take_saved_name(self, pattern: NamedPattern) -> None:
        self.gallery_patterns = self._gallery.pictures()
        self.change(pattern)
        self.draft.rename(pattern.name)
        self.draft.finish()
        note = tr("{name} is in your gallery. Enter plays it.", name=pattern.name)
        self.show_toast(note, ToastKind.SUCCESS)

    def action_remove(self) -> None:
        name = self.drawing.name

        def remove(_: bool) -> None:
            self._gallery.remove(name)
            self.gallery_patterns = self._gallery.pictures()
            key = key_for("save")
            self.notify(
                tr("{name} is out of your gallery. {key} puts it back.", name=name, key=key)
            )

        question = tr("Take {name} out of your gallery?", name=name)
        self.app.open_dialog(Confirm(tr("Remove it?"), question), remove)


class PatternSizeDialog(Form[tuple[int, int]]):
    """Gives a pattern's rows and columns."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter", "accept", "OK", show=True), CANCEL]

    def __init__(self, rows: int, columns: int) -> None:
        fields = (
            Field("rows", translatable("Rows"), _SIDES, _SIZE_NOTE),
            Field("columns", translatable("Columns"), _SIDES, _SIZE_NOTE),
        )
        super().__init__(tr("The pattern's size"), fields, {"rows": rows, "columns": columns})

    def action_accept(self) -> None:
        size = self.values["rows"], self.values["columns"]
        try:
            check_pattern_size(size)
        except GameError as error:
            self.app.show_error(error)
        else:
            self.dismiss(size)

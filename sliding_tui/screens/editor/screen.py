"""The pattern editor."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.errors import GameError
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding import painting, puzzle
from kenken_tui.core.sliding.dealer import NamedPattern, make_recipe
from kenken_tui.core.sliding.notation import designs
from kenken_tui.core.sliding.puzzle import size_name, size_of
from kenken_tui.shell.actions import Part
from kenken_tui.shell.dialogs.dialog import Confirm
from kenken_tui.shell.dialogs.entry import Prompt
from kenken_tui.shell.dialogs.share import ShareDialog
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.games.desk import NARROWEST_PANEL
from kenken_tui.shell.games.draft import Medium
from kenken_tui.shell.games.editor import Editor
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, key_and_label, styled
from kenken_tui.shell.widgets.board_view import Picture, Touch
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.toast import Tone
from kenken_tui.storage.gallery import PatternGallery
from sliding_tui.screens.board.painter import Overlay, board_picture
from sliding_tui.screens.board.sprites import Emphasis, TileSet
from sliding_tui.screens.editor import actions
from sliding_tui.screens.editor.brush import Brush
from sliding_tui.screens.editor.sizes import PatternSizeDialog

_BLANK = NamedPattern(designs.UNTITLED, painting.blank((4, 4)))
MEDIUM = Medium(
    Kind.SLIDING,
    _BLANK,
    is_blank=lambda design: design.tiles == painting.blank(size_of(design.tiles)),
    size=lambda design: size_name(size_of(design.tiles)),
    write=designs.write_design,
    read=lambda line: designs.read_design(str(line)),
)
_HOW = "A digit paints the tile in that colour. With the mouse, click or drag."


class PatternEditor(Editor[NamedPattern]):
    ACTIONS = actions.ACTIONS

    def __init__(
        self,
        app: BaseApp,
        album: PatternGallery,
        brought: NamedPattern | None,
        play: Callable[[NamedPattern], Awaitable[None]],
    ) -> None:
        brought = brought and designs.well_named(brought)
        super().__init__(app, MEDIUM, brought, [("Enter", "Play", "play"), ("^s", "Save", "save")])
        self._album, self._play = album, play
        self._pictures = album.pictures()
        self.brush = Brush(self)

    def own_parts(self) -> Sequence[Part]:
        return (self.brush,)

    def headings(self) -> tuple[Content, Content]:
        name, size = self._design.name, size_name(size_of(self.drawing.tiles))
        title = Content.assemble(("Pattern editor", KEY), (f"  {name}, {size}", MUTED))
        state = "in the gallery" if self.drawing in self._pictures else "not saved"
        mirror = styled("mirror   " * self.brush.is_mirrored, STRONG)
        return title, mirror + styled(state, MUTED)

    def status(self) -> Content:
        return styled(_HOW, MUTED)

    def rules(self, room: Size) -> list[Block]:
        return [_HOW, ""]

    def least_widths(self) -> tuple[int, int]:
        return 3 * size_of(self.drawing.tiles)[1] + 3, NARROWEST_PANEL + 2

    def draw(self, room: Size) -> Picture:
        palette, cursor = self.app.palette, self.brush.cursor
        overlay = Overlay({cursor: Emphasis(palette.accent, "[", "]")})
        picture = board_picture(self.drawing.tiles, TileSet(palette), room, overlay)
        return picture._replace(watched=[cursor])

    def describe(self, room: Size) -> list[Block]:
        keys = ("s", "Size", "size"), ("i", "Share", "share"), ("n", "New", "new")
        return [
            styled("Colours", STRONG),
            *self.brush.colors(),
            "",
            *(key_and_label(*each) for each in keys),
        ]

    def point(self, how: Touch) -> None:
        self.brush.point(how)

    def drawing_changed(self) -> None:
        self.brush.keep_inside()

    def allows(self, action: str) -> bool:
        return action != "remove" or self._album.named(self.drawing.name) is not None

    async def action_play(self) -> None:
        if self.drawing in self._pictures:
            self.draft.finish()
        await self._play(self._design)

    async def action_size(self) -> None:
        def resize(size: puzzle.Size) -> None:
            self.change(replace(self.drawing, tiles=painting.resized(self.drawing.tiles, size)))

        await self.app.open(PatternSizeDialog(size_of(self.drawing.tiles), resize))

    def action_new(self) -> None:
        self.begin(replace(_BLANK, tiles=painting.blank(size_of(self.drawing.tiles))))

    async def action_share(self) -> None:
        try:
            make_recipe(pattern=self._design)
        except GameError as error:  # Nobody could open it.
            self.complain(error)
            return
        line = designs.write_design(self._design)
        await self.app.open(ShareDialog(line, "sliding-tui", title="Share this pattern"))

    async def action_save(self) -> None:
        question = "What is it called?"
        if self._album.named(self.drawing.name):
            question += f" Enter alone replaces your {self.drawing.name}."
        elif self._design.name != designs.UNTITLED and self.drawing not in self._pictures:
            question += f" Enter alone calls it {self.drawing.name}."
        await self.app.open(Prompt("Save to your gallery", question, self._save))

    async def action_remove(self) -> None:
        name = self.drawing.name

        async def remove() -> None:
            self._album.remove(name)
            self._pictures = self._album.pictures()
            self.toast(f"{name} is out of your gallery. Ctrl+S puts it back.")
            self.redraw()

        await self.app.open(Confirm("Remove it?", f"Take {name} out of your gallery?", remove))

    @property
    def _design(self) -> NamedPattern:
        """The drawing, less a name that belongs to another picture."""
        drawing = self.drawing
        is_taken = any(each.name == drawing.name and each != drawing for each in self._pictures)
        return replace(drawing, name=designs.UNTITLED) if is_taken else drawing

    def _save(self, text: str) -> None:
        present = "" if self.drawing.name == designs.UNTITLED else self.drawing.name
        design = replace(self.drawing, name=designs.design_name(text.strip() or present))
        if text.strip() and self._album.named(design.name) not in (
            None,
            self._album.named(present),
        ):
            raise GameError(f"You already have {design.name}: choose another name")
        make_recipe(pattern=design)
        self._album.keep(design)
        self._pictures = self._album.pictures()
        self.change(design)
        self.draft.finish()
        self.toast(f"{design.name} is in your gallery. Enter plays it.", Tone.GOOD)

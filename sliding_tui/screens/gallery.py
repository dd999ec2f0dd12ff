"""The gallery as a menu, with stars on the pictures that have been collected."""

from functools import partial

from textual.geometry import Size

from kenken_tui.core.language import tr
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.levels import star_line
from kenken_tui.core.sliding.pattern_labels import pattern_label
from kenken_tui.storage.files.assets import bundled_patterns
from kenken_tui.storage.files.opening import PuzzlesToOpen
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.menus import MenuItem
from kenken_tui.ui.text import MUTED, styled
from kenken_tui.ui.theme import Palette
from sliding_tui.screens.painter import paint_thumbnail
from sliding_tui.screens.tiles import TileSet


class DesignYourOwn:
    """The value of the item that opens the pattern editor."""


def gallery_items(
    gallery: PatternGallery, palette: Palette
) -> list[MenuItem[PuzzlesToOpen | DesignYourOwn]]:
    def item(pattern: NamedPattern) -> MenuItem[PuzzlesToOpen]:
        stars = gallery.stars(pattern.tiles)
        name = pattern_label(pattern.name)
        label = f"{name:14} {star_line(stars)}" if stars else name
        preview = partial(_preview, pattern, stars, palette)
        return MenuItem(label, PuzzlesToOpen(Kind.SLIDING, pattern=pattern), preview)

    items: list[MenuItem[PuzzlesToOpen | DesignYourOwn]] = []
    if own := gallery.own():
        items += [MenuItem(tr("Your own")), *map(item, own)]
    pictures = bundled_patterns()
    collected = len(pictures) - len(gallery.uncollected())
    heading = tr("Gallery: {done} of {all} collected", done=collected, all=len(pictures))
    items += [MenuItem(heading), *map(item, pictures)]
    return [*items, MenuItem(tr("Design your own…"), DesignYourOwn())]


def _preview(pattern: NamedPattern, stars: int, palette: Palette, room: Size) -> list[TextOrStrips]:
    picture = paint_thumbnail(pattern.tiles, TileSet(palette), room - (0, 1))
    return [picture, styled(tr("Collected") if stars else tr("Build it to collect it"), MUTED)]

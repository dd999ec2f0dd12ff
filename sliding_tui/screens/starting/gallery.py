"""The gallery as a menu, with the pictures that have been collected marked."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Size

from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.levels import star_line
from kenken_tui.shell.look.palette import Palette
from kenken_tui.shell.look.words import MUTED, styled
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.menu import Item
from kenken_tui.storage.files.assets import bundled_patterns
from kenken_tui.storage.gallery import PatternGallery
from sliding_tui.screens.board.painter import small_picture
from sliding_tui.screens.board.sprites import TileSet


def gallery_items(
    album: PatternGallery,
    palette: Palette,
    choose: Callable[[NamedPattern], object],
    design: Callable[[], object],
) -> list[Item]:
    def item(pattern: NamedPattern) -> Item:
        stars = album.stars(pattern.tiles)
        label = f"{pattern.name:14} {star_line(stars)}" if stars else pattern.name
        return Item(label, partial(choose, pattern), partial(_preview, pattern, stars, palette))

    pictures = bundled_patterns()
    collected = len(pictures) - len(album.uncollected())
    own = [Item("Your own"), *map(item, album.own())]
    new = Item("Design your own…", design)
    heading = Item(f"Gallery: {collected} of {len(pictures)} collected")
    return [*(own if own[1:] else ()), heading, *map(item, pictures), new]


def _preview(pattern: NamedPattern, stars: int, palette: Palette, room: Size) -> list[Block]:
    picture = small_picture(pattern.tiles, TileSet(palette), room - (0, 1))
    return [picture, styled("Collected" if stars else "Build it to collect it", MUTED)]

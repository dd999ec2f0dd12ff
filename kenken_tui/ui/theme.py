"""The colours of each theme. Tests check their contrast ratios."""

from functools import cache, lru_cache
from typing import NamedTuple

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

BLACK, WHITE = "#000000", "#ffffff"
PLACE_COLORS = 5
"""How many colours every palette has in `places`."""


class Texture(NamedTuple):
    """A character that covers a sliding tile, where its colour alone would not tell it apart."""

    character: str = " "
    color: str = BLACK


PLAIN = Texture()


class Palette(NamedTuple):
    """`accent`, `error`, `hint` and `win` are text colours, and also backgrounds."""

    name: str
    dark: bool
    background: str
    surface: str
    text: str
    muted: str
    faint: str
    rule: str
    """The lines between the cells of one cage."""
    wall: str
    clue: str
    accent: str
    error: str
    hint: str
    win: str
    hint_background: str
    places: tuple[str, ...]
    """Behind the names in a KenKen hint, and behind the cells that they stand for."""
    cursor: str
    """Behind the cursor's cell. If it is the accent, that cell is in reverse video."""
    selection: str
    """Behind the selected cells."""
    tints: tuple[str, ...]
    """The backgrounds of cages. Six are enough for no two neighbouring cages to match."""
    box_shade: str
    """The background of every other box, in a puzzle that has boxes."""
    sliding_board: str
    sliding_path: str
    """Behind the tiles that would slide."""
    tiles: tuple[str, ...] = (
        *("#d1232a", "#2fc48d", "#2a62e0", "#ffe94d"),
        *("#f5850f", "#fbf7ee", "#7a2a86", "#7ccbff"),
    )
    """In the order RGBYOWPC. They differ in lightness too, for the colour-blind."""
    tile_textures: tuple[Texture, ...] = (PLAIN,) * 8
    has_color: bool = True

    def theme(self) -> Theme:
        variables = {
            "muted": self.muted,
            "faint": self.faint,
            "hint": self.hint,
            **{f"place-{number}": color for number, color in enumerate(self.places)},
            "block-cursor-foreground": self.background,
            "footer-key-foreground": self.accent,
        }
        return Theme(
            self.name,
            primary=self.accent,
            accent=self.accent,
            error=self.error,
            success=self.win,
            foreground=self.text,
            background=self.background,
            surface=self.surface,
            panel=self.surface,
            dark=self.dark,
            variables=variables,
        )


DARK = Palette(
    "dark",
    dark=True,
    background="#12151c",
    surface="#1e2330",
    text="#f4f6fa",
    muted="#b4bccb",
    faint="#68738a",
    rule="#3d4558",
    wall="#c5cddf",
    clue="#7fd8ff",
    accent="#ffc857",
    error="#ff8a93",
    hint="#d3b0ff",
    win="#7ee2a8",
    hint_background="#412d68",
    places=("#4b2a86", "#074d48", "#613805", "#123f85", "#731a45"),
    cursor="#7a5c14",
    selection="#40361a",
    tints=("#1e2942", "#183130", "#2e233f", "#382a22", "#27301d", "#38212e"),
    box_shade="#1d2538",
    sliding_board="#2a3142",
    sliding_path="#55607c",
)
LIGHT = Palette(
    "light",
    dark=False,
    background="#fbf9f4",
    surface="#ece7db",
    text="#14161c",
    muted="#484e5c",
    faint="#85878f",
    rule="#c4c2bf",
    wall="#2b303c",
    clue="#0b57b0",
    accent="#5b34c7",
    error="#ad1428",
    hint="#00605a",
    win="#0e6135",
    hint_background="#b5ecdc",
    places=("#a9ead5", "#ffd9a0", "#bfdcff", "#ffcbe6", "#e3ee8a"),
    cursor="#bfa8f7",
    selection="#e4dafb",
    tints=("#e3eafb", "#daf1e8", "#efe4f9", "#fde9d6", "#edf2d0", "#fbe2e8"),
    box_shade="#e0e6f5",
    sliding_board="#c2baa8",
    sliding_path="#948c7a",
)
WARM = DARK._replace(
    name="warm",
    background="#1c1714",
    surface="#2b231e",
    text="#fbf1dc",
    muted="#cdbda3",
    faint="#82725f",
    rule="#4d4237",
    wall="#dccbb0",
    clue="#8fd6cc",
    accent="#ffab5e",
    cursor="#85501c",
    selection="#48301b",
    tints=("#3a291c", "#2b301b", "#3b2222", "#1f302c", "#332431", "#242a36"),
    box_shade="#372b22",
    sliding_board="#3a3029",
    sliding_path="#6e5d4e",
)
PALETTES = {palette.name: palette for palette in (DARK, LIGHT, WARM)}

# Exactly the sixteen standard colours, so that none is rounded to another.
_SIXTEEN_DARK = Palette(
    "dark-16",
    dark=True,
    background=BLACK,
    surface=BLACK,
    text=WHITE,
    muted="#aaaaaa",
    faint="#aaaaaa",
    rule="#aaaaaa",
    wall=WHITE,
    clue="#55ffff",
    accent="#ffff55",
    error="#ff5555",
    hint="#ff55ff",
    win="#55ff55",
    hint_background="#0000aa",
    places=("#0000aa", "#aa00aa", "#aa5500", "#555555", "#aa0000"),
    cursor="#ffff55",
    selection="#555555",
    tints=(BLACK,) * 6,
    box_shade=BLACK,
    sliding_board="#555555",
    sliding_path="#aaaaaa",
    tiles=("#aa0000", "#00aa00", "#0000aa", "#ffff55", "#ff5555", WHITE, "#aa00aa", "#55ffff"),
    # There is no orange, so it is mixed from red and yellow.
    tile_textures=(*(PLAIN,) * 4, Texture("▒", "#ffff55"), *(PLAIN,) * 3),
)
_SIXTEEN_LIGHT = _SIXTEEN_DARK._replace(
    name="light-16",
    dark=False,
    background=WHITE,
    surface=WHITE,
    text=BLACK,
    muted="#555555",
    faint="#555555",
    rule="#555555",
    wall=BLACK,
    clue="#0000aa",
    accent="#0000aa",
    error="#aa0000",
    hint="#aa00aa",
    win="#0000aa",
    hint_background="#55ffff",
    places=("#55ffff", "#ffff55", "#55ff55", "#ff55ff", "#aaaaaa"),
    cursor="#0000aa",
    selection="#ffff55",
    tints=(WHITE,) * 6,
    box_shade=WHITE,
)
# The 256 colours hold no soft tints but greys, and rounding to them would turn some garish.
_GREY_TINTS = {
    True: ("#1c1c1c", "#303030", "#262626") * 2,
    False: ("#eeeeee", "#dadada", "#e4e4e4") * 2,
}
_PLACES_IN_256 = {
    True: ("#5f0087", "#005f5f", "#5f5f00", "#0000af", "#87005f"),
    False: ("#afffd7", "#ffd7af", "#afd7ff", "#ffd7ff", "#ffff87"),
}
_GREY_PLACES = {
    True: ("#444444", "#666666", "#333333", "#555555", "#2a2a2a"),
    False: ("#cccccc", "#aaaaaa", "#dddddd", "#bbbbbb", "#999999"),
}


def palette_for(theme: str, color_system: str | None) -> Palette:
    """The theme's palette, as well as the terminal can show it."""
    palette = PALETTES.get(theme, DARK)
    if color_system in ("standard", "windows"):
        return _SIXTEEN_DARK if palette.dark else _SIXTEEN_LIGHT
    if color_system == "256":
        background, surface = ("#121212", "#262626") if palette.dark else (WHITE, "#e4e4e4")
        sliding_board, sliding_path = (
            ("#3a3a3a", "#6c6c6c") if palette.dark else ("#bcbcbc", "#8a8a8a")
        )
        tints = _GREY_TINTS[palette.dark]
        return palette._replace(
            background=background,
            surface=surface,
            tints=tints,
            box_shade=tints[2],
            places=_PLACES_IN_256[palette.dark],
            selection="#444444" if palette.dark else "#d7d7ff",
            sliding_board=sliding_board,
            sliding_path=sliding_path,
        )
    return palette


def for_greys(palette: Palette) -> Palette:
    """For NO_COLOR, under which Textual turns each colour into a grey.

    Eight greys cannot be told apart, so the tiles have two, in four textures. The cursor is in
    reverse video, or it would look like a selection.
    """
    tiles = ("#555555", WHITE) * 4 if palette.dark else (BLACK, "#757575") * 4
    return palette._replace(
        has_color=False,
        cursor=palette.accent,
        places=_GREY_PLACES[palette.dark],
        sliding_board=BLACK if palette.dark else WHITE,
        sliding_path="#222222" if palette.dark else "#e0e0e0",
        tiles=tiles,
        tile_textures=tuple(
            PLAIN if character == " " else Texture(character, readable_on(tile))
            for character, tile in zip(" ╱=•╱ •=", tiles, strict=True)
        ),
    )


def contrast(first: str, second: str) -> float:
    """The contrast ratio of two colours, as WCAG defines it: 1 to 21."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def blend(background: str, foreground: str, share: float = 0.45) -> str:
    return Color.parse(background).blend(Color.parse(foreground), share).hex


def readable_on(background: str) -> str:
    """Black or white, whichever is easier to read on this colour."""
    return max(BLACK, WHITE, key=lambda foreground: contrast(foreground, background))


def _luminance(color: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(color[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


class TerminalBackground(LineFilter):
    """Lets the terminal's own background show wherever the theme's would."""

    def __init__(self, background: str) -> None:
        super().__init__()
        self._background = RichColor.parse(background)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _unpainted(style, self._background), control)
            for text, style, control in segments
        ]


terminal_background = cache(TerminalBackground)
"""One filter for each colour, since Textual caches lines by their filter."""


@lru_cache(1024)
def _unpainted(style: Style, background: RichColor) -> Style:
    is_background = style.bgcolor is not None and style.bgcolor.triplet == background.triplet
    return style + Style(bgcolor="default") if is_background else style

"""Remakes the README's pictures by playing the real game. Needs the font DejaVu Sans Mono."""

import sys
import tempfile

import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.paths import ROOT
from tests.terminal import LEFT, Terminal, script

FOLDER = ROOT / "assets" / "pictures"
SIZE = (104, 36)
CHARACTER = (12, 23)
SCENES = {
    "kenken": (
        "kenken-tui --size 6 --level hard --seed 11",
        "m" + "H" * 39,
    ),
    "sliding": (
        "sliding-tui --name Player --board 5x5 --pattern 3x3 --colors 8 --seed 1",
        LEFT * 3,
    ),
}


def photograph(screen: pyte.Screen) -> Image.Image:
    faces = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    width, height = CHARACTER
    picture = Image.new("RGB", (screen.columns * width, screen.lines * height))
    for y in range(screen.lines):
        for x in range(screen.columns):
            character = screen.buffer[y][x]
            tile = Image.new("RGB", CHARACTER, _color(character.bg, "black"))
            face = faces[character.bold and character.data.isascii()]
            ImageDraw.Draw(tile).text((0, -1), character.data, _color(character.fg, "white"), face)
            picture.paste(tile, (x * width, y * height))
    return picture


def _color(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"


def play(command: str, keys: str) -> pyte.Screen:
    name, *options = command.split()
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(script(name), *options, size=SIZE, environment={"KENKEN_TUI_HOME": home}) as game,
    ):
        game.wait_for("S Solve")
        game.idle(2)  # for par and the level
        game.send(keys)
        game.idle(2)
        game.wait_for("Quit")
        return game.screen


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, scene in SCENES.items():
        try:
            picture = photograph(play(*scene))
        except OSError as error:
            sys.exit(f"Cannot draw with DejaVu Sans Mono: {error}")
        picture.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()

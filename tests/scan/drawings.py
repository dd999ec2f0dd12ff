"""Puzzles drawn as publishers and apps draw them, in a font that the network was not trained on."""

import colorsys
import io
import random
from dataclasses import dataclass
from importlib.resources import files

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.formats.walls import inner_edges, walls_of

_CELL = 160
"""Drawn at this size, then reduced, as Pillow's lines are not smooth."""
_MARGIN = 60

# Strokes of a pen through a box ten high, as x and y in turn.
_HANDWRITING = {
    1: "1 2 3 0 3 5 3 10",
    2: "0 2 3 0 6 2 4 6 0 10 3 9 6 10",
    3: "0 1 4 0 5 3 2 5 6 6 4 10 0 9",
    4: "3 0 0 6 3 6 7 6 5 6 5 2 5 10",
    5: "6 0 1 0 1 4 5 4 6 8 3 10 0 9",
    6: "5 0 1 3 0 8 3 10 6 7 4 5 0 7",
    7: "0 0 3 0 6 0 4 4 2 10",
    8: "5 1 2 0 1 3 6 7 3 10 0 8 5 3 5 1",
    9: "6 1 2 0 0 3 3 5 6 2 5 7 3 10",
}


@dataclass(frozen=True)
class Style:
    """Lengths are shares of a cell. `walls` is thick, double, rounded or colour."""

    walls: str = "thick"
    wall: float = 0.05
    lines: str = "thin"
    paper: str = "white"
    ink: str = "black"
    faint: str = "#999"
    weight: str = "Semibold"
    clue: float = 0.27
    signs: str = "+−×÷"
    writing: str = ""
    clue_at: str = "corner"
    """Or `middle`, `top` for the middle of the top, or `wall` to touch the walls."""


STYLES = {
    "book": Style(),
    "newspaper": Style(wall=0.06, paper="#ddd8cc", faint="#333", weight="Bold", writing="pen"),
    "dashed": Style(lines="dashed", faint="black", clue=0.34, signs="+-x/"),
    "fine": Style(wall=0.022, faint="#ccc", weight="Regular", clue=0.21, signs="+-*:"),
    "walls only": Style(wall=0.03, lines="", weight="Regular"),
    "double": Style("double", faint="black", weight="Regular", signs="+-x/"),
    "dark": Style(paper="#181820", ink="#e8e8e8", faint="#505060", wall=0.035, writing="type"),
    "app": Style(wall=0.035, ink="#203080", faint="#c0c8e0", signs="+-x/", writing="type"),
    "rounded": Style("rounded", 0.02, faint="#e4e4e4", writing="type"),
    "rounded dark": Style("rounded", 0.02, "", "#202020", "#d0d0b0", "#404040"),
    "colour": Style("colour", faint="black", weight="Regular", signs="+-*/"),
    "pastel": Style("colour", faint="white"),
}


def picture_of(*puzzles, style=STYLES["book"], clues=None):
    """A PNG of the puzzles side by side. `clues` gives other texts, by a cage's first cell."""
    return file_of(side_by_side([drawn(each, style, clues=clues) for each in puzzles]))


def file_of(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def as_if_scanned(pdf):
    """One of our PDFs, no longer marked as ours, so that its pixels are read and not its IDs."""
    return pdf.replace(b"(kenken-tui", b"(a scanner ")


def side_by_side(images):
    size = sum(each.width for each in images), max(each.height for each in images)
    sheet, left = Image.new("RGB", size, images[0].getpixel((0, 0))), 0
    for each in images:
        sheet.paste(each, (left, 0))
        left += each.width
    return sheet


def drawn(puzzle, style=STYLES["book"], cell=80, clues=None, written=None, corner_marks=None):
    """`written` gives what the player has put in each cell. Several digits there are marks."""
    side = puzzle.size * _CELL + 2 * _MARGIN
    image = Image.new("RGB", (side, side), style.paper)
    pen, dice = ImageDraw.Draw(image), random.Random(puzzle.size)
    if style.walls == "colour":
        _colours(pen, puzzle)
    _lines(pen, puzzle, style)
    if style.walls == "rounded":
        _rounded_walls(image, puzzle, style)
    for cage in puzzle.cages:
        usual = cage.clue.translate(str.maketrans("+-x/", style.signs, "?"))
        inset = 0.13 if style.walls == "rounded" else 0.08
        inset = style.wall / 2 - 0.02 if style.clue_at == "wall" else inset
        down = 0.5 + 0.33 * style.clue if style.clue_at == "middle" else inset + 0.66 * style.clue
        across, anchor = (0.5, "ms") if style.clue_at in ("middle", "top") else (inset, "ls")
        x, y = _at(cage.cells[0][0] + down, cage.cells[0][1] + across)
        text = (clues or {}).get(cage.cells[0], usual)
        size = min(style.clue, (0.95 - inset) / (0.53 * len(text) + 0.01))
        pen.text((x, y), text, style.ink, _font(style.weight, size), anchor=anchor)
    for place in all_cells(puzzle.size, puzzle.size):
        digits = (written or {}).get(place)
        if written is None and style.writing and dice.random() < 0.6:
            digits = dice.sample(range(1, min(puzzle.size, 9) + 1), dice.choice([1, 1, 2, 3]))
        if digits:
            (_penned if style.writing == "pen" else _typed)(pen, place, digits, dice)
    for (row, column), marks in (corner_marks or {}).items():
        pen.text(_at(row + 0.42, column + 0.1), marks, "#7070e0", _font("Bold", 0.3), anchor="ls")
    return image.resize((side * cell // _CELL,) * 2, Image.Resampling.BOX)


def with_cursor(image, place, colour, kind="outline", inset=0.03, width=0.05, cell=80):
    """A drawing with an app's cursor: an `outline`, a `tint`, or a `glow` that hides the walls."""
    x, y = (round(each * cell / _CELL) for each in _at(*place))
    gap = round(cell * (-width if kind == "glow" else inset))
    box = x + gap, y + gap, x + cell - gap, y + cell - gap
    mask = Image.new("L", image.size)
    if kind == "outline":
        ImageDraw.Draw(mask).rounded_rectangle(box, 2 * max(0, gap), None, 255, round(cell * width))
    else:
        ImageDraw.Draw(mask).rectangle(box, 255 if kind == "glow" else 90)
    if kind == "glow":
        mask = mask.filter(ImageFilter.GaussianBlur(cell / 60))
    marked = Image.composite(Image.new("RGB", image.size, colour), image, mask)
    if kind == "glow":
        inside = x + cell // 15, y + cell // 15, x + cell - cell // 15, y + cell - cell // 15
        ink = image.crop(inside).convert("L").point(lambda shade: 255 - min(255, shade * 3 // 2))
        marked.paste("black", inside, ink)
    return marked


def _at(row, column):
    return _MARGIN + column * _CELL, _MARGIN + row * _CELL


def _font(weight, size):
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(str(path), size * _CELL)


def _colours(pen, puzzle):
    for index, cage in enumerate(puzzle.cages):
        light = colorsys.hsv_to_rgb(index * 0.382 % 1, 0.3 + index % 3 / 10, 0.97 - index % 2 / 9)
        for row, column in cage.cells:
            colour = tuple(round(255 * each) for each in light)
            pen.rectangle([_at(row, column), _at(row + 1, column + 1)], colour)


def _lines(pen, puzzle, style):
    size = puzzle.size
    walls = [(0, 0, 0, size), (0, 0, size, 0), (size, 0, size, size), (0, size, size, size)]
    lines = walls.copy()
    for ((row, _), (top, left)), is_wall in zip(inner_edges(size), walls_of(puzzle), strict=True):
        lines.append((top, left, top + (row == top), left + (row != top)))
        if is_wall:
            walls.append(lines[-1])

    def rule(edges, width, colour):
        for top, left, bottom, right in edges:
            half = width / 2
            pen.rectangle([_at(top - half, left - half), _at(bottom + half, right + half)], colour)

    if style.lines == "dashed":
        dashes = [(n / 6, n / 6 + 0.08) for n in range(6)]
        lines = [
            np.add(line[:2], np.outer(dash, np.subtract(line[2:], line[:2]))).ravel()
            for line in lines[4:]
            for dash in dashes
        ]
    rule(lines if style.lines else [], 0.011, style.faint)
    if style.walls in ("thick", "double"):
        rule(walls, style.wall, style.ink)
    if style.walls == "double":
        rule(walls, style.wall - 0.024, style.paper)


def _rounded_walls(image, puzzle, style):
    for cage in puzzle.cages:
        mask = np.zeros((image.height // 2, image.width // 2), np.uint8)
        for row, column in cage.cells:
            x, y = (each // 2 for each in _at(row, column))
            mask[y : y + _CELL // 2, x : x + _CELL // 2] = 255
        shape = cv2.blur(cv2.erode(mask, np.ones((9, 9), np.uint8)), (11, 11)) > 127
        edge = cv2.findContours(np.uint8(shape), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0][0]
        points = [*(edge * 2).ravel().tolist(), *(edge[0, 0] * 2).tolist()]
        ImageDraw.Draw(image).line(points, style.ink, round(style.wall * _CELL))


def _typed(pen, cell, digits, _dice):
    down, size = (0.6, 0.6) if len(digits) == 1 else (0.75, 0.22)
    text = " ".join(map(str, sorted(digits)))
    pen.text(_at(cell[0] + down, cell[1] + 0.5), text, "#3a9a50", _font("Regular", size), "mm")


def _penned(pen, cell, digits, dice):
    height, top, left = (0.5, 0.33, 0.35) if len(digits) == 1 else (0.2, 0.68, 0.2)
    for index, digit in enumerate(digits):
        path = np.array(_HANDWRITING[digit].split(), float).reshape(-1, 2)
        path += [(dice.gauss(0, 0.4) + (5 - y) / 6, dice.gauss(0, 0.4)) for _, y in path]
        start = np.add(_at(cell[0] + top, cell[1] + left + 0.22 * index), dice.gauss(0, 6))
        pen.line((start + path * height * _CELL / 10).ravel().tolist(), "#303878", 5, "curve")

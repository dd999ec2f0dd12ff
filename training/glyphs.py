"""Text as masks of ink, put together from glyphs that are drawn once for each font."""

import random
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

_DIGIT_HEIGHT = 40
"""The height of a digit in a glyph, which has half as much again above and below."""

_UNSUITABLE_FONTS = ("thin", "hairline", "extralight", "ita", "oblique", "symbols", "d050", "z003")
_COMMON_FONTS = ("LiberationSans-", "NimbusSans-")


def font_families(folder):
    """The fonts in a folder, as one list for each family. Samples use the families equally."""
    paths = sorted(Path(folder).rglob("*.[ot]tf"))
    families = {}
    for path in paths:
        if not any(word in path.name.lower() for word in _UNSUITABLE_FONTS):
            families.setdefault(ImageFont.truetype(path).getname()[0].split()[0], []).append(path)
    # Most puzzles are set in something like Helvetica, so that counts as several families.
    common = [
        path for fonts in families.values() for path in fonts if path.name.startswith(_COMMON_FONTS)
    ]
    return [*families.values(), *[common] * 5]


@cache
def _font(path):
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return ImageFont.truetype(path, 100 * _DIGIT_HEIGHT / (bottom - top))


@cache
def _glyph(path, sign):
    image = Image.new("L", (3 * _DIGIT_HEIGHT, 2 * _DIGIT_HEIGHT))
    ImageDraw.Draw(image).text((20, 1.5 * _DIGIT_HEIGHT), sign, 255, _font(path), anchor="ls")
    left, _, right, _ = image.getbbox() or (0, 0, 10, 0)
    return np.array(image)[:, left:right]


def _drawn_operator(sign):
    """Publishers often take operators from another font, of any size and weight."""
    reach, weight = random.randint(11, 20), random.randint(2, 7)
    mask = np.zeros((2 * _DIGIT_HEIGHT, 2 * reach + weight), np.uint8)
    x, y = mask.shape[1] // 2, _DIGIT_HEIGHT + random.randint(-1, 5)
    if sign == "×":
        reach = reach * 4 // 5
        for slope in (-reach, reach):
            cv2.line(mask, (x - reach, y - slope), (x + reach, y + slope), 255, weight)
        return mask
    cv2.line(mask, (x - reach, y), (x + reach, y), 255, weight)
    if sign == "+":
        cv2.line(mask, (x, y - reach), (x, y + reach), 255, weight)
    if sign == "÷":
        radius = weight // 2 + random.randint(1, 3)
        away = max(int(reach * random.uniform(0.6, 0.9)), weight // 2 + radius + 3)
        for dot in (y - away, y + away):
            cv2.circle(mask, (x, dot), radius, 255, -1)
    return mask


def text_mask(text, font, height):
    """A mask twice as high as its digits, which are `height` high and in the middle."""
    spacing = random.randint(1, 8)
    parts = []
    for sign in text:
        drawn = sign in "+−×÷" and random.random() < 0.4
        glyph = _drawn_operator(sign) if drawn else _glyph(font, sign)
        bearing = random.randint(0, 7) if sign in "1-:" else 0
        parts += [np.zeros((2 * _DIGIT_HEIGHT, spacing + bearing), np.uint8), glyph]
        parts.append(np.zeros((2 * _DIGIT_HEIGHT, bearing), np.uint8))
    mask = np.hstack(parts[1:])
    if random.random() < 0.25:
        mask = cv2.dilate(mask, np.ones((random.randint(1, 3), random.randint(2, 4)), np.uint8))
    width = mask.shape[1] * height / _DIGIT_HEIGHT * random.uniform(0.78, 1.2)
    return cv2.resize(mask, (max(2, round(width)), 2 * round(height)), interpolation=cv2.INTER_AREA)

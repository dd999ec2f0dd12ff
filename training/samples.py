"""Training samples: windows onto made-up cells, each with the clue that it shows.

A cell is drawn at twice the window's scale, then degraded as by a camera or a small screen.
"""

import random
from random import choice, randint, uniform

import cv2
import numpy as np

from kenken_tui.scan.clue_network import OTHER_SYMBOL, WINDOW_HEIGHT, WINDOW_MARGIN, WINDOW_WIDTH
from training.glyphs import text_mask

_SPELLINGS = {"+": "+", "-": "−−--–—", "*": "××××xxxX**", "/": "÷÷÷÷÷//:", "?": "?"}
_LETTERS = "acdefhkmnprtuvwyAEFHKMNPRUVWY^%&=@"
_CORNER = 2 * WINDOW_MARGIN


def chance(probability):
    return random.random() < probability


def sample(families):
    """A window and its label."""
    side = randint(100, 220)
    ink = np.zeros((2 * WINDOW_HEIGHT, 2 * WINDOW_WIDTH), np.float32)
    inset = _draw_lines(ink, side)
    font = choice(choice(families))
    label, bottom = _draw_clue(ink, side, inset, font) if chance(0.8) else ("", 0)
    if chance(0.14):
        _draw_dashes(ink, side, inset)
    if chance(0.4 if label else 0.75):
        _draw_clutter(ink, side, bottom, choice(choice(families)))
    window = degraded(ink, bottom)
    window[:, WINDOW_MARGIN + side // 2 :] = 0
    return window, label


def _stamp(ink, mask, left, top, strength):
    """Put a mask from `text_mask` with the top left of its digits here."""
    top -= mask.shape[0] // 4
    mask = mask[max(0, -top) :, max(0, -left) :]
    area = ink[max(0, top) :, max(0, left) :][: mask.shape[0], : mask.shape[1]]
    np.maximum(area, mask[: area.shape[0], : area.shape[1]] * np.float32(strength / 255), out=area)


def _draw_lines(ink, side):
    """Draw the cell's lines, and say how far they reach into it."""
    reach = 0
    dashed = chance(0.05)
    for lines, at in ((ink, _CORNER), (ink.T, _CORNER), (ink.T, _CORNER + side)):
        weight, middle = choice([1, 2, 3, randint(4, 13), randint(4, 13)]), at + randint(-3, 3)
        end = middle + (weight + 1) // 2
        if chance(0.92):
            band = lines[max(0, end - weight) : end]
            band[:] = uniform(0.7, 1.3) if weight > 3 else uniform(0.1, 1.1)
            if dashed:
                band[:, np.arange(band.shape[1]) // 8 % 2 == 0] = 0
        if at == _CORNER:
            reach = max(reach, end)
    if chance(0.18):
        # An outline inside the cell: a rounded cage, a double wall or the cursor.
        inset, radius = randint(5, 15), choice([0, randint(4, 22)])
        weight, strength, turn = randint(1, 5), uniform(0.2, 1.1), inset + radius
        cv2.ellipse(ink, (turn, turn), (radius, radius), 0, 180, 270, strength, weight)
        cv2.line(ink, (turn, inset), (2 * WINDOW_WIDTH, inset), strength, weight)
        cv2.line(ink, (inset, turn), (inset, 2 * WINDOW_HEIGHT), strength, weight)
        if chance(0.5):
            right = 2 * _CORNER + side - inset
            cv2.line(ink, (right, inset), (right, 2 * WINDOW_HEIGHT), strength, weight)
        reach = max(reach, inset + weight // 2 + radius // 6)
    return reach


def _draw_dashes(ink, side, inset):
    """A killer sudoku's dashed outline, which breaks off round the clue."""
    dashes, period, weight = np.zeros_like(ink), randint(9, 20), randint(1, 3)
    near = inset + randint(1, 7)
    for lines, at in ((dashes, near), (dashes.T, near), (dashes.T, 2 * _CORNER + side - near)):
        if chance(0.75):
            along = np.arange(lines.shape[1])
            is_dash = (along + randint(0, period)) % period < 0.55 * period
            lines[at : at + weight] = (
                uniform(0.6, 1.2) * is_dash * (along >= choice([0, near, near]))
            )
    clue = np.zeros_like(ink, np.uint8)
    inside = slice(inset + 1, None), slice(inset + 1, side - 8)
    clue[inside] = ink[inside] > 0.2
    left, top, width, height = cv2.boundingRect(clue)
    if width:
        dashes[: top + height + 3, : left + width + 3] = 0
    np.maximum(ink, dashes, out=ink)


def clue_text():
    """A clue as it is printed, and as it is labelled."""
    digits = random.choices([1, 2, 3, 4, 5, 6], [38, 34, 16, 8, 3, 1])[0]
    number = str(randint(10 ** (digits - 1), 10**digits - 1))
    if digits > 1 and chance(0.3):
        number = choice(["1" + number[1:], number[:-1] + "0"])
    if chance(0.025):
        letters = "".join(random.choices(_LETTERS, k=randint(1, 3)))
        number = choice([number, ""])
        return number + letters, number + OTHER_SYMBOL
    if chance(0.17):
        return number, number
    weights = [26, 24, 20, 29, 1] if digits == 1 else [40, 6, 42, 10, 2]
    operator = random.choices(list(_SPELLINGS), weights)[0]
    sign, space = choice(_SPELLINGS[operator]), " " if chance(0.15) else ""
    if chance(0.03):
        return sign + space + number, operator + number
    return number + space + sign, number + operator


def _draw_clue(ink, side, inset, font):
    """Draw a clue. Returns its label and where it ends."""
    while True:
        text, label = clue_text()
        height = round(random.triangular(16, 48, 28))
        left = inset + round(random.triangular(-1, 36, 3))
        top = inset + round(random.triangular(-1, 26, 3))
        if chance(0.15):
            # It touches the walls, or lies a little under them.
            left, top = (max(0, inset + randint(-height // 8, 3)) for _ in range(2))
        if top < 36 and top + height <= 2 * WINDOW_HEIGHT + 1:
            mask = text_mask(text, font, height)
            if left + mask.shape[1] <= min(2 * WINDOW_WIDTH, _CORNER + side):
                _stamp(ink, mask, left, top, uniform(0.4, 1.3))
                return label, top + height


def _draw_clutter(ink, side, bottom, font):
    """What else a cell holds: a digit, marks, ink, a box, print from overleaf or a turned clue."""
    strength = uniform(0.3, 1.2)
    kind = choice(["digit", "digit", "marks", "marks", "pen", "pen", "box", "ghost", "turned"])
    if kind == "digit":
        height = max(40, round(side * uniform(0.33, 0.62)))
        mask = text_mask(str(randint(1, 9)), font, height)
        top = max(bottom - randint(-6, 3), round((side - height) * uniform(0.42, 0.75)) + _CORNER)
        _stamp(ink, mask, _CORNER + (side - mask.shape[1]) // 2 + randint(-9, 14), top, strength)
    elif kind == "marks":
        marks = choice(["", " "]).join(random.sample("123456789", randint(1, 5)))
        top = max(bottom + randint(3, 16), randint(42, 58))
        _stamp(ink, text_mask(marks, font, randint(14, 36)), randint(8, 60), top, strength)
    elif kind == "pen":
        _draw_scribble(ink, side, bottom, strength)
    elif kind == "box":
        left, top = randint(20, 50), max(bottom + randint(0, 10), randint(25, 55))
        cv2.rectangle(ink, (left, top), (side - left + 8, 200), uniform(0.1, 0.6), randint(1, 3))
    elif kind == "ghost":
        mask = text_mask(clue_text()[0], font, randint(18, 44))[:, ::-1]
        _stamp(ink, mask, randint(0, side), randint(0, 40), uniform(0.03, 0.13))
    elif not bottom:
        mask = np.rot90(text_mask(clue_text()[0], font, randint(18, 40)), -1)
        left = _CORNER + side - mask.shape[1] * 3 // 4 - randint(4, 20)
        _stamp(ink, mask, left, randint(8, 26) + mask.shape[0] // 4, strength)


def _draw_scribble(ink, side, bottom, strength):
    """A stroke of a handwritten digit, which may graze the clue."""
    top = max(bottom - randint(-8, 7), randint(18, 45))
    reach = (randint(3, side // 5), randint(12, 45))
    middle = (_CORNER + round(side * uniform(0.35, 0.7)), top + reach[1])
    start = randint(120, 270)
    pen = np.zeros_like(ink)
    cv2.ellipse(
        pen,
        middle,
        reach,
        randint(-10, 30),
        start,
        start + randint(70, 300),
        strength,
        randint(2, 6),
    )
    np.maximum(ink, pen, out=ink)


def _shake(length):
    """What a lens makes of a point: a disc if out of focus, or a streak or two dots if moving."""
    kernel = np.zeros((15, 15), np.float32)
    angle = uniform(0, 2 * np.pi)
    half = length / 2 * np.array([np.cos(angle), np.sin(angle)])
    start, end = ((7 + sign * half).round().astype(int).tolist() for sign in (-1, 1))
    if chance(0.25):
        cv2.circle(kernel, (7, 7), round(length / 2), 1, -1)
    else:
        cv2.line(kernel, start, end, uniform(0, 0.6))
        kernel[start[1], start[0]], kernel[end[1], end[0]] = 1, uniform(0.2, 1)
    return kernel / kernel.sum()


def degraded(ink, bottom):
    height, width = ink.shape
    if chance(0.6):
        slant, slope = random.gauss(0, 0.06), random.gauss(0, 0.018)
        skew = np.float32([[1, slant, -slant * 20], [slope, 1, -slope * 40]])
        ink = cv2.warpAffine(ink, skew, (width, height), borderMode=cv2.BORDER_REPLICATE)
    # Small print is degraded less, so that most labels stay true to what can be seen.
    limit = min(1.0, 0.35 + bottom / 80) if bottom else 1.0
    if is_shaken := chance(0.3):
        ink = cv2.filter2D(ink, -1, _shake(uniform(3, 12) * limit)) * uniform(1, 1.3)
        limit *= 0.7
    if is_shaken or chance(0.6):
        blur = uniform(0.5, 3.7 * limit)
        ink = cv2.GaussianBlur(ink, (0, 0), blur * uniform(0.7, 1.3), sigmaY=blur)
        # The reader makes up for the darkness that blur takes from thin strokes.
        ink *= 1 + blur * uniform(0, 0.3)
    scale = uniform(0.5 - 0.27 * limit, 0.5) if chance(0.4) else uniform(0.5, 0.8)
    ink = cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if chance(0.15):
        ink += uniform(0.3, 1.5) * (ink - cv2.GaussianBlur(ink, (0, 0), 1.5))
    if chance(0.6):
        noise = cv2.randn(np.empty_like(ink), 0, uniform(0.01, 0.09))
        ink += cv2.blur(noise, (2, 2)) * 1.5 if chance(0.5) else noise
    if chance(0.3):
        grey = np.clip(ink * uniform(50, 150) + 40, 0, 255).astype(np.uint8)
        packed = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, randint(40, 90)])[1]
        ink = (cv2.imdecode(packed, 0) - np.float32(40)) * (ink.max() / max(1, grey.max() - 40))
    interpolation = cv2.INTER_AREA if scale > 0.5 else cv2.INTER_CUBIC
    window = cv2.resize(ink, (width // 2, height // 2), interpolation=interpolation)
    if chance(0.35):
        shade = cv2.randn(np.empty((2, randint(2, 5)), np.float32), 0, uniform(0.02, 0.2))
        window += cv2.resize(shade, window.shape[::-1], interpolation=cv2.INTER_CUBIC)
    if chance(0.1):
        # The cells above and to the left are of another colour.
        window[: randint(1, 3)] = uniform(-1, 1)
        window[:, : randint(1, 3)] = uniform(-1, 1)
    return np.clip((window - np.median(window[::2, ::2])) * uniform(0.8, 1.3), -1.5, 1.5)

"""Training samples for the digit network: made-up cells, each with the number and marks in it.

A cell is drawn at twice the window's scale, then degraded as by a camera or a small screen.
"""

import random
from random import choice, gauss, randint, triangular, uniform

import cv2
import numpy as np

from kenken_tui.scan.digit_network import ILLEGIBLE, NUMBERS, WINDOW_CELL, WINDOW_SIDE
from training.glyphs import text_mask
from training.handwriting import handwritten_mask, scribble_mask
from training.samples import chance, clue_text, degraded

_SIDE = 2 * WINDOW_CELL
_START = WINDOW_SIDE - WINDOW_CELL
_END = _START + _SIDE
_MIDDLE = WINDOW_SIDE
"""The side of the drawn cell, and where it starts, ends and has its middle."""


def digit_sample(families):
    """A window, which of `NUMBERS` it shows, and 1.0 if it has marks or else 0.0."""
    ink = np.zeros((2 * WINDOW_SIDE, 2 * WINDOW_SIDE), np.float32)
    by_hand, font = chance(0.55), choice(choice(families))
    has_number = chance(0.62)
    has_marks = chance((0.2 if by_hand else 0.02) if has_number else 0.45)
    below_clue = _draw_clue(ink, choice(choice(families))) if chance(0.55) else _START + 4
    strength = triangular(0.2, 1.4, 0.8)

    def write(text, height):
        return handwritten_mask(text, height) if by_hand else _printed_mask(text, font, height)

    number = _draw_number(ink, write, by_hand, below_clue, strength) if has_number else None
    if has_marks:
        (_draw_marks_at_edge if has_number else _draw_marks)(ink, write, below_clue, strength)
    if chance(0.3):
        _draw_clutter(ink, font, is_empty=not has_number and not has_marks)
    if not by_hand and chance(0.04):
        # The cursor's cell is light on dark, where the rest are dark on light.
        ink = np.pad(-ink[_START:_END, _START:_END], _START, constant_values=uniform(-1.2, -0.3))
    _draw_lines(ink)
    if chance(0.12):
        _draw_shadow(ink)
    return degraded(ink, choice([1, 20, 45])), number, float(has_marks)


def _printed_mask(text, font, height):
    mask = text_mask(text, font, height)
    rows = np.flatnonzero(mask.any(axis=1))
    return mask[rows[0] : rows[-1] + 1] if len(rows) else mask


def _put(ink, mask, x, y, strength):
    """Add a mask with its middle here."""
    left, top = round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)
    mask = mask[max(0, -top) :, max(0, -left) :]
    area = ink[max(0, top) :, max(0, left) :][: mask.shape[0], : mask.shape[1]]
    np.maximum(area, mask[: area.shape[0], : area.shape[1]] * np.float32(strength / 255), out=area)


def _fitted(mask, most_width):
    size = min(mask.shape[1], most_width), mask.shape[0]
    return cv2.resize(mask, size, interpolation=cv2.INTER_AREA)


def _draw_lines(ink):
    for lines in (ink, ink.T):
        for at in (_START, _END):
            weight = choice([0, 1, 1, 2, randint(3, 9), randint(3, 9)])
            start = max(0, at + round(gauss(0, 1.6)) - weight // 2)
            band = lines[start : start + weight]
            band[:] = uniform(0.7, 1.3) if weight > 2 else uniform(0.1, 1.1)
            if chance(0.04):
                band[:, np.arange(band.shape[1]) // 6 % 2 == 0] = 0
    if chance(0.25):
        # An outline inside the cell: a rounded or dashed cage, a double wall or the cursor.
        inset, outline = randint(2, 9), np.zeros_like(ink)
        near, far = (
            [at if chance(0.75) else beyond for _ in "xy"]
            for at, beyond in ((_START + inset, -9), (_END - inset, _END + 15))
        )
        cv2.rectangle(outline, near, far, uniform(0.2, 1.2), choice([1, 1, 2, 3, 4]))
        if chance(0.3):
            outline *= np.indices(ink.shape).sum(axis=0) // randint(3, 6) % 2
        np.maximum(ink, outline, out=ink)


def _draw_clue(ink, font):
    """Draw a clue, and say where its foot is."""
    height = round(_SIDE * triangular(0.09, 0.31, 0.17))
    text = str(randint(1, 9)) if chance(0.15) else clue_text()[0]
    mask = _fitted(_printed_mask(text, font, height), _SIDE - 8)
    left, top = (_START + triangular(2, 15, 5) for _ in "xy")
    _put(ink, mask, left + mask.shape[1] / 2, top + height / 2, uniform(0.5, 1.3))
    return round(top + height)


def _draw_number(ink, write, by_hand, below_clue, strength):
    number = random.choices([randint(1, 9), 0, randint(10, 12), randint(13, 20)], [82, 4, 8, 6])[0]
    if chance(0.025):
        number = randint(21, 150) if by_hand or chance(0.5) else -randint(1, 9)
    height = round(
        _SIDE * (triangular(0.28, 0.85, 0.45) if by_hand else triangular(0.3, 0.75, 0.4))
    )
    mask = _fitted(write(str(number), height), _SIDE - 14)
    if by_hand and chance(0.04):
        number, mask = ILLEGIBLE, scribble_mask(height)
    x = _MIDDLE + gauss(0, 1) * min(9 if by_hand else 4, (_SIDE - mask.shape[1]) / 6)
    y = _MIDDLE + gauss(0.5, 1) * min(8 if by_hand else 5, (_SIDE - height) / 6)
    if chance(0.7):
        y = max(y, min(below_clue + height / 2, _END - 3 - height / 2))
    if by_hand and chance(0.5):
        pressure = cv2.randu(np.empty((4, 3), np.float32), 0.55, 1.2)
        mask = mask * cv2.resize(pressure, mask.shape[::-1])
    _put(ink, mask, x, y, strength)
    return number if number in NUMBERS else ILLEGIBLE


def _marks_text(count):
    return sorted(random.sample("123456789", count))


def _draw_marks(ink, write, below_clue, strength):
    """Marks in one or two lines, or each in its own place as on a keypad."""
    marks = _marks_text(choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9]))
    top = below_clue + 2
    if chance(0.3):
        step = (_END - 4 - top) / 3
        height, across = round(min(step * uniform(0.6, 0.9), 19)), uniform(step, 27)
        for mark in marks:
            row, column = divmod(int(mark) - 1, 3)
            x, y = _MIDDLE + (column - 1) * across, top + (row + 0.5) * step
            _put(ink, write(mark, height), x, y, strength)
        return
    each_line = choice([3, 3, 4, 5, 9]) if chance(0.85) or len(marks) > 4 else 2
    space = choice(["", " ", " ", " ", "  ", ",", "|"])
    lines = [space.join(marks[at : at + each_line]) for at in range(0, len(marks), each_line)]
    largest = 0.31 if len(lines[0]) > 2 else 0.27
    height = round(
        min(_SIDE * triangular(0.09, largest, largest - 0.03), (_END - 4 - top) / len(lines) / 1.2)
    )
    spare = _END - 4 - top - 1.2 * height * len(lines)
    top += spare * choice([0, 0.5, 1, random.random()])
    side = choice([0, 0, -1, 1, uniform(-1, 1)])
    for index, line in enumerate(lines):
        mask = _fitted(write(line, height), _SIDE - 12)
        x = _MIDDLE + side * (_SIDE - 14 - mask.shape[1]) / 2
        _put(ink, mask, x, top + (index + 0.5) * 1.2 * height, strength)


def _draw_marks_at_edge(ink, write, _below_clue, strength):
    """Marks that were left there when the number was written."""
    height = randint(9, 18)
    mask = write("".join(_marks_text(randint(1, 3))), height)
    reach, drop = (_SIDE - 10 - mask.shape[1]) / 2, (_SIDE - 8 - height) / 2
    across, down = choice([(1, -1), (1, -1), (1, 1), (-1, 1), (uniform(-1, 1), 1)])
    _put(ink, mask, _MIDDLE + across * reach, _MIDDLE + down * drop, strength * uniform(0.7, 1.1))


def _draw_clutter(ink, font, is_empty):
    """What is neither a digit nor marks."""
    kinds = ["overleaf", "rubbed out", "specks", "crease", "neighbour", "corner"]
    kind = choice(kinds + ["label", "centred clue", "overleaf"] * is_empty)
    x, y = uniform(_START, _END), uniform(_START, _END)
    if kind == "overleaf":
        mask = _printed_mask(clue_text()[0], font, randint(12, 45))[:, ::-1]
        _put(ink, cv2.blur(mask, (3, 3)), x, y, uniform(0.04, 0.22))
    elif kind == "rubbed out":
        mask = cv2.blur(handwritten_mask(str(randint(1, 9)), randint(28, 55)), (4, 4))
        _put(ink, mask, gauss(_MIDDLE, 7), gauss(_MIDDLE, 7), uniform(0.04, 0.16))
    elif kind == "specks":
        for _ in range(randint(1, 3)):
            start = np.array([randint(_START, _END), randint(_START, _END)])
            end = start + np.array([randint(-5, 5), randint(-5, 5)])
            cv2.line(ink, start.tolist(), end.tolist(), uniform(0.2, 1), randint(1, 4))
    elif kind == "crease":
        crease = np.zeros_like(ink)
        cv2.line(crease, (round(x), 0), (round(gauss(x, 15)), len(ink)), uniform(0.1, 0.5), 2)
        ink += cv2.blur(choice([crease, crease.T]), (randint(1, 6),) * 2)
    elif kind == "neighbour":
        mask = handwritten_mask(str(randint(1, 9)), 50)
        _put(ink, mask, x, choice([_START - 25 + randint(0, 14), _END + 25 - randint(0, 10)]), 0.8)
    elif kind == "corner":
        # Keen's cursor, when it is set to enter marks.
        triangle = np.zeros_like(ink)
        corners = [(_START, _START), (_MIDDLE, _START), (_START, _MIDDLE)]
        ink += cv2.fillConvexPoly(triangle, np.int32(corners), uniform(-0.2, 0.45))
    elif kind == "label":
        word = "".join(random.choices("WNaceimnrstuw", k=randint(4, 6)))
        _put(
            ink, _printed_mask(word, font, randint(9, 15)), _MIDDLE, gauss(56, 4), uniform(0.2, 0.8)
        )
        inset = randint(12, 22)
        corners = (_START + inset, _START + inset + 8), (_END - inset, _END - inset + 8)
        cv2.rectangle(ink, *corners, uniform(0, 0.5))
    else:
        mask = _printed_mask(f"{randint(1, 30)}{choice('+−×÷')}", font, randint(12, 28))
        _put(ink, mask, _MIDDLE, _MIDDLE, uniform(0.6, 1.2))


def _draw_shadow(ink):
    angle, steps = uniform(0, 2 * np.pi), np.arange(len(ink), dtype=np.float32) - _MIDDLE
    beyond = steps * np.cos(angle) + steps[:, None] * np.sin(angle) + uniform(-40, 40)
    ink += uniform(0.05, 0.3) * np.tanh(beyond / uniform(2, 20))

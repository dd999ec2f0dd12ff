import random

from textual.content import Content

from kenken_tui.shell.look.words import KEY, MUTED, STRONG
from tests.players import kenken, playing

WORDS = ["H", " Hint ", "  ", "[b]", "漢字", "6÷", "é"]
STYLES = ["", KEY, MUTED, STRONG, "reverse", "@click=app.press('solve')"]


def looks(line):
    cells = [
        (character, style.color, style.bgcolor, style.bold, style.reverse, style.meta.get("@click"))
        for text, style, _ in line
        for character in text
    ]
    return cells[: len(line.text.rstrip())]


async def test_a_line_alone_is_drawn_as_it_is_at_the_top_of_a_paragraph():
    dice = random.Random(1)
    async with playing(kenken()) as player:
        canvas = player.app.page.header
        for _ in range(200):
            parts = zip(dice.choices(WORDS, k=4), dice.choices(STYLES, k=4), strict=True)
            line = Content.assemble(*parts)
            alone, with_more = (
                canvas._wrap(text, tuple(line.spans), 40)
                for text in (line.plain, line.plain + "\n.")
            )
            assert [*map(looks, alone)] == [looks(with_more[0])], line.markup

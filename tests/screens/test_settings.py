"""The settings dialog."""

from gettext import NullTranslations

from kenken_tui.screens.settings import GROUPS
from tests.app_driver import playing


async def test_each_group_fits_the_smallest_screen_with_every_choice():
    async with playing(size=(60, 20)) as player:
        await player.press("comma down")
        for group, fields in GROUPS.items():
            rows = [line.replace("[", " ").replace("]", " ") for line in player.lines]
            shown = [" ".join(row.strip("│").split()) for row in rows]
            assert f"[{group}]" in player.text
            assert ("↓ more" in player.text, "Theme" in player.text) == (
                False,
                group == "both games",
            )
            for field in fields:
                assert " ".join([field.label, *field.options.values()]) in shown
            await player.press("right")


async def test_a_chosen_option_is_on_show_however_long_its_words(monkeypatch):
    long_words = NullTranslations()
    long_words.gettext = lambda it: it * 4 if it in ("dark", "light", "warm") else it
    monkeypatch.setattr("kenken_tui.core.language._catalogue", long_words)
    async with playing(size=(60, 20)) as player:
        await player.press("comma down down left")
        assert "…[warmwarmwarmwarm]" in player.text

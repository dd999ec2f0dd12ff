"""Print, export and import, from the menu."""

from pathlib import Path

from kenken_tui.core.errors import GameError
from kenken_tui.storage.settings import Settings, save_settings
from tests.app_driver import kenken, playing
from tests.storage.stores import store_in


async def test_an_export_asks_before_it_replaces_and_an_import_brings_the_games(
    tmp_path, monkeypatch
):
    file = Path("my-games.jsonl")
    file.write_text("mine")
    async with playing(kenken()) as player:
        player.app.change_settings(name="Al")
        await player.press("2 menu:import enter")
        await player.wait_for("Nothing was imported")
        await player.press("escape menu:export enter")
        await player.wait_for("Replace the file")
        await player.press("n")
        assert file.read_text() == "mine"
        await player.press("enter")
        await player.wait_for("Replace the file")
        await player.press("y")
        await player.wait_for("Exported 1 game")
    monkeypatch.setenv("KENKEN_TUI_HOME", str(tmp_path / "other"))
    async with playing() as player:
        await player.press("menu:import")
        await player.paste(f'"{file}"')  # as Windows copies a path
        await player.press("enter")
        await player.wait_for("Added 1 game")
        await player.press("enter")
        assert "p Al" in player.lines[0]


async def test_an_import_that_fails_halfway_still_shows_a_new_name(home, monkeypatch):
    async with playing(kenken()) as player:

        def rename_and_fail(*_):
            with store_in(home) as store:
                save_settings(store.database, Settings(), Settings(name="Al"))
            raise GameError("The import stopped")

        monkeypatch.setattr("kenken_tui.screens.transfer.import_from", rename_and_fail)
        await player.press("menu:import enter")
        await player.wait_for("The import stopped")
        await player.press("escape")
        assert "p Al" in player.lines[0]

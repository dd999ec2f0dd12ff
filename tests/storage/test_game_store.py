"""Finding games by what is typed, and telling players apart."""

from datetime import date

import pytest

from kenken_tui.core.record import Outcome
from kenken_tui.storage.player_data import PlayerData, add_player, known_players, rename_player
from kenken_tui.ui.session import Session
from tests.pseudo_language import use_brackets
from tests.storage.stores import enter, new_game, store_in

GAMES = {
    "Ωmega": {"level": "hard", "outcome": Outcome.WON, "ended": date(2021, 3, 9)},
    "50% [a*]": {"outcome": Outcome.GAVE_UP, "ended": date(2021, 4, 9), "variant": "no-singles"},
    "file": {"source": "Times.txt", "level": "hard"},
    "old": {"daily": date(2019, 5, 6), "late": True},
}


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("ωMEGA", ["Ωmega"]),
        ("[a* %", ["50% [a*]"]),
        ("?", []),
        ("times", ["file"]),
        ("4X4 kenk hard", ["file", "Ωmega"]),
        ("hard finished", ["Ωmega"]),
        ("gave up singles", ["50% [a*]"]),
        ("2021 march", ["Ωmega"]),
        ("late daily 2019-05", ["old"]),
        ("unfin", ["old", "file"]),
        ("sliding", []),
    ],
)
def test_every_word_must_match(home, words, names):
    with store_in(home) as store:
        for name, details in GAMES.items():
            new_game(store, name=name, **details).save()
        assert [each.record.name for each in store.browse("", words=words)] == names


def test_a_game_is_found_by_its_words_in_the_players_language(home, monkeypatch):
    spanish = {"hard": "difícil", "Gave up": "Abandonada", "no singles": "sin jaulas simples"}
    use_brackets(monkeypatch, spanish | {"deleted": "borradas"}, "es")
    with store_in(home) as store:
        for name, details in GAMES.items():
            new_game(store, name=name, **details).save()

        def found(words):
            return [each.record.name for each in store.browse("", words=words)]

        assert found("DIFICIL") == found("hard") == ["file", "Ωmega"]
        assert found("abandon") == found("jaulas") == found("2021 abril") == ["50% [a*]"]
        store.delete(store.browse("", words="times")[0].id)
        assert found("Borradas") == found("deleted") == ["file"]


def test_stepping_through_a_won_game_leaves_it_in_its_place(home):
    with store_in(home) as store:
        won = enter(new_game(store, name="won", outcome=Outcome.WON), 0, 2)
        enter(new_game(store, name="later"), 0, 2)
        Session(won).go_to(0)
        assert [each.record.name for each in store.browse()] == ["later", "won"]


def test_a_renamed_player_keeps_their_games_and_notes_in_every_window(home):
    with store_in(home) as store:
        in_play = enter(new_game(store), 0, 2)
        PlayerData(store.database, "", "lessons").put("first", True)
        add_player(store.database, "Bo")
        rename_player(store.database, "", "Ann")
        enter(in_play, 1, 4)
        assert known_players(store.database) == ["Ann", "Bo"]
        assert [*store.unfinished("Ann")] == [in_play.id]
        assert PlayerData(store.database, "Ann", "lessons").all() == {"first": True}

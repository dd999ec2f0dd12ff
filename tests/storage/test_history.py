"""What a review can read of a stored game."""

import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.game import Game, Help
from kenken_tui.core.history import Act
from kenken_tui.core.kenken import moves
from kenken_tui.core.record import Kind, Record
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.ui.session import Session
from tests.app_driver import KK4_SOLUTION
from tests.storage.stores import enter, new_game, store_in, tamper, top_rows, unfinished


def write(session, column, digit):
    session.play(moves.enter(session.game.puzzle, session.game.position, {(0, column): digit}))


def test_the_history_keeps_replaced_moves_and_each_help_with_its_time(home):
    with store_in(home) as store:
        session = Session(new_game(store))
        for second, step in enumerate(
            [
                lambda: write(session, 0, 1),
                lambda: session.use(Help.CHECK),
                lambda: session.go_to(0),
                lambda: session.use(Help.HINT, "last cell"),
                lambda: session.use(Help.HINT, "x-wing"),
                lambda: write(session, 0, 2),
            ]
        ):
            session.record.seconds = 10 * second
            step()
        history = store.load(CODEC, session.game_id).history()
    assert history == session.history()
    assert [
        (e.seconds, e.act, e.technique, now.digits[0][0]) for e, _, now in history.replay()
    ] == [
        (0, Act.MOVE, "", 1),
        (10, Act.CHECK, "", 1),
        (20, Act.GO_TO, "", 0),
        (30, Act.HINT, "last cell", 0),
        (40, Act.HINT, "x-wing", 0),
        (50, Act.MOVE, "", 2),
    ]


def test_a_replay_ends_at_the_players_own_win(home):
    with store_in(home) as store:
        session = Session(new_game(store))
        session.play(moves.enter_grid(session.game.puzzle, session.game.position, KK4_SOLUTION))
        session.go_to(0)
        assert [after.digits for _, _, after in session.history().replay()] == [KK4_SOLUTION]


@settings(max_examples=20)
@given(st.lists(st.tuples(st.sampled_from("mgl"), st.integers(0, 3)), min_size=1, max_size=12))
def test_a_history_replays_to_each_position_that_was_seen(steps):
    with tempfile.TemporaryDirectory() as folder, store_in(Path(folder)) as store:
        session, seen = Session(new_game(store)), []
        for kind, number in [("m", 0), *steps]:
            if kind == "l":
                session = Session(*unfinished(store))
                continue
            if kind == "m":
                write(session, number, 1 + len(seen) % 4)
            else:
                session.go_to(min(number, len(session.game.moves)))
            seen.append(session.game.position)
        [loaded] = unfinished(store)
        assert [after for _, _, after in loaded.history().replay()] == seen


def test_moves_that_came_with_a_puzzle_are_stored_with_those_that_can_be_redone(home):
    with store_in(home) as store:
        game = enter(enter(new_game(store), 0, 2), 1, 4).game
        brought = Game(game.rules, game.puzzle, game.moves, played=1)
        saved = SavedGame(store.database, CODEC, brought, Record(Kind.KENKEN, "4x4"))
        saved.save()
        loaded = store.load(CODEC, saved.id).game
    assert (loaded.moves, loaded.played) == (game.moves, 1)


def test_a_damaged_time_costs_only_that_time(home):
    with store_in(home) as store:
        session = Session(new_game(store))
        write(session, 0, 2)
        write(session, 1, 4)
        tamper(home, "UPDATE events SET seconds = 'soon' WHERE number = 0")
        [loaded] = unfinished(store)
        assert [event.seconds for event in loaded.events] == [None, 0]
        assert (top_rows(store), store.warnings) == ([(2, 4, 0, 0)], [])

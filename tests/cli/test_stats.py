"""The table of `kenken stats`."""

from kenken_tui.core.record import Kind, Outcome, Record
from tests.command_line import kenken
from tests.storage.stores import new_game, store_in


def add_win(home, kind, level, **details):
    with store_in(home) as store:
        saved = new_game(store)
        saved.record = Record(kind, "4x4", level, outcome=Outcome.WON, dealt=True, **details)
        saved.codec = saved.codec._replace(puzzle_id=lambda _: saved.id)  # each a puzzle of its own
        saved.save()


def test_each_variant_has_its_rows_under_its_name(home):
    add_win(home, Kind.KENKEN, "easy", seconds=30)
    add_win(home, Kind.KENKEN, "", seconds=700, variant="no-singles")
    add_win(home, Kind.KENKEN, "hard", seconds=61, variant="no-singles")
    assert kenken("stats").out.splitlines()[1:6] == [
        "Size  Level     Played  Wins  Helped   Best  Median",
        "4x4   easy           1     1       0   0:30    0:30",
        "With no singles:",
        "4x4   hard           1     1       0   1:01    1:01",
        "4x4   ungraded       1     1       0  11:40   11:40",
    ]


def test_a_patterns_name_is_never_markup_and_never_cut(home, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("FORCE_COLOR", "1")
    add_win(home, Kind.SLIDING, "[/b] :smile:", seconds=30, slides=9, par=10)
    assert kenken("stats").out.splitlines()[1:3] == [
        "Size  Pattern       Played  Wins  Helped  Best  Median  Best ±par  Mean ±par",
        "4x4   [/b] :smile:       1     1       0  0:30    0:30         -1       -1.0",
    ]

"""`export` and `import`, between two data folders."""

import os
import shutil
import signal
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import GameError
from kenken_tui.core.game import Game, Help
from kenken_tui.core.kenken import formats, moves
from kenken_tui.core.kenken.record_tags import puzzle_tags
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Record
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.notation import read_pattern
from kenken_tui.core.sliding.race import Match
from kenken_tui.storage import merging
from kenken_tui.storage.drawings import SavedDrawing
from kenken_tui.storage.export_file import read_export, write_export
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.storage.kenken_codec import CODEC
from kenken_tui.storage.player_data import PlayerData, known_players, rename_player
from kenken_tui.storage.races import Races
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.settings import load_settings
from kenken_tui.ui.session import Session
from tests.app_driver import ODD_DIGITS
from tests.command_line import kenken
from tests.paths import SAMPLES
from tests.storage.stores import new_game, store_in, top_rows, unfinished, win

FILE = Path("games.jsonl")


@pytest.fixture
def on(monkeypatch, tmp_path):
    """Runs a command on a computer."""

    def run(computer, *argv):
        monkeypatch.setenv("KENKEN_TUI_HOME", str(tmp_path / computer))
        return kenken(*argv)

    return run


@pytest.fixture
def carry(on):
    def run(source, target):
        assert on(source, "export", FILE, "--force").status == 0
        ran = on(target, "import", FILE)
        assert ran.status == 0
        return ran.err

    return run


@pytest.fixture
def a_and_b(tmp_path):
    """The stores of the computers "a" and "b"."""
    with ExitStack() as stack:
        yield [stack.enter_context(store_in(tmp_path / name)) for name in "ab"]


@pytest.fixture
def old(tmp_path):
    """A computer with games of both versions, and a note."""
    folder = tmp_path / "old"
    folder.mkdir()
    shutil.copy(SAMPLES / "games-v1-played.db", folder / "games.db")
    with store_in(folder) as store:
        play(new_game(store, player="李", name="[/]é"), 0, 2)
        PlayerData(store.database, "Ann", "lessons").put("first", True)
    return folder


def play(saved, column, digit):
    Session(saved).play(moves.enter(saved.game.puzzle, saved.game.position, {(0, column): digit}))


def contents(folder):
    with store_in(folder) as store:
        tables = (
            store.database.read(f"SELECT * FROM {table}")
            for table in ("settings", "games", "events", "notes")
        )
        return [sorted(map(tuple, rows), key=repr) for rows in tables]


def test_everything_is_carried_and_a_second_import_changes_nothing(old, carry, tmp_path):
    assert "Added 7 games" in carry("old", "new")
    assert all(contents(old))
    assert contents(tmp_path / "new") == contents(old)
    assert "here already" in carry("old", "new")
    assert "here already" in carry("new", "old")
    assert contents(tmp_path / "new") == contents(old)


def test_a_game_played_on_is_updated_and_one_played_on_both_is_kept_twice(carry, tmp_path):
    def go_on(computer, column, digit):
        with store_in(tmp_path / computer) as store:
            play(next(iter(unfinished(store)), None) or new_game(store), column, digit)

    def rows(computer):
        with store_in(tmp_path / computer) as store:
            return top_rows(store)

    go_on("a", 0, 2)
    carry("a", "b")
    go_on("b", 1, 4)
    carry("a", "b")
    carry("b", "a")
    assert rows("a") == rows("b") == [(2, 4, 0, 0)]
    go_on("a", 2, 1)
    go_on("b", 3, 3)
    for _ in range(2):
        carry("a", "b")
        carry("b", "a")
        assert rows("a") == rows("b") == [(2, 4, 0, 3), (2, 4, 1, 0)]


def test_whoever_plays_here_stays_the_player(old, carry, tmp_path):
    with store_in(tmp_path / "new") as store:
        play(new_game(store), 0, 2)
    assert "For the games of Ann and 李, switch player" in carry("old", "new")
    with store_in(tmp_path / "new") as store:
        assert (load_settings(store.database).name, len(store.browse(""))) == ("", 1)


def drawings(store):
    """The open one, and all."""
    everything = [store.load_drawing(str, each.id)[1] for each in store.browse(words="drawing")]
    return store.load_drawing(str, store.open_drawing_id("", Kind.KENKEN))[1], sorted(everything)


def test_both_drawings_are_kept_and_the_open_one_stays_open(a_and_b, carry):
    a, b = a_and_b
    SavedDrawing(b.database, "", Kind.KENKEN).save("on b", "4x4")
    on_a = SavedDrawing(a.database, "", Kind.KENKEN)
    on_a.save("on a", "4x4")
    assert carry("a", "b") == "Added 1 drawing.\n"
    assert drawings(b) == ("on b", ["on a", "on b"])
    b.load_drawing(str, on_a.id)[0].save("changed on b", "4x4")
    on_a.save("changed on a", "4x4")
    for _ in range(2):
        carry("a", "b")
        carry("b", "a")
    assert drawings(a) == ("changed on a", ["changed on a", "changed on b", "on b"])
    assert drawings(b) == ("changed on b", drawings(a)[1])


def test_a_drawing_that_changed_on_one_computer_is_updated_and_an_old_state_adds_nothing(
    a_and_b, carry, on
):
    a, b = a_and_b
    saved = SavedDrawing(a.database, "", Kind.KENKEN)
    for state in ("first", "second"):
        saved.save(state, "4x4")
        carry("a", "b")
    assert drawings(b) == ("second", ["second"])
    saved.save("third", "4x4")
    a.delete(saved.id)
    assert "here already" in on("a", "import", FILE).err


def test_both_patterns_of_one_name_are_kept_and_a_removed_one_stays_out(a_and_b, carry):
    galleries = [PatternGallery(store.database, "") for store in a_and_b]
    red, green = map(read_pattern, ("RR/RB", "GG/GB"))
    for gallery, tiles in zip(galleries, (red, green), strict=True):
        gallery.keep(NamedPattern("mine", tiles))
    assert "the imported one is called mine 2" in carry("a", "b")
    carry("b", "a")
    assert "here already" in carry("a", "b")
    assert galleries[0].own() == [NamedPattern("mine", red), NamedPattern("mine 2", green)]
    galleries[0].remove("mine")
    carry("a", "b")
    carry("b", "a")
    assert galleries[0].own() == [NamedPattern("mine 2", green)]
    assert galleries[1].own() == [NamedPattern("mine", green), NamedPattern("mine 2", red)]


def test_the_best_stars_and_the_race_that_went_further_are_kept(a_and_b, carry):
    picture, match = read_pattern("RR/RB"), Match(Level.EASY, 1, id="race")
    further = match.after(True).after(False)
    for store, stars, state in zip(a_and_b, (3, 1), (further, match), strict=True):
        PatternGallery(store.database, "").collect(picture, stars)
        Races(store.database, "").keep(state)
    assert "here already" in carry("b", "a")
    assert carry("a", "b") == "Updated 1 collected picture and 1 race.\n"
    for store in a_and_b:
        assert PatternGallery(store.database, "").stars(picture) == 3
        assert Races(store.database, "").unfinished() == further


def test_the_later_name_and_the_longer_clock_of_a_game_travel(a_and_b, carry, monkeypatch):
    a, b = a_and_b
    play(saved := new_game(a), 0, 2)
    a.rename(saved.id, "first")
    carry("a", "b")
    monkeypatch.setattr("time.time", lambda: 1e9)  # b's clock is years behind
    b.rename(saved.id, "second")
    saved.record.seconds = 70
    saved.save_details()
    carry("a", "b")
    carry("b", "a")
    for store in a_and_b:
        assert [(it.name, it.seconds) for it in store.unfinished().values()] == [("second", 70)]


@pytest.mark.parametrize("clocks", [(70, 20), (20, 70)])
def test_an_import_never_sets_a_games_clock_back(a_and_b, carry, clocks):
    play(saved := new_game(a_and_b[0]), 0, 2)
    carry("a", "b")
    for store, seconds in zip(a_and_b, clocks, strict=True):
        game = store.load(CODEC, saved.id)
        game.record.seconds = seconds
        game.save_details()
    carry("a", "b")
    assert a_and_b[1].load(CODEC, saved.id).record.seconds == 70


@pytest.mark.parametrize("ways", [("ab", "ba"), ("ba", "ab")])
@pytest.mark.parametrize("old_name", ["", "Ann"])
def test_a_players_new_name_travels_and_doubles_no_race(a_and_b, carry, old_name, ways):
    Races(a_and_b[0].database, old_name).keep(Match(Level.EASY, 1, (True,) * 3, id="race"))
    carry("a", "b")
    rename_player(a_and_b[0].database, old_name, "Annie")
    for way in ways:
        carry(*way)
    for store in a_and_b:
        assert known_players(store.database) == ["Annie"]
        assert Races(store.database, "Annie").tally(Level.EASY) == (1, 0)


def test_two_people_who_began_with_the_same_games_stay_two(a_and_b, carry):
    a, b = a_and_b
    play(new_game(a), 0, 2)
    carry("a", "b")
    for store, name in ((a, "Ann"), (b, "Bo")):
        rename_player(store.database, "", name)
        play(new_game(store, player=name), 1, 4)
    carry("a", "b")
    assert [len(b.browse(name)) for name in ("Ann", "Bo")] == [1, 2]


@pytest.mark.parametrize("way", ["ab", "ba"])
@pytest.mark.parametrize("is_solved_first", [True, False])
def test_a_win_counts_only_if_it_came_before_the_solution_was_shown(
    a_and_b, carry, way, is_solved_first
):
    today = date.today()
    solved, won = (new_game(store, daily=today, dealt=True, seconds=9) for store in a_and_b)
    steps = [lambda: Session(solved).use(Help.SOLVE), lambda: win(won)]
    for step in steps if is_solved_first else reversed(steps):
        step()
    told = carry(*way)
    assert ("1 win here no longer counts" in told) == (is_solved_first and way == "ab")
    store = a_and_b[way == "ab"]
    earned = store.best_times(won.record), store.streak("", Kind.KENKEN, today)
    assert earned == (([], 0) if is_solved_first else ([9], 1))


def test_only_the_first_of_two_computers_wins_sets_a_record(a_and_b, carry):
    for store, seconds in zip(a_and_b, (90, 5), strict=True):
        saved = win(new_game(store, dealt=True, seconds=seconds))
    carry("a", "b")
    assert a_and_b[1].best_times(saved.record) == [90]


def test_a_win_that_is_stepped_through_on_both_computers_counts_once(a_and_b, carry):
    a, b = a_and_b
    saved = win(new_game(a))
    carry("a", "b")
    Session(saved).go_to(0)
    Session(b.load(CODEC, saved.id)).go_to(1)
    carry("a", "b")
    assert len(b.results()) == 1


def test_an_export_holds_only_what_my_games_lists(a_and_b, on):
    a, _ = a_and_b
    new_game(a, name="viewed", seconds=9).save_details()
    deleted = win(new_game(a, name="unwanted"))
    PlayerData(a.database, "", "reviews").put(deleted.id, {})
    a.delete(deleted.id)
    play(new_game(a, name="listed", player="Bo"), 0, 2)
    PatternGallery(a.database, "").add_imported([NamedPattern("dot", read_pattern("RG"))])
    assert "Exported 1 game and 1 pattern," in on("a", "export", FILE).err
    words = ["viewed", "unwanted", deleted.id, "listed"]
    assert [word for word in words if word in FILE.read_text()] == ["listed"]


def test_an_export_that_is_stopped_by_a_signal_leaves_no_file(old, on, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGTERM))
    assert on("old", "export", FILE).status == 128 + signal.SIGTERM
    assert [*Path().iterdir()] == []


def test_a_game_goes_on_saving_in_the_middle_of_an_import(a_and_b, carry, monkeypatch):
    a, b = a_and_b
    for _ in range(3):
        play(new_game(a, player="Ann"), 0, 2)
    in_play, columns = new_game(b), iter(range(4))
    monkeypatch.setattr(merging, "_BATCH_SECONDS", 0)
    monkeypatch.setattr(merging.time, "sleep", lambda _: play(in_play, next(columns), 4))
    carry("a", "b")
    assert (b.load(CODEC, in_play.id).game.played, len(b.browse()), b.warnings) == (2, 4, [])


def test_a_game_deleted_here_does_not_come_back(old, carry, on):
    on("old", "export", FILE)
    with store_in(old) as store:
        store.delete(*store.unfinished("李"))
    assert "here already" in on("old", "import", FILE).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(old, on, tmp_path, encoding):
    on("old", "export", FILE)
    FILE.write_text(f"\n{FILE.read_text()}\n", encoding, newline="\r\n")
    assert on("new", "import", FILE).status == 0
    assert contents(tmp_path / "new") == contents(old)


def test_a_file_that_is_cut_or_changed_anywhere_changes_nothing(old, on, tmp_path):
    on("old", "export", FILE)
    sound = FILE.read_bytes()

    @settings(max_examples=30)
    @given(st.integers(0, len(sound.rstrip()) - 1), st.booleans())
    def spoil(place, is_cut):
        FILE.write_bytes(sound[:place] + (b"" if is_cut else b"~" + sound[place + 1 :]))
        ran = on("new", "import", FILE)
        assert (ran.status, ran.err.startswith("Nothing was imported")) == (2, True)
        assert not (tmp_path / "new").exists()

    spoil()


@pytest.mark.parametrize("thing", [[], {"game": {}}, {"note": {"player": []}}, {"setting": 3}])
def test_a_line_that_does_not_fit_undoes_those_before_it(old, on, thing):
    before = contents(old)
    write_export(FILE, [{"setting": {"name": "tips", "value": "false"}}, thing])
    assert "line 3 is not a game" in on("old", "import", FILE).err
    assert contents(old) == before


@pytest.mark.parametrize(
    ("text", "said"), [("", "not a file that"), ('{"kenken-tui export": 99}', "newer version")]
)
def test_a_file_of_another_kind_is_named_as_such(on, text, said):
    FILE.write_text(text)
    assert said in on("new", "import", FILE).err


def test_export_replaces_no_file_unasked_and_never_the_database(old, on):
    FILE.write_text("mine")
    assert "exists already" in on("old", "export", FILE).err
    assert FILE.read_text() == "mine"
    assert on("old", "export", old / "games.db", "--force").status == 2
    assert "Cannot write" in on("old", "export", "no/such/folder").err
    with store_in(old) as store:
        assert store.load(CODEC, *store.unfinished("李")).record.name == "[/]é"


def test_an_import_that_cannot_be_written_stops_with_an_error(old, on, a_and_b):
    on("old", "export", FILE)
    database = a_and_b[1].database
    database.read("PRAGMA query_only = ON")
    with closing(read_export(FILE)) as export, pytest.raises(GameError, match="cannot be written"):
        merging.Merger(database, export).merge()


def test_an_import_counts_only_the_settings_that_it_adds(on):
    for names in (["tips", "theme"], ["tips", "theme", "paper"]):
        write_export(FILE, [{"setting": {"name": name, "value": "1"}} for name in names])
        said = on("new", "import", FILE).err
    assert said == "Added 1 setting.\n"


def test_a_variant_arrives_whole_and_its_time_is_not_a_classic_one(carry, on, tmp_path):
    puzzle = formats.read(ODD_DIGITS).puzzle
    with store_in(tmp_path / "old") as store:
        win(new_game(store, dealt=True, seconds=50))
        record = Record(Kind.KENKEN, "4x4", dealt=True, seconds=9, variant=puzzle_tags(puzzle))
        odd = Session(SavedGame(store.database, CODEC, Game(CODEC.rules, puzzle), record))
        solution = ((2, 1, 4, 3), (4, 3, 2, 1), (1, 4, 3, 2), (3, 2, 1, 4))
        odd.play(moves.enter_grid(puzzle, odd.game.position, solution))
    carry("old", "new")
    with store_in(tmp_path / "new") as store:
        game = store.load(CODEC, odd.game_id).game
        assert (game.puzzle, game.is_won) == (puzzle, True)
    [stats] = on("new", "stats", "--json").records
    best = {row["variant"]: round(row["best_seconds"]) for row in stats["rows"]}
    assert best == {"": 50, "2x2 boxes, no repeats in a cage, digits -2 0 1 13": 9}

from kenken_tui.storage.notebook import Notebook
from kenken_tui.storage.players import enrol, known_players
from tests.storage.shelves import shelf_in, tamper


def test_each_player_and_topic_has_values_of_its_own(home):
    with shelf_in(home) as shelf:
        patterns = Notebook(shelf.database, "Ann", "patterns")
        for key, value in [("kite", "RG"), ("李", {"rows": [1]}), ("gone", 1), ("kite", "GR")]:
            patterns.put(key, value)
        patterns.remove("gone")
    with shelf_in(home) as shelf:
        patterns = Notebook(shelf.database, "Ann", "patterns")
        assert patterns.all() == {"李": {"rows": [1]}, "kite": "GR"}
        assert (patterns.get("kite"), patterns.get("gone")) == ("GR", None)
        assert Notebook(shelf.database, "Bo", "patterns").all() == {}
        assert Notebook(shelf.database, "Ann", "lessons").all() == {}


def test_a_damaged_value_is_left_out(home):
    with shelf_in(home) as shelf:
        notebook = Notebook(shelf.database, "", "lessons")
        notebook.put("sound", 1)
        notebook.put("damaged", 2)
        tamper(home, f"UPDATE notes SET value = '{'[' * 5000}' WHERE key = 'damaged'")
        assert notebook.all() == {"sound": 1}


def test_the_latest_notes_leave_out_those_that_are_removed(home):
    with shelf_in(home) as shelf:
        notebook = Notebook(shelf.database, "", "reviews")
        for key in "cabd":
            notebook.put(key, 1)
        notebook.remove("d")
        assert list(notebook.latest(2)) == ["a", "b"]


def test_a_damaged_state_of_a_race_does_not_replace_a_sound_one(home):
    sound = {"rounds": [], "moves": [], "seconds": 5}
    with shelf_in(home) as shelf:
        races = Notebook(shelf.database, "", "races")
        for state in sound, sound | {"seconds": "late"}, {"rounds": 7}:
            races.put("race", state)
        assert races.get("race") == sound


def test_giving_no_name_adds_no_player(home):
    with shelf_in(home) as shelf:
        enrol(shelf.database, "")
        assert known_players(shelf.database) == []

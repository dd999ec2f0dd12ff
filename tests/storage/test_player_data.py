from kenken_tui.storage.player_data import PlayerData, add_player, known_players
from tests.storage.stores import store_in, tamper


def test_each_player_and_topic_has_values_of_its_own(home):
    with store_in(home) as store:
        patterns = PlayerData(store.database, "Ann", "patterns")
        for key, value in [("kite", "RG"), ("李", {"rows": [1]}), ("gone", 1), ("kite", "GR")]:
            patterns.put(key, value)
        patterns.remove("gone")
    with store_in(home) as store:
        patterns = PlayerData(store.database, "Ann", "patterns")
        assert patterns.all() == {"李": {"rows": [1]}, "kite": "GR"}
        assert (patterns.get("kite"), patterns.get("gone")) == ("GR", None)
        assert PlayerData(store.database, "Bo", "patterns").all() == {}
        assert PlayerData(store.database, "Ann", "lessons").all() == {}


def test_a_damaged_value_is_left_out(home):
    with store_in(home) as store:
        notes = PlayerData(store.database, "", "lessons")
        notes.put("sound", 1)
        notes.put("damaged", 2)
        tamper(home, f"UPDATE notes SET value = '{'[' * 5000}' WHERE key = 'damaged'")
        assert notes.all() == {"sound": 1}


def test_the_latest_notes_leave_out_those_that_are_removed(home):
    with store_in(home) as store:
        notes = PlayerData(store.database, "", "reviews")
        for key in "cabd":
            notes.put(key, 1)
        notes.remove("d")
        assert list(notes.latest(2)) == ["a", "b"]


def test_a_damaged_state_of_a_race_does_not_replace_a_sound_one(home):
    sound = {"rounds": [], "moves": [], "seconds": 5}
    with store_in(home) as store:
        races = PlayerData(store.database, "", "races")
        for state in sound, sound | {"seconds": "late"}, {"rounds": 7}:
            races.put("race", state)
        assert races.get("race") == sound


def test_giving_no_name_adds_no_player(home):
    with store_in(home) as store:
        add_player(store.database, "")
        assert known_players(store.database) == []

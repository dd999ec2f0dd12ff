from itertools import count
from types import SimpleNamespace

from kenken_tui.core.course import DrillAttempt
from kenken_tui.core.trends import TechniqueTally
from kenken_tui.storage import player_data
from kenken_tui.storage.learning_log import LearningLog
from kenken_tui.storage.player_data import PlayerData
from kenken_tui.storage.sqlite.database import Database


def test_progress_is_each_players_own_and_odd_notes_are_passed_over(tmp_path):
    database = Database(tmp_path, print)
    log = LearningLog(database, "Ada")
    log.record_attempt(DrillAttempt("parity", True, "one"))
    for game in "abcde":
        log.record_review(game, {"parity": TechniqueTally(2, 0)})
    for number, odd in enumerate([7, ["parity"], ["parity", 1, 2], {"parity": [-9, "x"]}]):
        for topic in "drills", "reviews":
            PlayerData(database, "Ada", topic).put(str(number), odd)
    assert log.standings()["parity"][:2] == (1, 0)
    assert log.technique_lines() == ["Strong: parity (10 of 10)"]
    assert LearningLog(database, "Bo").standings() == {}
    database.close()


def test_a_missed_technique_is_offered_for_five_wins_or_until_a_drill_of_it_goes_well(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(player_data, "time", SimpleNamespace(time=count(1.0).__next__))
    database = Database(tmp_path, print)
    log = LearningLog(database, "Ada")
    missed = {"given": 9, "parity": 2, "pointing": 1}
    log.record_review("a", {name: TechniqueTally(0, times) for name, times in missed.items()})
    offered = []
    for is_clean in False, True:
        log.record_attempt(DrillAttempt("parity", is_clean, "one"))
        offered.append(log.missed_lately())
    for game in "bcdef":
        log.record_review(game, {"pointing": TechniqueTally(3, 0)})
        offered.append(log.missed_lately())
    assert offered == ["parity", *["pointing"] * 5, ""]
    database.close()

from kenken_tui.core.course import DrillAttempt
from kenken_tui.core.trends import TechniqueTally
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

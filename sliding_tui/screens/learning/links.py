"""From a sliding hint to its lesson. Every game imports this, so it loads the method late."""

from sliding_tui.screens.pad.hint_reader import HintReader


def lesson_of(reader: HintReader) -> str:
    if reader.advice is None:
        return ""
    from kenken_tui.core.sliding.method.drills import DRILLED

    skill = reader.advice.subgoal.skill
    return skill.value if skill in DRILLED else ""

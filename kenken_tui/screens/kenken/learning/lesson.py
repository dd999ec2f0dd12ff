"""The lesson of a KenKen technique."""

from kenken_tui.core.course import Lesson
from kenken_tui.core.kenken.drills import Drill, DrillSource, make_drill, worked_example
from kenken_tui.core.stopping import Stop
from kenken_tui.screens.kenken.hint_reader import HINT_ACTIONS
from kenken_tui.screens.kenken.learning.bench import BENCH_ACTIONS
from kenken_tui.screens.kenken.learning.drilling import DrillScene
from kenken_tui.screens.kenken.learning.example import ExampleScene
from kenken_tui.shell.games.learning.lesson_page import LESSON_ACTIONS, LessonPage
from kenken_tui.shell.games.learning.scene import Scene
from kenken_tui.shell.games.learning.syllabus import Syllabus

_HINT_NAMES = {action.run for action in HINT_ACTIONS}


class KenKenLesson(LessonPage[Drill]):
    ACTIONS = (*HINT_ACTIONS, *LESSON_ACTIONS, *BENCH_ACTIONS)

    def __init__(self, syllabus: Syllabus, lesson: Lesson, stock: DrillSource) -> None:
        self._stock = stock
        super().__init__(syllabus, lesson)

    def example_scene(self) -> Scene:
        return ExampleScene(self, worked_example(self._stock))

    def make_drill(self, seed: int, stop: Stop) -> Drill:
        drill = make_drill(self._stock, seed, stop)
        _ = drill.answers  # worked out here, so that the first key does not wait for them
        return drill

    def drill_scene(self, drill: Drill) -> Scene:
        return DrillScene(self, drill)

    def allows(self, action: str) -> bool:
        return super().allows(action) and (action not in _HINT_NAMES or super().allows("hint"))

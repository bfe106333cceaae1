"""The register, and the pages behind the teacher's passcode."""

from __future__ import annotations

from mathmaze_core.play.modes import WHOLE_CLASS
from mathmaze_core.pupils.handout import untitled

from ..classes import Classes
from ..scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Classroom(Scene):
    folders = ("teacher",)

    def enter(self, name: ScreenName) -> ScreenName:
        nobody_is_asked = self.settings.passing.get("pupils") or self.props.mode.has(WHOLE_CLASS)
        if name == "teacher.register" and nobody_is_asked:
            return self.begin_game()
        return name

    def begin_game(self) -> ScreenName:
        return self.props.mode.scene + ".new"  # type: ignore[return-value]

    def pupils(self) -> list[int]:
        """The class, and anyone beyond it who has a record."""
        classes = Classes(self.props.board, self.memory)
        return classes.listed((classes.handed or [untitled(0)])[0])


SCENE = Classroom

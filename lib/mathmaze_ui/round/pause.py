"""The grid is hidden: go on, take a hint, see the answer, leave, or mute."""

from __future__ import annotations

from mathmaze_core.play.actions import GO_ON, HINT, LEAVE, PAUSE, SKIP, TAKE_BACK_VOTES

from .. import sound
from ..board import P1
from ..colours import BLACK, GREY, LOOKS, WALL
from ..views.chooser import Chooser
from ..views.page import Page
from .table_scene import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, ScreenName
    from .table_scene import TableScene


class Pause(InGame):
    phase = "pause"
    dim_after_ms = 300000

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._scene = scene
        names = [self._sound() if name == "sound" else name for name in scene.pause_choices()]
        self.chooser = Chooser(scene.texts, names, "go_on")

    def _sound(self) -> str:
        return f"sound_{self._scene.settings.number('sound')}"

    def _voters(self) -> int:
        return self._scene.referee.voters() if self.chooser.choice() == "answer" else 0

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas, canvas.height // 3)
        voters, pitch = self._scene.referee.voters(), canvas.mark * 3 // 2 & ~1
        if canvas.fingers:
            pitch = 56
        left, top = (canvas.width - pitch * voters) // 2, self.chooser.bottom + canvas.gap
        self._ballots: list[Box] = [
            (left + n * pitch, top, pitch, min(pitch, 44)) for n in range(voters)
        ]

    def draw(self, canvas: Canvas) -> None:
        scene, voting = self._scene, self._voters()
        Page(canvas, canvas.height // 8).line(scene.texts.get("everyone" if voting else "pause"))
        self.chooser.draw(canvas)
        for voter, box in enumerate(self._ballots):
            colour = LOOKS[voter] if scene.referee.votes >> voter & 1 else WALL
            if canvas.patch(box, BLACK, voting and colour) and voting:
                scale = 1
                if canvas.fingers:
                    scale = 2
                size = scale * canvas.mark
                canvas.picture(
                    "marks", voter, box[0] + (box[2] - size) // 2, box[1] + 2, colour, scale
                )
        code = f"{scene.texts.get(scene.code_name)} {scene.referee.game.code}"
        Page(canvas, canvas.height - canvas.line - canvas.gap).line(code, GREY)

    def _act(self, action: int, player: int = 0) -> ScreenName | None:
        return self._scene.follow(self._scene.referee.act(player, action, self.now), self)

    def press(self, key: int) -> ScreenName | None:
        scene, choice = self._scene, self.chooser.choice()
        if key < P1:
            self.chooser.move(key)
            self._act(TAKE_BACK_VOTES)
        elif choice == "answer":
            scene.referee.jammed = scene.shared.keys.jammed(self.now) >> P1
            return self._act(SKIP, key - P1)
        elif choice == "leave":
            self._act(LEAVE)
            return scene.home
        elif choice in ("hint", "go_on"):
            return self._act(HINT if choice == "hint" else GO_ON)
        elif choice == self._sound():
            scene.settings.choose("sound", 1 - scene.settings.number("sound"))
            scene.memory.put_choices()
            self.chooser.names[self.chooser.place] = self._sound()
        else:
            return scene.chose(choice)
        scene.sound.play(sound.STEP)
        return None

    def menu(self) -> ScreenName | None:
        return self._act(PAUSE)

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        def ask_everyone() -> None:
            self.chooser.place = self.chooser.names.index("answer")

        # In a race the eye only asks, since nobody knows whose finger that was.
        voting = self._scene.referee.voters()
        areas: list[Area] = [
            (name, box, ask_everyone if voting and name == "answer" else action)
            for name, box, action in self.chooser.touch_areas()
        ]
        return areas + [(f"vote-{n + 1}", self._ballots[n], P1 + n) for n in range(self._voters())]


SCREEN = Pause

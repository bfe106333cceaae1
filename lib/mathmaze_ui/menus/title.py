"""The first screen: go on, play alone or together, set up, learn how, or take the journey."""

from __future__ import annotations

from mathmaze_core.play.modes import mode_named
from mathmaze_core.saves.sections import WELCOME

from .. import marks
from ..colours import BLACK, GOLD
from ..views.chooser import Chooser
from .choosing import Choosing
from .logo import LETTERS, Logo
from .ways_in import COMPANY, WaysIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import ScreenName

_JOURNEY = "journey"
_HOP_MS = 150
_REST_MS = 900


class Title(Choosing):
    phase = "title"

    def __init__(self, scene: Scene) -> None:
        settings, memory = scene.settings, scene.memory
        scene.shared.board.light(0)
        choices = [settings.word("mode"), "setup", "learn"]
        if _JOURNEY not in choices:
            choices.append(_JOURNEY)
        if settings.get("passcode"):
            choices.append("teacher")
        if memory.has_game():
            choices.insert(0, "go_on")
        first = choices[0] if memory.get(WELCOME) else "learn"
        self._locked = settings.locked("mode")
        if self._locked:
            super().__init__(scene, Chooser(scene.texts, choices, first))
        else:
            super().__init__(scene, WaysIn(scene.texts, choices + list(COMPANY), first))
        self._hopping = LETTERS
        if not scene.canvas.still:
            self.wake_at = _REST_MS

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas)
        self._logo = Logo(canvas, self.chooser.top)

    def draw(self, canvas: Canvas) -> None:
        self._logo.draw(canvas, self._hopping)
        self.chooser.draw(canvas)
        gap, mark = canvas.gap, canvas.mark
        if self._locked and canvas.patch((0, 0, mark + gap & ~1, mark + gap), BLACK):
            canvas.picture("marks", marks.PADLOCK, 1, gap, GOLD)

    def wake(self, age: int) -> ScreenName | None:
        self._hopping = (self._hopping + 1) % (LETTERS + 1)
        if self._hopping < LETTERS:
            self.wake_at = age + _HOP_MS
        elif age < self.dim_after_ms:
            self.wake_at = age + _REST_MS
        return None

    def take(self, choice: str) -> ScreenName | None:
        scene = self._scene
        if choice == "go_on":
            return "menus.saved"
        if choice in COMPANY:
            scene.settings.passing["company"] = choice
            return "menus.modes"
        if choice == "teacher":
            return "menus.passcode"
        if choice == "setup":
            return "menus.setup"
        if choice == "learn":
            return "round.tutorial"
        scene.shared.mode = mode_named(choice)
        return "menus.new"

    def menu(self) -> ScreenName | None:
        return None

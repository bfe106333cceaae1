"""The first screen: go on, play, set up, or learn how."""

from __future__ import annotations

from .. import marks, modules, sound
from ..board import P1
from ..colours import GOLD, GREEN, WHITE
from ..views.chooser import Chooser
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_LOAD_EVERY_MS = 50
_LOGO_COLOURS = (0, 0, WHITE, WHITE, WHITE, GOLD, GREEN, 1)


class Title(Screen):
    phase = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        kit, memory = app.kit, app.memory
        app.board.light(0)
        mode = app.settings.word("mode")
        choices = [mode, "setup", "learn"]
        memory.game = None
        if memory.packed_game:
            choices.insert(0, "go_on")
        self._chooser = Chooser(kit, choices, choices[0] if memory.welcomed else "learn", None)
        self.group.append(self._chooser.group)
        self._draw_logo(self._chooser.group.y)
        if app.settings.get("lock"):
            self.group.append(kit.marks.sprite(GOLD, kit.layout.gap, kit.layout.gap, marks.PADLOCK))

    def _draw_logo(self, room: int) -> None:
        """The name on eight cards, with a path through them."""
        kit, group = self.app.kit, self.group
        cards = [kit.atlas.load(f"logo{place}") for place in range(len(_LOGO_COLOURS))]
        badges = kit.atlas.load("badges")
        gap = 2 * kit.layout.gap
        pitch = cards[0].width + gap
        left, top = (kit.layout.width - 4 * pitch + gap) // 2, (room - 2 * pitch + gap) // 2
        for place, colour in enumerate(_LOGO_COLOURS):
            x, y = left + place % 4 * pitch, top + place // 4 * pitch
            group.append(cards[place].sprite(colour, x, y))
        # Each sign's place, in half cards.
        for across, down, sign in ((2, 1, 0), (3, 2, 1), (4, 3, 0), (6, 3, 1)):
            x = left + (across * pitch - gap - badges.width) // 2
            y = top + (down * pitch - gap - badges.height) // 2
            group.append(badges.sprite(WHITE, x, y, sign))

    def shown(self) -> None:
        self.wake_at = _LOAD_EVERY_MS

    def wake(self, age: int) -> str | None:
        # While the children look at the title, so that the game starts sooner.
        if modules.load_ahead():
            self.wake_at = self.app.age() + _LOAD_EVERY_MS
        return None

    def press(self, key: int) -> str | None:
        app, choice = self.app, self._chooser.choice()
        app.sound.play(sound.STEP)
        if key < P1:
            self._chooser.move(key)
            return None
        if choice == "go_on":
            return app.saved_game()
        if choice == "setup":
            return "setup"
        return "tutorial" if choice == "learn" else app.new_game()


SCREEN = Title

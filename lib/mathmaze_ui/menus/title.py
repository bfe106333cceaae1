"""The first screen: go on, play, set up, learn how, or take the journey."""

from __future__ import annotations

from mathmaze_core.play.modes import mode_named
from mathmaze_core.saves.sections import WELCOME

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, GREEN, PURPLE, WHITE
from ..screen import Screen
from ..views.chooser import Chooser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scene import Scene
    from ..screen import ScreenName

_JOURNEY = "journey"
_LOGO_COLOURS = (0, 0, WHITE, WHITE, WHITE, GOLD, GREEN, 1)
_HOP_MS = 120
_REST_MS = 900


class Title(Screen):
    phase = "title"

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        kit, memory = scene.kit, scene.memory
        scene.props.board.light(0)
        mode = scene.settings.word("mode")
        choices = [mode, "setup", "learn"]
        if _JOURNEY not in choices:
            choices.append(_JOURNEY)
        scene.settings.unlocked = False
        if scene.settings.get("passcode"):
            choices.append("teacher")
        if memory.has_game():
            choices.insert(0, "go_on")
        self.chooser = Chooser(kit, choices, choices[0] if memory.get(WELCOME) else "learn", None)
        self.group.append(self.chooser.group)
        self._draw_logo(self.chooser.group.y)
        if scene.settings.get("lock"):
            self.group.append(kit.marks.sprite(GOLD, kit.layout.gap, kit.layout.gap, marks.PADLOCK))

    def _draw_logo(self, room: int) -> None:
        """The name on eight cards, with a path through them."""
        kit, group = self._scene.kit, self.group
        cards = [kit.atlas.load("logo", place) for place in range(len(_LOGO_COLOURS))]
        signs = kit.atlas.load("signs")
        gap = 2 * kit.layout.gap
        pitch = cards[0].width + gap
        left, top = (kit.layout.width - 4 * pitch + gap) // 2, (room - 2 * pitch + gap) // 2
        self._cards = []
        for place, colour in enumerate(_LOGO_COLOURS):
            x, y = left + place % 4 * pitch, top + place // 4 * pitch
            self._cards.append(cards[place].sprite(colour, x, y))
            group.append(self._cards[-1])
        # Each sign's place, in half cards.
        for across, down, sign in ((2, 1, 0), (3, 2, 1), (4, 3, 0), (6, 3, 1)):
            x = left + (across * pitch - gap - signs.width) // 2 + 1
            y = top + (down * pitch - gap - signs.height) // 2 + 1
            group.append(signs.sprite(PURPLE, x, y, sign))
        self._frame = 0
        self.wake_at = _REST_MS

    def wake(self, age: int) -> ScreenName | None:
        """The letters hop, one after another. A frame moves only one, so that no key waits."""
        frame, hop = self._frame, self._scene.kit.layout.gap
        self._cards[frame // 2].y += hop if frame & 1 else -hop
        self._frame = (frame + 1) % (2 * len(self._cards))
        if self._frame:
            self.wake_at = age + (_HOP_MS if self._frame & 1 else _HOP_MS // 4)
        elif age < self.dim_after_ms:
            self.wake_at = age + _REST_MS
        return None

    def press(self, key: int) -> ScreenName | None:
        scene, choice = self._scene, self.chooser.choice()
        scene.sound.play(sound.STEP)
        if key < P1:
            self.chooser.move(key)
            return None
        if choice == "go_on":
            return "round.saved"
        if choice == "teacher":
            return "teacher.passcode"
        if choice == "setup":
            return "menus.setup"
        return "round.tutorial" if choice == "learn" else scene.new_game(mode_named(choice))

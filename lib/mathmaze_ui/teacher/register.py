"""Who plays? Each player in turn picks their number and picture, or the guest's."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP
from mathmaze_core.play.modes import ROBOT_RIVAL

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, GREY, RGB, WHITE
from ..screen import Screen
from ..views.shapes import picture
from ..views.text import Text
from .cards import A_PAGE, A_ROW, RegisterCards
from .portrait import GUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .scene import Classroom


class Register(Screen):
    phase = "register"

    def __init__(self, scene: Classroom) -> None:
        super().__init__()
        self._scene = scene
        kit, settings, mode = scene.kit, scene.settings, scene.props.mode
        self.class_size = settings.number("class_size")
        self._players = (mode.players or settings.number("players")) - mode.has(ROBOT_RIVAL)
        self.taken: list[int] = []
        self.chosen = GUEST
        self.view = RegisterCards(kit, self.class_size)
        gap, mark = kit.layout.gap, kit.layout.mark
        self._shape = kit.marks.sprite(WHITE, gap, 2 * gap)
        heading = Text(kit, WHITE, mark + 3 * gap, 2 * gap)
        heading.show(kit.texts.get("who"))
        y = 4 * gap + kit.layout.line
        self._button = kit.marks.sprite(WHITE, mark + 2 * gap, y, marks.BUTTON)
        self._guest = Text(kit, GOLD, 2 * mark + 5 * gap, y)
        dpad = kit.marks.sprite(WHITE, gap, y, marks.DPAD)
        for part in (self._shape, heading.group, dpad, self._button, self._guest.group):
            self.group.append(part)
        if self.class_size > A_PAGE:
            x = self.view.box_of(GUEST)[0] - mark - 3 * gap
            self.group.append(kit.marks.sprite(GREY, x, y, marks.ARROW + DOWN))
        self.group.append(self.view.group)
        self._next_player(scene.props.pupils)

    def _next_player(self, last_time: bytes) -> None:
        """Starts on whoever sat here last, so that playing on takes them one press."""
        player = len(self.taken)
        last = last_time[player] if player < len(last_time) else GUEST
        self.chosen = GUEST if last in self.taken or last > self.class_size else last
        picture(self._shape, player, player)
        picture(self._button, marks.BUTTON, player)
        self._scene.props.board.light(RGB[player])
        self._show(True)

    def _show(self, anew: bool) -> None:
        self.view.show(self.chosen, self.taken, anew)
        self._guest.show("" if self.chosen else self._scene.kit.texts.get("guest"))

    def step(self, place: int, direction: int) -> int:
        """Where the D-pad leads from a card. The guest's is before the first and after the last."""
        last = self.class_size
        if direction == UP:
            return max(GUEST, place - A_ROW) if place else (last - 1) // A_ROW * A_ROW + 1
        if direction == DOWN and place:
            in_last_row = (place - 1) // A_ROW == (last - 1) // A_ROW
            return GUEST if in_last_row else min(place + A_ROW, last)
        return (place + (-1 if direction == LEFT else 1)) % (last + 1)

    def press(self, key: int) -> ScreenName | None:
        scene = self._scene
        if key < P1:
            self.chosen = self.step(self.chosen, key)
            self._show(False)
        elif self.chosen != GUEST and self.chosen in self.taken:
            scene.sound.play(sound.BUMP)
            return None
        else:
            self.taken.append(self.chosen)
            if len(self.taken) == self._players:
                scene.props.pupils = bytes(self.taken)
                return scene.begin_game()
            self._next_player(scene.props.pupils)
        scene.sound.play(sound.STEP if key < P1 else sound.PRESS)
        return None

    def menu(self) -> ScreenName | None:
        """Takes back the last pick, or leaves."""
        if not self.taken:
            return "menus.title"
        picked, self.taken = bytes(self.taken), self.taken[:-1]
        self._next_player(picked)
        return None

    def leave(self) -> None:
        self._scene.props.board.light(0)


SCREEN = Register

"""One guided round. It shows the key to press, and presses it for a child who does not."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import RIGHT
from mathmaze_core.maze.levels import GREEN as GREEN_CARD
from mathmaze_core.play.game import Game
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import Rules
from mathmaze_core.saves.sections import WELCOME

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GREEN
from ..screen import Screen
from ..views.shapes import block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

# From the centre to the right: 3 + 4 - 2 = 5.
_GRID = b"\1\5\2\4\3\4\2\5\1\3\5\1\3\4\2\2\3\1\5\4\4\5\2\3\1"
_TARGET = 5
_LESSON = (
    (P1, "press"),
    (RIGHT, "learn_step"),
    (RIGHT, "learn_step"),
    (P1, "learn_flip"),
    (RIGHT, "learn_exit"),
    (P1, "hand_in"),
)
_BLINK_MS = 400
_PATIENCE_MS = 7000
_PRAISE_MS = 3000


class Tutorial(Screen):
    phase = "tutorial"

    def __init__(self, sitting: Sitting) -> None:
        game = self._game = Game(0, Rules("practice", 1, "full", 1, [0], 0, 0, 1))
        game.next_round()
        game.dealer.take_up(_GRID)
        game.dealer.target, game.dealer.card = _TARGET, GREEN_CARD
        self._referee = Referee(game, sitting.props.luck, 0)
        self._referee.enter("search", 0)
        self._sitting = sitting
        sitting.lay_table(game)
        table = self._table = sitting.table
        super().__init__(table.group)
        for row in range(5):
            table.grid.face_up(row, _GRID)
        table.target.show(game)
        table.bar.show_sum(_GRID, b"", True)
        self._prompt = self._put_up_prompt()
        self._done = 0
        self._ask(0)

    def _put_up_prompt(self) -> displayio.TileGrid:
        """The key to press, large, in place of four cards that the lesson does not need."""
        kit = self._sitting.kit
        layout = kit.layout
        size = 2 * layout.pitch
        x, y = (
            layout.grid_x + 3 * layout.pitch - layout.gap,
            layout.grid_y + 3 * layout.pitch - layout.gap,
        )
        inset = (size - 3 * layout.mark) // 2
        poster = displayio.Group(scale=3, x=x + inset, y=y + inset)
        prompt = kit.marks.sprite(0, 0, 0)
        poster.append(prompt)
        self.group.append(block(BLACK, x, y, size, size))
        self.group.append(poster)
        return prompt

    def _ask(self, age: int) -> None:
        key, words = _LESSON[self._done]
        mark = self._prompt[0] = marks.BUTTON if key == P1 else marks.ARROW + key
        self._table.bar.say(words, mark, 0)
        self._asked_at = age
        self.wake_at = age + _BLINK_MS

    def press(self, key: int) -> ScreenName | None:
        if self._done < len(_LESSON):
            if min(key, P1) == _LESSON[self._done][0]:
                self._obey(self.age)
            else:
                self._sitting.sound.play(sound.BUMP)
        return None

    def _obey(self, age: int) -> None:
        game, table = self._game, self._table
        key = _LESSON[self._done][0]
        self._done += 1
        self._referee.act(0, key, 0)
        if self._done == len(_LESSON):
            table.seats.show()
            table.bar.say("right", marks.TICK, GREEN)
            self._prompt[0] = marks.TICK
            self._sitting.sound.play(sound.RIGHT)
            self.wake_at = age + _PRAISE_MS
            return
        table.answering(0)
        self._sitting.sound.play(sound.STEP)
        table.show_trace(game.trace, 0)
        table.bar.show_sum(_GRID, game.trace.path, True)
        self._ask(age)

    def wake(self, age: int) -> ScreenName | None:
        if self._done == len(_LESSON):
            return "menus.title"
        if age - self._asked_at >= _PATIENCE_MS:
            self._obey(age)
        else:
            self._prompt.y ^= 1
            self.wake_at = age + _BLINK_MS
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self._sitting.memory.put(WELCOME, b"\1")


SCREEN = Tutorial

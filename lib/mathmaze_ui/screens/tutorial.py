"""One guided round. It shows the key to press, and presses it for a child who does not."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import RIGHT
from mathmaze_core.maze.levels import GREEN as GREEN_CARD
from mathmaze_core.play.game import Game
from mathmaze_core.play.rules import Rules

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GREEN
from ..views.shapes import block
from ..views.table import Table
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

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

    def __init__(self, app: App) -> None:
        game = self._game = Game(0, Rules("practice", 1, "full", 1, [0], 0, 0, 1))
        game.next_round()
        game.dealer.take_up(_GRID)
        game.dealer.target, game.dealer.card = _TARGET, GREEN_CARD
        table = self._table = Table(app.kit, app.board, game)
        super().__init__(app, table.group)
        for row in range(5):
            table.grid.face_up(row, _GRID)
        table.target.show(game)
        table.bar.show_sum(_GRID, b"", True)
        self._prompt = self._put_up_prompt()
        self._done = 0
        self._ask(0)

    def _put_up_prompt(self) -> displayio.TileGrid:
        """The key to press, large, in place of four cards that the lesson does not need."""
        kit = self.app.kit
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

    def press(self, key: int) -> str | None:
        if self._done < len(_LESSON):
            if min(key, P1) == _LESSON[self._done][0]:
                self._obey(self.app.age())
            else:
                self.app.sound.play(sound.BUMP)
        return None

    def _obey(self, age: int) -> None:
        game, table = self._game, self._table
        key = _LESSON[self._done][0]
        self._done += 1
        if self._done == len(_LESSON):
            game.hand_in()
            table.seats.show()
            table.bar.say("right", marks.TICK, GREEN)
            self._prompt[0] = marks.TICK
            self.app.sound.play(sound.RIGHT)
            self.wake_at = age + _PRAISE_MS
            return
        if game.answering is None:
            game.call(0, 0)
            table.answering(0)
        elif key == P1:
            game.trace.flip()
        else:
            game.trace.move(key)
        self.app.sound.play(sound.STEP)
        table.show_trace(game.trace, 0)
        table.bar.show_sum(_GRID, game.trace.path, True)
        self._ask(age)

    def wake(self, age: int) -> str | None:
        if self._done == len(_LESSON):
            return "title"
        if age - self._asked_at >= _PATIENCE_MS:
            self._obey(age)
        else:
            self._prompt.y ^= 1
            self.wake_at = age + _BLINK_MS
        return None

    def menu(self) -> str | None:
        return "title"

    def leave(self) -> None:
        self.app.memory.welcomed = True
        self.app.memory.save()


SCREEN = Tutorial

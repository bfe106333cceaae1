"""Two guided rounds, a green and a red. It shows what to do, and does it for a child who waits."""

from __future__ import annotations

from mathmaze_core.maze.grid import CENTRE, DOWN, RIGHT, neighbour
from mathmaze_core.play.game import Game
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import Rules, agreed
from mathmaze_core.saves.sections import WELCOME

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREEN, LOOKS
from ..screen import Screen
from ..views.faces import HAPPY, MOODS, OUT
from ..views.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas.canvas import Canvas
    from ..screen import Area, Outcome, ScreenName
    from .table_scene import TableScene

# To the right, 5 + 3 - 2 makes the green 6. Downwards, 5 - 1 - 2 makes the red 2.
_GRID = b"\1\5\2\4\3\4\2\4\1\3\5\1\5\3\2\2\3\1\5\4\4\5\2\3\1"
_TARGETS = (0, 6, 2)
_AIM = (marks.CARD, "learn_target")
_MINUS = (marks.EMPTY_BADGE, "one_minus")
_MINUSES = (marks.EMPTY_BADGE, "two_minus")
# The key, what the bar asks for, and what it explains in between.
_LESSON = (
    (P1, "press", (_AIM, _MINUS)),
    (RIGHT, "learn_step", ((marks.PATH, "learn_start"),)),
    (RIGHT, "learn_step", ((marks.TO_PLUS, "learn_add"), (marks.DOOR, "to_edge"))),
    (P1, "learn_flip", ((marks.CARD, "is_not"), _MINUS)),
    (RIGHT, "learn_exit", ((marks.BADGE, "learn_badge"),)),
    (P1, "hand_in", ((marks.TICK, "learn_right"),)),
    (P1, "press", ((marks.CARD, "lesson_red"), _AIM)),
    (DOWN, "learn_step", (_MINUSES,)),
    (P1, "learn_flip", (_MINUSES,)),
    (DOWN, "learn_step", (_AIM,)),
    (P1, "learn_flip", (_MINUSES,)),
    (DOWN, "learn_exit", (_AIM,)),
    (P1, "hand_in", ((marks.TICK, "learn_right"),)),
)
_NUDGE_MS = 400
_LINE_MS = 1600
_PATIENCE_MS = 6400
_PRAISE_MS = 1600


class Tutorial(Screen):
    phase = "tutorial"
    ground = None

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._scene = scene
        self.game = Game(0, Rules("practice", 1, "full", 2, [0], 0, 0, 1))
        self._referee = Referee(self.game, scene.shared.luck, 0)
        self.game.dealer.take_up(_GRID)
        self.backdrop = self.table = Table(scene.shared.board, scene.texts, ((), (0,)))
        self.table.grid.lay(_GRID)
        self._done = self._since = self._waited = 0
        self._deal(1)

    def _deal(self, card: int) -> None:
        game = self.game
        game.decided, game.dealer.target, game.dealer.card = False, _TARGETS[card], card
        self._referee.enter("search", 0)
        self.table.clear()
        self.table.target.show(_TARGETS[card], card)
        self._say()

    def _say(self) -> None:
        key, asked, lines = _LESSON[self._done]
        turn, canvas = self._waited // _LINE_MS, self._scene.canvas
        mark, name = marks.BUTTON if key == P1 else marks.DPAD, asked
        if canvas.tapping:
            mark = marks.BUTTON
            name = {"press": "learn_step", "learn_exit": "hand_in"}.get(asked, asked)
        if turn % (len(lines) + 1):
            mark, name = lines[turn % (len(lines) + 1) - 1]
        self.table.bar.say(name, mark, LOOKS[0], self.game.dealer.target)
        self.table.target.pointing = mark == marks.EMPTY_BADGE and self._is_down()
        self.wake_at = self._since + self._waited + _NUDGE_MS

    def _is_down(self) -> bool:
        return self._waited // _NUDGE_MS & 1 == 1

    def lay_out(self, canvas: Canvas) -> None:
        self.table.lay_out(canvas)
        self.parts = self.table.parts()

    def draw(self, canvas: Canvas) -> None:
        sheet, page, look = "keys", 0, 0
        if self.game.decided:
            look = self._waited >= _PRAISE_MS
            sheet, page = "face", MOODS + OUT if look else HAPPY
        else:
            key = _LESSON[self._done][0]
            page = (0 if key == P1 else 2 if key == RIGHT else 4) + self._is_down()
        shown = True
        if canvas.fingers:
            shown = self.touch_point(canvas)
        x, y, width, height = self.table.columns[1]
        size = canvas.size_of("keys")[0]
        box = (x + (width - size) // 2, y + (height - size) // 2, size, size)
        if canvas.patch(box, BLACK, shown and (sheet, page)) and shown:
            rim = (size - canvas.size_of(sheet, page)[0]) // 2
            canvas.picture(sheet, page, box[0] + rim, box[1] + rim, LOOKS[look])

    def press(self, key: int) -> ScreenName | None:
        if self.game.decided:
            return None
        if min(key, P1) == _LESSON[self._done][0]:
            self._obey(self.age)
        else:
            self._scene.sound.play(sound.BUMP)
        return None

    def _obey(self, age: int) -> None:
        table = self.table
        self._referee.act(0, _LESSON[self._done][0], 0)
        self._done += 1
        self._since, self._waited = age, 0
        if self.game.decided:
            table.answering(GREEN)
            table.target.cover(BLACK, "prize")
            table.bar.say("right", marks.TICK, GOLD)
            self._scene.sound.play(sound.RIGHT)
            self.wake_at = age + _PRAISE_MS
        else:
            self._scene.sound.play(sound.STEP)
            table.answering(LOOKS[0])
            table.show_trace(self.game.trace, 0, True)
            self._say()

    def wake(self, age: int) -> ScreenName | None:
        self._waited = age - self._since
        if not self.game.decided:
            if self._waited < _PATIENCE_MS:
                self._say()
            else:
                self._obey(age)
        elif self._done < len(_LESSON):
            self._since, self._waited = age, 0
            self._deal(2)
        elif self._waited < 2 * _PRAISE_MS:
            self.table.bar.say("learn_wrong", marks.ERROR_CARD, GOLD)
            self.wake_at = self._since + 2 * _PRAISE_MS
        else:
            return self._go_on()
        return None

    def _go_on(self) -> ScreenName:
        """To the lesson of × and ÷, if the topic has them."""
        scene = self._scene
        signs = Game(0, agreed(scene.settings, scene.shared.board.puzzles())).dealer.signs
        scene.sign_lesson = (signs, False)
        return "round.sign" if signs > 2 else "menus.title"

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self._scene.memory.put(WELCOME, b"\1")

    def touch_point(self, canvas: Canvas) -> bool:
        """A hand points at what to tap. Returns whether the picture of a key should show too."""
        from ..touch.buttons import draw_buttons

        game = self.game
        draw_buttons(canvas, self.table, game, "search" if game.answering is None else "trace")
        if game.decided or not canvas.tapping:
            canvas.hover("")
            return True
        key, asked, _ = _LESSON[self._done + (game.answering is None)]
        name = f"sign-{len(game.trace.path)}" if asked == "learn_flip" else "hand-in"
        if asked == "learn_step":
            cell = neighbour(CENTRE if game.answering is None else game.trace.cells[-1], key)
            name = f"card-{cell // 5}-{cell % 5}"
        for each, (x, y, width, height), _ in self.touch_areas(canvas):
            if each == name:
                # On a card it points at the corner, so as to cover no digit.
                on_card = asked == "learn_step"
                x += width - 11 if on_card else width // 2 - 4
                y += (height - 9 if on_card else height * 2 // 3) - 3 * self._is_down()
                canvas.hover("marks", marks.BUTTON, x, y, GOLD)
        return False

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        from ..touch.areas import table_areas

        return [] if self.game.decided else table_areas(canvas, self.table, self.game)

    def touch_drag(self, x: float, y: float) -> Callable[[float, float], Outcome] | None:
        from ..touch.dragging import Drag

        return Drag(self.table, self.game, x, y)


SCREEN = Tutorial

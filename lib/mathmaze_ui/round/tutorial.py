"""One guided round. It shows the key to press, and presses it for a child who does not."""

from __future__ import annotations

from mathmaze_core.maze.grid import RIGHT
from mathmaze_core.maze.levels import GREEN as GREEN_CARD
from mathmaze_core.play.game import Game
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import Rules
from mathmaze_core.saves.sections import WELCOME

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREEN
from ..modules import Loan
from ..screen import Screen
from ..views.faces import EAGER, HAPPY
from ..views.poster import Poster
from ..views.seating import seat
from ..views.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

# From the centre to the right: 3 + 4 - 2 = 5.
_GRID = b"\1\5\2\4\3\4\2\5\1\3\5\1\3\4\2\2\3\1\5\4\4\5\2\3\1"
_TARGET = 5
_AIM = (marks.CARD, "learn_target")
_STAKES = ((marks.TICK, "learn_right"), (marks.ERROR_CARD, "learn_wrong"))
# The key, what the bar says, and the poster's two lines.
_LESSON = (
    (P1, "press", (_AIM, (marks.EMPTY_BADGE, "one_minus"))),
    (RIGHT, "learn_step", ((marks.PATH, "learn_start"), (marks.TO_PLUS, "learn_add"))),
    (RIGHT, "learn_step", (_AIM, (marks.DOOR, "to_edge"))),
    (P1, "learn_flip", ((marks.CARD, "is_not"), (marks.EMPTY_BADGE, "one_minus"))),
    (RIGHT, "learn_exit", (_AIM, (marks.BADGE, "learn_badge"))),
    (P1, "hand_in", _STAKES),
)
_NUDGE_MS = 400
_PATIENCE_MS = 7000
_PRAISE_MS = 3000


class Tutorial(Screen):
    phase = "tutorial"

    def __init__(self, sitting: Sitting) -> None:
        game = self._game = Game(0, Rules("practice", 1, "full", 1, [0], 0, 0, 1))
        with Loan(sitting.props.board):
            game.next_round()
            game.dealer.take_up(_GRID)
        game.dealer.target, game.dealer.card = _TARGET, GREEN_CARD
        self._referee = Referee(game, sitting.props.luck, 0)
        self._referee.enter("search", 0)
        self._sitting = sitting
        kit = sitting.kit
        table = self.table = Table(kit, sitting.props.board)
        super().__init__(table.group)
        table.grid.lay(_GRID)
        table.target.show(_TARGET, GREEN_CARD)
        self._poster = Poster(kit, table)
        x, y, width, _ = kit.layout.columns[0 not in sitting.props.board.seats[0]]
        self._seat = seat(kit, 0, 1, (x, y, width, self._poster.top - y), False, self.group, {})
        self._done = 0
        self._ask(0)

    def _ask(self, age: int) -> None:
        key, words, lines = _LESSON[self._done]
        self.table.bar.say(words, marks.BUTTON if key == P1 else marks.DPAD, 0)
        self._poster.show(lines, _TARGET, key == P1)
        self._asked_at = age
        self.wake_at = age + _NUDGE_MS

    def press(self, key: int) -> ScreenName | None:
        if self._done < len(_LESSON):
            if min(key, P1) == _LESSON[self._done][0]:
                self._obey(self.age)
            else:
                self._sitting.sound.play(sound.BUMP)
        return None

    def _obey(self, age: int) -> None:
        table = self.table
        self._referee.act(0, _LESSON[self._done][0], 0)
        self._done += 1
        if self._done == len(_LESSON):
            self._seat.pile_up(1)
            self._seat.feel(HAPPY)
            self._poster.show_error_card()
            table.answering(GREEN)
            table.target.cover(BLACK, "prize")
            table.bar.say("right", marks.TICK, GOLD)
            self._sitting.sound.play(sound.RIGHT)
            self.wake_at = age + _PRAISE_MS
            return
        self._seat.feel(EAGER)
        self._sitting.sound.play(sound.STEP)
        table.answering(0)
        table.show_trace(self._game.trace, 0, True)
        self._ask(age)

    def wake(self, age: int) -> ScreenName | None:
        if self._done == len(_LESSON):
            return "menus.title"
        if age - self._asked_at >= _PATIENCE_MS:
            self._obey(age)
            return None
        pressed = self._poster.nudge()
        if _LESSON[self._done][2][1][0] == marks.EMPTY_BADGE:
            self.table.target.point_at_empty(pressed)
        self.wake_at = age + _NUDGE_MS
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self._sitting.memory.put(WELCOME, b"\1")


SCREEN = Tutorial

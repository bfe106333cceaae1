"""A game of dealt rounds: the ways into it, and how it is saved."""

from __future__ import annotations

# What `opening` makes outlives it, so that code must be the scene's own.
from mathmaze_core.maze.dealer import Dealer  # noqa: F401
from mathmaze_core.play.game import Game  # noqa: F401
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import Rules  # noqa: F401
from mathmaze_core.pupils.life import SEATS_TAG
from mathmaze_core.saves.sections import GAME, PRACTICE, WELCOME
from mathmaze_core.saves.write_game import pack_game

from ..modules import Loan
from ..views.seats import Seat  # noqa: F401
from ..views.table import Table  # noqa: F401
from .answer import Answer
from .countdown import Countdown
from .right import Right
from .search import Search
from .table_scene import TableScene
from .trace import Tracing
from .wrong import Wrong

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Round(TableScene):
    at_hand = (Countdown, Search, Tracing, Right, Wrong, Answer)

    def enter(self, name: ScreenName) -> ScreenName:
        if name not in ("round.new", "round.saved"):
            return name
        self.seat(self.memory.get(SEATS_TAG) if name == "round.saved" else self.shared.seats)
        with Loan(self.shared.board):
            from .opening import fresh_game, needs_lesson, rematch, saved_game, sit_down

            opener = (
                saved_game if name == "round.saved" else rematch if self.playing else fresh_game
            )
            game = opener(self)
        if game is None:
            return "menus.title"
        if name == "round.new" and not self.sign_lesson[0] and needs_lesson(self, game):
            self.sign_lesson = (game.dealer.signs, True)
            return "round.sign"
        if game.rules.coached:
            from mathmaze_core.saves.practice import coach_from

            game.coach = coach_from(self.own.get(PRACTICE), game.rules.level)
            game.coach.keep_to(self.top_level())
        # Not in `sit_down`: the first deal is the deepest call there is, and the stack is 2 KB.
        self.referee = Referee(game, self.shared.luck, self.shared.board.ticks())
        sit_down(self, game, name != "round.saved")
        return self.screen_name()

    def top_level(self) -> int:
        """How far practice may rise. Under the lock, a pupil's own level stands for the setting."""
        settings = self.settings
        if self.markbook and settings.locked("level"):
            return self.markbook.level(settings, False)
        return settings.top_level()

    def keep(self) -> None:
        game, memory = self.referee.game, self.memory
        # A game that is won is kept until its winner has been shown.
        over = self.referee.phase == "over"
        memory.put(WELCOME, b"\1")
        memory.put(GAME, b"" if over else pack_game(game))
        memory.put(SEATS_TAG, self.shared.seats)
        if game.coach:
            from mathmaze_core.saves.practice import pack_coach

            self.own.put(PRACTICE, pack_coach(game.coach))


SCENE = Round

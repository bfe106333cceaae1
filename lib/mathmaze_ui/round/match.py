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

from ..board import HEAP_TO_SPARE
from ..modules import Loan
from ..views.seats import Seat  # noqa: F401
from ..views.table import Table  # noqa: F401
from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Screen, ScreenName

# The solver's code needs this much in one piece, which a round keeps free for the next deal.
_SOLVER_BYTES = 600


class Match(Sitting):
    _room: bytearray | None = None

    def enter(self, name: ScreenName) -> ScreenName:
        if name in ("round.new", "round.saved"):
            return self._begin(name == "round.new")
        if name == "round.over":
            self.clear_table()
        if name in ("round.over", "round.pause"):
            self._room = None
        elif self.playing and not self._room:
            try:
                self._room = bytearray(_SOLVER_BYTES)
            except MemoryError:
                pass  # the next grid takes its chance
        return super().enter(name)

    def _begin(self, new: bool) -> ScreenName:
        self.seat(self.props.pupils if new else self.memory.get(SEATS_TAG))
        with Loan(self.props.board):
            from .opening import fresh_game, saved_game, sit_down

            game = fresh_game(self) if new else saved_game(self)
        if game is None:
            return "menus.title"
        if game.rules.coached:
            from mathmaze_core.saves.practice import coach_from

            game.coach = coach_from(self.own.get(PRACTICE), game.rules.level)
        # Not in `sit_down`: the first deal is the deepest call there is, and the stack is 2 KB.
        with Loan(self.props.board):
            self.referee = Referee(game, self.props.luck, self.props.board.ticks())
        sit_down(self, game, new)
        return self._screen_name()

    def tick(self, screen: Screen) -> ScreenName | None:
        if self._room and self.referee.game.decided and self.referee.beat == self.referee.beats:
            self._room = None
            if self.props.board.heap >= HEAP_TO_SPARE:
                # Solving the old grid again loads the level's solver before the next grid is due.
                dealer = self.referee.game.dealer
                dealer.take_up(dealer.grid)
        return super().tick(screen)

    def ahead(self) -> tuple[ScreenName, ...]:
        if not (self.playing and self.referee.game.decided and self.referee.beats):
            return super().ahead()
        if self.referee.phase == "wrong":
            return "round.answer", "round.countdown"
        return ("round.countdown",)

    def keep(self) -> None:
        game, memory = self.referee.game, self.memory
        memory.put(WELCOME, b"\1")
        memory.put(GAME, pack_game(game))
        memory.put(SEATS_TAG, self.props.pupils if self.markbook else b"")
        if game.coach:
            from mathmaze_core.saves.practice import pack_coach

            self.own.put(PRACTICE, pack_coach(game.coach))

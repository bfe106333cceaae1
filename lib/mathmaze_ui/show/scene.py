"""The teacher shows a code's rounds. A child's own path is traced and judged as in any round."""

from __future__ import annotations

from mathmaze_core.play.referee import Referee
from mathmaze_core.play.showing import Showing

from ..layout import Layout
from ..modules import Loan
from ..round.scene import Round
from ..views.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Projector(Round):
    folders = ("show", "round")

    def enter(self, name: ScreenName) -> ScreenName:
        if name != "show.new":
            return name
        kit, board = self.kit, self.props.board
        self.seat(b"")
        with Loan(board):
            from ..round.opening import fresh_game

            fresh = fresh_game(self)
            game = Showing(fresh.code, fresh.rules)
            self.referee = Referee(game, self.props.luck, board.ticks())
            game.turn_to(int(self.settings.passing.pop("round", None) or 1))
        self.playing = True
        aids = bool(self.settings.get("aids"))
        layout = Layout(kit.layout.width, kit.layout.height, ((), ()), 5, aids)
        self.table = Table(kit, board, layout)
        self.table.bar.gentle = game.rules.level < 3
        self.group = self.table.group
        return self._screen_name()

    def keep(self) -> None:
        """The saved game stays as it is."""

    def _screen_name(self) -> ScreenName:
        referee = self.referee
        if referee.phase in ("trace", "right", "wrong"):
            return super()._screen_name()
        # Between two children the Referee rests, so that no card lights up by itself.
        referee.game.answering = None
        referee.enter("pause", self.props.board.ticks())
        return "show.ways"


SCENE = Projector

"""The teacher shows a code's rounds. A volunteer's path is judged, and goes in nobody's record."""

from __future__ import annotations

from mathmaze_core.play.actions import KEEP
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import agreed
from mathmaze_core.play.showing import Showing, place_in
from mathmaze_core.saves.sections import PROJECTOR

from ..round.right import Right
from ..round.table_scene import TableScene
from ..round.trace import Tracing
from ..round.wrong import Wrong
from ..views.table import Table
from .ways import Ways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Projector(TableScene):
    folders = ("projector", "round")
    at_hand = (Ways, Tracing, Right, Wrong)

    def enter(self, name: ScreenName) -> ScreenName:
        if name != "projector.new":
            return name
        self.seat(b"")
        settings = self.settings
        self._asked = settings.next_code(None)
        saved = place_in(
            self.memory.get(PROJECTOR), agreed(settings, self.shared.board.puzzles()), self._asked
        )
        code, number = saved or [self._code_after(None), 1]
        return self._begin(code, int(settings.passing.pop("round", None) or number))

    def _code_after(self, last: int | None) -> int:
        code, luck = self.settings.next_code(last), self.shared.luck
        # Two throws, since one has fewer than 100,000 outcomes.
        return luck.below(1000) * 100 + luck.below(100) if code is None else code

    def _begin(self, code: int, number: int) -> ScreenName:
        board = self.shared.board
        self._game = game = Showing(code, agreed(self.settings, board.puzzles()))
        self.referee = Referee(game, self.shared.luck, board.ticks())
        game.turn_to(number)
        self.playing, self.news = True, KEEP
        self.table = Table(board, self.texts, ((), ()), 5, bool(self.settings.get("aids")))
        self.table.bar.gentle = game.dealer.level < 3
        return self.screen_name()

    def pause_choices(self) -> list[str]:
        return ["go_on", "again", "leave", "sound"]

    def chose(self, name: str) -> ScreenName | None:
        return self._begin(self._code_after(self._game.code), 1)

    def keep(self) -> None:
        self.memory.put(PROJECTOR, self._game.place(self._asked))

    def screen_name(self) -> ScreenName:
        referee = self.referee
        if referee.phase in ("trace", "right", "wrong"):
            return super().screen_name()
        # Between two children the Referee rests, so that no card lights up by itself.
        referee.game.answering = None
        referee.enter("pause", self.shared.board.ticks())
        return "projector.show"


SCENE = Projector

"""Follows a game for the pupils who play it. It is loaded only when there are any."""

from __future__ import annotations

from mathmaze_core.play.actions import HINTED, JUDGED, KEEP

from .modules import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game
    from mathmaze_core.settings.in_force import Settings

    from .board import Board
    from .memory import Memory
    from .recorder import Recorder


class Markbook:
    def __init__(self, board: Board, memory: Memory, seats: bytes) -> None:
        """`seats` are as `Handout.seats` gives them."""
        self._board = board
        self._memory = memory
        self._hinted: list[int] = []  # these wait for the game's next save, to spare a write
        with Loan(board):
            from .seated import seated
        self._seated, self.pupils, self._set_levels, self._advised = seated(board, seats)
        self.title = self._seated[1]
        # Player 1's cards or stages so far, and how many were set.
        self.homework = self._recorder().homework() if self._seated[-1] else (0, 0)

    def level(self, settings: Settings, coached: bool) -> int:
        """The level for a new game. One that the teacher set for a pupil wins over the setting."""
        level = settings.number("level")
        if coached and self._advised and not settings.passing.get("level"):
            return min(self._advised, level) if settings.locked("level") else self._advised
        return min([own or level for own in self._set_levels] or [level])

    def follow(self, happened: int, game: Game) -> None:
        if happened & HINTED:
            self._hinted += range(game.rules.players) if game.turn() is None else [game.turn() or 0]
        if happened & JUDGED or (happened & KEEP and self._hinted):
            recorder = self._recorder()
            recorder.count(game, self._hinted, happened & JUDGED != 0)
            self.homework = recorder.homework()
            self._hinted = []

    # For a pupil who plays alone, these two stand in for the memory's.

    def get(self, tag: int) -> bytes:
        return self._recorder().get(tag)

    def put(self, tag: int, data: bytes) -> None:
        self._recorder().put(tag, data)

    def _recorder(self) -> Recorder:
        """Its code goes when it does, since a round has no room to keep it."""
        with Loan(self._board):
            from .recorder import Recorder
        return Recorder(self._board, self._memory, self._seated)

"""Follows a game for the pupils who play it. It is loaded only when there are any."""

from __future__ import annotations

from mathmaze_core.play.actions import HINTED, JUDGED, KEEP

from .modules import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from .board import Board
    from .memory import Memory
    from .recorder import Recorder


class Markbook:
    def __init__(self, board: Board, memory: Memory, pupils: bytes) -> None:
        self._board = board
        self._memory = memory
        self._pupils = pupils
        self._hinted: list[int] = []  # these wait for the game's next save, to spare a write

    def follow(self, happened: int, game: Game) -> None:
        if happened & HINTED:
            self._hinted += range(game.rules.players) if game.turn() is None else [game.turn() or 0]
        if happened & JUDGED or (happened & KEEP and self._hinted):
            self._recorder().count(game, self._hinted, happened & JUDGED != 0)
            self._hinted = []

    # For a pupil who plays alone, these two stand in for the memory's, with the sections of
    # practice and of the journey.

    def get(self, tag: int) -> bytes:
        return self._recorder().get(tag)

    def put(self, tag: int, data: bytes) -> None:
        self._recorder().put(tag, data)

    def _recorder(self) -> Recorder:
        """Its code goes when it does, since a round has no room to keep it."""
        with Loan(self._board):
            from .recorder import Recorder
        return Recorder(self._memory, self._pupils)

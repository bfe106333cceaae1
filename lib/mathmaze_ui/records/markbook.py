"""Follows a game for the pupils who play it. It is loaded only when there are any."""

from __future__ import annotations

from mathmaze_core.play.actions import HINTED, JUDGED, KEEP

from ..modules import NO_MODULE, Loan, make_room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from mathmaze_core.play.game import Game
    from mathmaze_core.pupils.marking import Mark
    from mathmaze_core.settings.in_force import Settings

    from ..board import Board
    from ..saving.memory import Memory

# Places in a `Seated`.
_TASK_KIND: Final = 5
_GOAL: Final = 6


class Markbook:
    def __init__(self, board: Board, memory: Memory, seats: bytes) -> None:
        """`seats` are as `Handout.seats` gives them."""
        self._board = board
        self._memory = memory
        self._hinted: list[int] = []  # these wait for the game's next save, to spare a write
        self._own: dict[int, bytes] = {}  # as last read, which spares loading the code to read them
        self.homework = 0, 0  # player 1's cards or stages so far, and how many were set
        with self._room():
            from .seated import seated

            self._seated, self.pupils, self._set_levels, self._advised = seated(board, seats)
            if self._seated[_GOAL]:
                from .recorder import Recorder

                self.homework = Recorder(board, memory, self._seated).homework()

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
            self._count(game, happened & JUDGED != 0)
            self._hinted = []

    def _room(self) -> Loan:
        """Nothing that is made from this code is kept."""
        make_room(self._board)
        return Loan(self._board, NO_MODULE)

    def _count(self, game: Game, answered: bool) -> None:
        """The code for records comes and goes, since a round has no room to keep it."""
        marks, winner = self._marked(game, answered)
        with Loan(self._board, NO_MODULE):  # in the room that `_marked` has just made
            from .recorder import Recorder

            recorder = Recorder(self._board, self._memory, self._seated)
            recorder.count(marks)
            if winner is not None:
                recorder.note_race(winner)
            self.homework = recorder.homework()

    def _marked(self, game: Game, answered: bool) -> tuple[list[Mark], int | None]:
        with self._room():
            from mathmaze_core.pupils.marking import marks_of, race_winner

            marks = marks_of(game, self._hinted, answered, self._seated[_TASK_KIND])
            return marks, race_winner(game) if answered else None

    # For a pupil who plays alone, these two stand in for the memory's.

    def get(self, tag: int) -> bytes:
        if not self._own:
            self._keep(tag, None)
        return self._own.get(tag, b"")

    def put(self, tag: int, data: bytes) -> None:
        if self.pupils[0] and not (self._own and data == self.get(tag)):
            self._keep(tag, data)

    def _keep(self, tag: int, data: bytes | None) -> None:
        with self._room():
            from .own_sections import OwnSections

            own = OwnSections(self._board, self._memory, self._seated)
            if data is not None:
                own.put(tag, data)
            self._own = own.all()

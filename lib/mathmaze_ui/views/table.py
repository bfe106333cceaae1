"""Everything that lies on the table during a game. It is made once and stays in place."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import cells_of
from mathmaze_core.play.game import LAST_HINT

from ..colours import GOLD, PALE, RGB, WALL, WHITE
from .bar import Bar
from .grid import GridView
from .path import PathView
from .seats import SeatsView
from .target import TargetView
from .ways_out import WaysOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game
    from mathmaze_core.play.trace import Trace

    from ..board import Board
    from ..kit import Kit


class Table:
    def __init__(self, kit: Kit, board: Board, game: Game) -> None:
        self._board = board
        self._game = game
        badges, digits = kit.atlas.load("badges"), kit.atlas.load("strip")
        self.grid = GridView(kit)
        self.path = PathView(kit.layout, badges)
        self.target = TargetView(kit, badges)
        self.seats = SeatsView(kit, board.seats, game, digits)
        self.bar = Bar(kit, digits, game.code)
        self._hint = PathView(kit.layout, badges)
        self._ways_out = WaysOut(kit.layout, badges)
        self._route: list[int] = []  # the solution's cards after the centre
        self._lit = 0  # how many of those are lit
        self._traced: list[int] = []
        self._look = 0
        self.group = displayio.Group()
        for layer in (
            self.grid.cards,
            self._hint.lines,
            self.path.lines,
            self.grid.digits,
            self._hint.signs,
            self.path.signs,
            self.target.group,
            self.seats.group,
            self.bar.group,
            self._ways_out.group,
        ):
            self.group.append(layer)

    def clear(self) -> None:
        """Takes away every path, hint and sign of who answers."""
        self.light(0)
        self.tint_path([], 0)
        self._route = []
        self.path.show(b"", 0)
        self._hint.show(b"", 0)
        self._ways_out.hide()
        self.grid.tint_wall(WALL)
        self.bar.show_code()
        self.bar.hide_clock()
        self._board.light(0)

    def wind_in(self) -> bool:
        """Takes the last step off the path. Returns whether there was one."""
        if not self.path.steps:
            return False
        self._ways_out.hide()
        self.path.show(self.path.steps[:-1], self._look)
        self.tint_path(cells_of(self.path.steps), -1)
        return True

    def answering(self, look: int) -> None:
        self.grid.tint_wall(look)
        self._board.light(RGB[look])

    def show_hints(self) -> None:
        """The hints that were asked for, and the cards that a long search has lit."""
        game = self._game
        solution = game.solution()
        self._route = cells_of(solution)[1:]
        shown = solution[: (0, 0, 1, len(solution), len(solution))[game.hints]]
        self._hint.show(shown, GOLD, signed=game.hints in (2, LAST_HINT))
        self.light(game.lit)

    def light(self, count: int) -> None:
        """Lights the solution's first cards. It allocates nothing, since players are idle."""
        self._lit = count
        for place in range(len(self._route)):
            if self._route[place] not in self._traced:
                self.grid.tint(self._route[place], GOLD if place < count else WHITE)

    def show_trace(self, trace: Trace, look: int) -> None:
        self.path.show(trace.path, look)
        self.tint_path(trace.cells, len(trace.path) if trace.way_out is None else -1, look)
        self._ways_out.show(trace.cells[-1], trace.way_out)

    def tint_path(self, cells: list[int], head: int, look: int | None = None) -> None:
        """Tints the cards of a path, the one at place `head` most strongly."""
        if look is not None:
            self._look = look
        for cell in self._traced:
            if cell not in cells:
                self.grid.tint(cell, GOLD if cell in self._route[: self._lit] else WHITE)
        for place, cell in enumerate(cells):
            self.grid.tint(cell, self._look + (0 if place == head else PALE))
        self._traced = list(cells)

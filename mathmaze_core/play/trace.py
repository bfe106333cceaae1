"""The path that a player is tracing with the D-pad."""

from __future__ import annotations

from ..maze.grid import CENTRE, DOWN, LEFT, OFF_GRID, UP, beyond, on_edge, side_of
from ..maze.path import MINUS, MULTIPLIED, SIGN, route_of, total_of
from .actions import REFUSED, ROUTE_SPENT, STEPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.grid import Grid

_TOP_PRODUCT = 100  # in the free version, where the child counts up to the total


class Trace:
    signs = 2  # how many the button goes through
    unit = 1  # by which a total is counted

    def __init__(
        self, grid: Grid, spent_routes: list[bytes] | None = None, strict: bool = False
    ) -> None:
        """`spent_routes` is given in the free version, which also keeps totals from below zero.

        If `strict`, a step onto an edge card is the last, and cannot be taken back.
        """
        self._strict = strict
        self.grid = grid
        self.path = b""
        self.cells = [CENTRE]
        self.way_out: int | None = None  # the direction in which the maze was left
        self.guess = 0  # the total that the child sets in the free version
        self._spent_routes = spent_routes

    def counting(self) -> bool:
        """In the free version, the child who has left the maze now sets the total."""
        return self._spent_routes is not None and self.way_out is not None

    def steer(self, direction: int) -> int:
        if self.way_out is not None and self.counting():
            if direction in (UP, DOWN):
                return self._count(self.unit if direction == UP else -self.unit)
            if direction == LEFT:
                # Up and down are taken, so left leads back from every side.
                direction = self.way_out ^ 1
        return self._move(direction)

    def _move(self, direction: int) -> int:
        if self.way_out is not None:
            if direction != self.way_out ^ 1:
                return REFUSED
            self.way_out = None
            return STEPPED
        cell = beyond(self.grid, self.cells[-1], direction)
        if cell == OFF_GRID:
            if self._spent_routes and route_of(self.path) in self._spent_routes:
                return ROUTE_SPENT
            self.way_out = direction
            return STEPPED
        if self._strict and self.path and (on_edge(self.cells[-1]) or side_of(self.grid) == 3):
            return REFUSED
        if self.path and cell == self.cells[-2]:
            self.path = self.path[:-1]
            self.cells.pop()
        elif cell in self.cells:
            return REFUSED
        else:
            self.path += bytes([direction])
            self.cells.append(cell)
        return STEPPED

    def flip(self) -> int:
        """Gives the last step its next sign."""
        before = self.path
        self.path = before and before[:-1] + bytes([self.turned()])
        return REFUSED if self.path == before else STEPPED

    def turned(self) -> int:
        """The last step as the button would make it. A sign that cannot stand is passed over."""
        step, free = self.path[-1], self._spent_routes is not None
        while True:
            step = (step + MINUS) % (MINUS * self.signs)
            if step < MINUS or not (free or step >= MULTIPLIED):
                return step
            try:
                total = total_of(self.grid, self.path[:-1] + bytes([step]))
            except ArithmeticError:
                continue
            if not free or (total >= 0 and (step & SIGN != MULTIPLIED or total <= _TOP_PRODUCT)):
                return step

    def _count(self, change: int) -> int:
        """Moves the guess, which no path can take past a product and the sum of all the cards."""
        if not 0 <= self.guess + change <= sum(self.grid) + _TOP_PRODUCT * (self.signs > 2):
            return REFUSED
        self.guess += change
        return STEPPED

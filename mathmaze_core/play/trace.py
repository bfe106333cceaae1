"""The path that a player is tracing with the D-pad."""

from __future__ import annotations

from ..maze.grid import CENTRE, DOWN, LEFT, OFF_GRID, UP, neighbour, on_edge
from ..maze.path import MINUS, route_of, total_of
from .actions import REFUSED, ROUTE_SPENT, STEPPED


class Trace:
    def __init__(
        self, grid: bytes, spent_routes: list[bytes] | None = None, strict: bool = False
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
                return self._count(1 if direction == UP else -1)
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
        cell = neighbour(self.cells[-1], direction)
        if cell == OFF_GRID:
            if self._spent_routes and route_of(self.path) in self._spent_routes:
                return ROUTE_SPENT
            self.way_out = direction
            return STEPPED
        if self._strict and on_edge(self.cells[-1]):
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
        """Turns the last step between plus and minus."""
        if not self.path:
            return REFUSED
        flipped = self.path[:-1] + bytes([self.path[-1] ^ MINUS])
        if self._spent_routes is not None and total_of(self.grid, flipped) < 0:
            return REFUSED
        self.path = flipped
        return STEPPED

    def _count(self, change: int) -> int:
        """Moves the guess, which no path can take past the sum of all the cards."""
        if not 0 <= self.guess + change <= sum(self.grid):
            return REFUSED
        self.guess += change
        return STEPPED

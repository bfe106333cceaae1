"""How long the robot thinks, and what it answers."""

from __future__ import annotations

from ..maze.path import MINUS, MULTIPLIED, total_of
from .actions import PRESS
from .keys_for import keys_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.dice import Dice
    from .game import Game

# By strength: thinking time for each step of the solution, and mistakes in a hundred answers.
_STEP_MS = (11000, 6500, 3500)
_MISTAKES = (30, 20, 10)
_READY_MS = 2500


class Robot:
    def __init__(self, game: Game, luck: Dice) -> None:
        self._game = game
        self._luck = luck
        self._keys: list[int] = []

    def thinking_ms(self) -> int:
        """The search time after which it calls."""
        game = self._game
        soonest = game.searched_ms + _READY_MS
        if game.rules.free or game.error_card == 0:
            # Nobody else may answer, so a long wait would only bore the child.
            return soonest
        usual = _STEP_MS[game.rules.robot_strength - 1] * len(game.solution())
        return max(usual * (70 + self._luck.below(61)) // 100, soonest)

    def plan(self) -> None:
        """Settles on a path, and in the free version on the total that it claims."""
        game, luck = self._game, self._luck
        errs = luck.below(100) < _MISTAKES[game.rules.robot_strength - 1]
        if game.rules.free:
            routes = game.fresh_routes(16)
            path = routes[luck.below(len(routes))]
            game.trace.guess = total_of(game.dealer.grid, path) - errs * game.dealer.unit
        else:
            path = game.solution()
            if errs:
                # A child's kind of slip: the right route, with one sign wrong.
                slip = luck.below(len(path))
                path = path[:slip] + bytes([path[slip] % MULTIPLIED ^ MINUS]) + path[slip + 1 :]
        self._keys = keys_for(path, game.dealer.grid) + [PRESS]

    def next_key(self) -> int:
        return self._keys.pop(0)

"""How long the robot thinks, and what it answers."""

from __future__ import annotations

from ..maze.path import MINUS, total_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.dice import Dice
    from .game import Game

# By strength: thinking time for each step of the solution, and mistakes in a hundred answers.
_STEP_MS = (11000, 6500, 3500)
_MISTAKES = (30, 20, 10)
_READY_MS = 2500


def thinking_ms(game: Game, luck: Dice) -> int:
    """The search time after which the robot calls."""
    if game.rules.free or game.error_card == 0:
        # Nobody else may answer, so a long wait would only bore the child.
        return game.searched_ms + _READY_MS
    usual = _STEP_MS[game.rules.robot_strength - 1] * len(game.solution())
    return max(usual * (70 + luck.below(61)) // 100, game.searched_ms + _READY_MS)


def answer(game: Game, luck: Dice) -> tuple[bytes, int]:
    """The robot's path, and the total it claims for it."""
    errs = luck.below(100) < _MISTAKES[game.rules.robot_strength - 1]
    if game.rules.free:
        routes = game.fresh_routes(16)
        path = routes[luck.below(len(routes))]
        return path, total_of(game.dealer.grid, path) - errs
    path = game.solution()
    if errs:
        # A child's kind of slip: the right route, with one sign wrong.
        slip = luck.below(len(path))
        path = path[:slip] + bytes([path[slip] ^ MINUS]) + path[slip + 1 :]
    return path, game.dealer.target

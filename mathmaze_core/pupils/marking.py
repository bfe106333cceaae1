"""What has just happened in a game, as plain numbers for the pupils' records."""

from __future__ import annotations

from ..maze.path import cells_of
from ..play.modes import mode_named
from .answer import RIGHT, kinds_of, slip_of
from .record import HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game

    # The player, a place in their counts, the kinds of step, the level, and 1 if it is homework.
    Mark = tuple[int, int, int, int, int]


def marks_of(game: Game, hinted: list[int], answered: bool, in_stages: int) -> list[Mark]:
    """A hint for each of those players, and the answer. Homework is cards, or else stages."""
    # The journey has stages in place of levels.
    dealt = mode_named(game.rules.mode).scene == "round"
    level = game.dealer.level if dealt else 0
    marks = [(player, HINTS, 0, level, 0) for player in hinted]
    if answered:
        path, outcome, done = game.trace.path, RIGHT, False
        numbers = [game.trace.grid[cell] for cell in cells_of(path)]
        if game.fault:
            at_edge = game.fault != "not-on-edge"
            outcome = slip_of(numbers, path, at_edge, game.claim(), game.dealer.card)
        else:
            done = bool(not dealt and game.winners() if in_stages else dealt)
        marks.append((game.answered, outcome, kinds_of(numbers, path), level, done))
    return [mark for mark in marks if mark[0] != game.rules.robot]


def race_winner(game: Game) -> int | None:
    """Of a race between two children, once it is over."""
    rules = game.rules
    over = rules.racing and rules.robot is None and rules.players == 2 and game.winners()
    return over[0] if over else None

"""A child who knows the game, and gets on with it from any screen. This is MicroPython too."""

from mathmaze_core.maze.grid import on_edge, side_of
from mathmaze_core.maze.path import route_of, total_of
from mathmaze_core.play.keys_for import keys_for

UP, DOWN, LEFT, RIGHT, P1, MENU = 0, 1, 2, 3, 4, 8


def next_key(app, dice):
    """The key that leads on towards a won card, or None to wait."""
    phase = app.screen.phase
    if phase == "over" and dice.below(6):
        return None  # it takes no button from a child who keeps pressing
    if phase in ("title", "over", "register", "modes", "replace", "gift"):
        return (RIGHT, P1, P1)[dice.below(3)]
    if phase in ("pause", "tutorial", "passcode", "teacher", "records", "clear"):
        return MENU
    if phase in ("language", "notice", "setup", "code", "map"):
        return P1
    if phase == "show":
        return UP
    if phase not in ("search", "trace"):
        return None
    game = app.scene.referee.game
    children = [player for player in range(game.rules.players) if player != game.rules.robot]
    if phase == "search":
        callers = [player for player in children if game.may_call(player)]
        return P1 + callers[dice.below(len(callers))] if callers else None
    return _trace(game, P1 + game.answering) if game.answering in children else None


def _trace(game, button):
    trace, wanted = game.trace, game.solution()
    path = trace.path
    mendable = route_of(path) == route_of(wanted) and path[:-1] == wanted[:-1]
    is_out = on_edge(trace.cells[-1]) or (path and side_of(trace.grid) == 3)
    if game.rules.strict and not game.dealer.roams and is_out and not mendable:
        # There is no way back from an edge card.
        return keys_for(path, trace.grid)[-1] if trace.way_out is None else button
    if trace.way_out is not None:
        if path != wanted:
            return LEFT if game.rules.free else trace.way_out ^ 1
        short = total_of(trace.grid, path) - game.claim()
        return button if short == 0 else UP if short > 0 else DOWN
    if path == wanted:
        return keys_for(path, trace.grid)[-1]
    if path == wanted[: len(path)]:
        return wanted[len(path)] & 3
    if path[:-1] == wanted[: len(path) - 1] and route_of(path) == route_of(wanted[: len(path)]):
        return button
    return (path[-1] & 3) ^ 1

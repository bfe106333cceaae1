"""Turns a game in progress into its section of the save."""

from __future__ import annotations

from ..play.modes import MODES, VERSIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game


def pack_game(game: Game) -> bytes:
    """Nothing, for a game that is over."""
    if game.winners():
        return b""
    out = bytearray()
    rules, dealer = game.rules, game.dealer
    _put(out, [game.code, MODES.index(rules.mode), rules.level, VERSIONS.index(rules.version)])
    _put(out, [rules.win, rules.players] + rules.goals)
    _put(out, [rules.reshuffle, rules.answer_seconds, rules.robot_strength])
    _put(out, [dealer.dice.a, dealer.dice.b, dealer.dice.c, dealer.level, dealer.rounds_on_grid])
    _put(out, [dealer.dealt, abs(dealer.lead) * 2 + (dealer.lead < 0), dealer.target, dealer.card])
    out.extend(dealer.grid)
    holder = 0 if game.error_card is None else game.error_card + 1
    _put(out, [game.round, game.decided, holder, game.misses, game.hints])
    _put(out, game.scores + game.mistakes + game.longest + [len(game.spent_routes)])
    for route in game.spent_routes:
        # Two bits a step, under a leading 1, so that the most routes a game can have still fit.
        number = 1
        for step in route:
            number = number << 2 | step
        _put(out, [number])
    if rules.strict:
        out.append(1)  # last, and only if set, since older saves end without it
    return bytes(out)


def _put(out: bytearray, numbers: list[int]) -> None:
    """Seven bits a byte, low ones first; the top bit says that more follow."""
    for number in numbers:
        while number > 127:
            out.append(number & 127 | 128)
            number >>= 7
        out.append(number)

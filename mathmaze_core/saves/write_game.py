"""Turns a game in progress into its section of the save."""

from __future__ import annotations

from ..maze.topics import SUMS
from ..play.modes import MODES, VERSIONS
from .writer import packed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game


def pack_game(game: Game) -> bytes:
    out = b""
    rules, dealer = game.rules, game.dealer
    out += packed([game.code, MODES.index(rules.mode), rules.level if rules.topic == SUMS else 0])
    if rules.topic != SUMS:
        out += rules.topic.encode() + b" "
    out += packed([VERSIONS.index(rules.version), rules.win, rules.players] + rules.goals)
    out += packed([rules.reshuffle, rules.answer_seconds, rules.robot_strength])
    out += packed(
        [dealer.dice.a, dealer.dice.b, dealer.dice.c, dealer.level, dealer.rounds_on_grid]
    )
    out += packed(
        [dealer.dealt, abs(dealer.lead) * 2 + (dealer.lead < 0), dealer.target, dealer.card]
    )
    out += bytes(dealer.grid) if dealer.level else packed(list(dealer.grid))
    holder = 0 if game.error_card is None else game.error_card + 1
    out += packed([game.round, game.decided, holder, game.misses, game.hints])
    out += packed(game.scores + game.mistakes + game.longest + [len(game.spent_routes)])
    for route in game.spent_routes:
        # Two bits a step, under a leading 1, so that the most routes a game can have still fit.
        number = 1
        for step in route:
            number = number << 2 | step
        out += packed([number])
    if rules.strict:
        out += b"\1"  # last, and only if set, since older saves end without it
    return out

"""Makes a game of what `pack_game` wrote."""

from __future__ import annotations

from ..maze.grid import CELLS
from ..maze.levels import LEVELS, RED, cards_in_play
from ..maze.solver import dealable
from ..play.game import LAST_HINT, Game
from ..play.modes import MODES, VERSIONS, mode_named
from ..play.rules import Rules
from ..settings.table import TOP_CODE
from .reader import Reader, check

_ANY_COUNT = 0xFFFFFFF


def read_game(data: bytes) -> Game:
    """Raises ValueError if the bytes are not a game in progress."""
    reader = Reader(data)
    number = reader.number
    code = number(0, TOP_CODE)
    mode, level = MODES[number(0, len(MODES) - 1)], number(1, len(LEVELS))
    version = VERSIONS[number(0, len(VERSIONS) - 1)]
    win = number(1, 20)
    goals = [number(1, 20) for _ in range(number(1, 4))]
    rules = Rules(mode, level, version, win, goals, number(0, 20), number(0, 120), number(1, 3))
    row = mode_named(mode)
    check(row.scene == "round" and len(goals) == (row.players or max(2, len(goals))))
    game = Game(code, rules)
    _take_up_deal(reader, game)
    game.round = number(1, _ANY_COUNT)
    game.decided = bool(number(0, 1))
    holder = number(0, len(goals) if rules.error_card else 0)
    game.error_card = holder - 1 if holder else None
    game.misses = number(0, _ANY_COUNT)
    game.hints = number(0, LAST_HINT)
    game.scores = [number(0, 99) for _ in goals]
    game.mistakes = [number(0, _ANY_COUNT) for _ in goals]
    game.longest = [number(0, CELLS - 1) for _ in goals]
    game.spent_routes = [_route(reader) for _ in range(number(0, 255))]
    rest = reader.rest()
    rules.strict = rules.racing and rest == b"\1"
    check(rules.strict or not rest)
    return game


def _take_up_deal(reader: Reader, game: Game) -> None:
    number, dealer = reader.number, game.dealer
    dice = dealer.dice
    dice.a, dice.b, dice.c = number(1, 32362), number(1, 31726), number(1, 31656)
    dealer.level = number(1, len(LEVELS))
    level = LEVELS[dealer.level]
    dealer.rounds_on_grid = number(1, _ANY_COUNT)
    dealer.dealt = number(0, level.targets)
    lead = number(0, _ANY_COUNT)
    dealer.lead = -(lead >> 1) if lead & 1 else lead >> 1
    dealer.target, dealer.card = number(0, level.top_target), number(0, 2)
    dealer.take_up(bytes([number(1, level.numbers) for _ in range(CELLS)]))
    check(dealer.card in cards_in_play(dealer.level, dealer.version))
    targets = dealable(dealer.grid, level, (dealer.card,))[dealer.card == RED]
    winnable = targets >> dealer.target & 1
    check(game.rules.free or winnable == 1)


def _route(reader: Reader) -> bytes:
    number = reader.number(16, (2 << 2 * (CELLS - 1)) - 1)
    route = b""
    while number > 3:
        route = bytes([number & 3]) + route
        number >>= 2
    return route

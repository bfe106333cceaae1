"""Makes a game of what `pack_game` wrote."""

from __future__ import annotations

from ..maze.grid import CELLS, side_of
from ..maze.levels import DIVIDE, LEVELS, RED
from ..maze.topics import OWN, SUMS, TOPICS
from ..play.game import LAST_HINT, Game
from ..play.modes import MODES, VERSIONS, mode_named
from ..play.rules import Rules
from ..settings.table import TOP_CODE
from .reader import Reader, check

_ANY_COUNT = 0xFFFFFFF


def read_game(data: bytes, puzzles: bytes = b"") -> Game:
    """Raises ValueError if the bytes are not a game in progress, or one of other puzzles."""
    reader = Reader(data)
    number = reader.number
    code = number(0, TOP_CODE)
    mode, level = MODES[number(0, len(MODES) - 1)], number(0, len(LEVELS))
    topic = SUMS if level else _topic(reader, (OWN,) if puzzles else ())
    version = VERSIONS[number(0, len(VERSIONS) - 1)]
    win = number(1, 20)
    goals = [number(1, 20) for _ in range(number(1, 4))]
    reshuffle, seconds, robot = number(0, 20), number(0, 120), number(1, 3)
    rules = Rules(mode, level, version, win, goals, reshuffle, seconds, robot, 0, topic, puzzles)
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


def _topic(reader: Reader, own: tuple[str, ...]) -> str:
    """Level 0 is followed by the topic's name and a space."""
    name = reader.take(reader.rest().index(b" ") + 1)[:-1]
    known = [topic for topic in TOPICS + own if topic.encode() == name and topic != SUMS]
    check(len(known) == 1)
    return known[0]


def _take_up_deal(reader: Reader, game: Game) -> None:
    number, dealer = reader.number, game.dealer
    dice = dealer.dice
    dice.a, dice.b, dice.c = number(1, 32362), number(1, 31726), number(1, 31656)
    dealer.level = number(1, len(LEVELS)) if dealer.level else number(0, 0)
    dealer.rounds_on_grid = number(1, _ANY_COUNT)
    dealer.dealt = number(0, LEVELS[dealer.level].targets if dealer.level else (2 << 100) - 1)
    lead = number(0, _ANY_COUNT)
    dealer.lead = -(lead >> 1) if lead & 1 else lead >> 1
    top = LEVELS[dealer.level].top_target if dealer.level else 999
    dealer.target, dealer.card = number(0, top), number(0, DIVIDE)
    least, most = (1, LEVELS[dealer.level].numbers) if dealer.level else (0, 999)
    grid = [number(least, most) for _ in range(CELLS)]
    if game.rules.topic not in (SUMS, OWN):
        deck = list(dealer.deck())
        cards = [card for card in grid if card]
        check(side_of(tuple(grid)) ** 2 == len(cards) == min(CELLS, len(deck)))
        check(all([card in deck for card in cards]))
    dealer.take_up(bytes(grid) if max(grid) < 256 else tuple(grid))
    check(dealer.card in dealer.cards())
    if not game.rules.free and game.rules.topic != OWN:
        tens, over = divmod(dealer.target, dealer.unit)
        check(not over and dealer.dealable[dealer.card == RED] >> tens & 1 == 1)


def _route(reader: Reader) -> bytes:
    number = reader.number(16, (2 << 2 * (CELLS - 1)) - 1)
    route = b""
    while number > 3:
        route = bytes([number & 3]) + route
        number >>= 2
    return route

"""Reads what `save.pack` wrote. Anything that the game could not have written is refused."""

from __future__ import annotations

from .coach import Coach
from .game import LAST_HINT, Game
from .grid import CELLS
from .levels import LEVELS, cards_in_play
from .rules import MODES, TOP_CODE, VERSIONS, Rules
from .save import SAVED_KEYS
from .solver import dealable

_ANY_COUNT = 0xFFFFFFF


class Saved:
    """What a save holds. Raises ValueError if the bytes are not one."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0
        self.welcomed = bool(self._number(0, 1))
        self.chosen: dict[str, tuple[int | str, int | str | None]] = {}
        keys = SAVED_KEYS.split()
        for _ in range(self._number(0, len(keys))):
            key = keys[self._number(0, len(keys) - 1)]
            value, file_said = self._setting(), self._setting()
            self.chosen[key] = (value, None if file_said == "" else file_said)
        self.coach = self._coach()
        self.game = self._game() if self._at < len(data) else None
        _check(self._at == len(data))

    def _coach(self) -> Coach | None:
        number = self._number
        first_level = number(0, len(LEVELS))
        if not first_level:
            return None
        coach = Coach(first_level)
        coach.level = number(1, len(LEVELS))
        coach.streak = number(1, 4) - 2
        missed = (number(0, 60), number(0, 2))
        coach.missed = missed if missed[0] else None
        return coach

    def _game(self) -> Game:
        number = self._number
        code = number(0, TOP_CODE)
        mode, level = MODES[number(0, len(MODES) - 1)], number(1, len(LEVELS))
        version = VERSIONS[number(0, len(VERSIONS) - 1)]
        win = number(1, 20)
        goals = [number(1, 20) for _ in range(number(1, 4))]
        rules = Rules(mode, level, version, win, goals, number(0, 20), number(0, 120), number(1, 3))
        practice = mode == "practice"
        _check((len(goals) == 1) == practice and (mode != "robot" or len(goals) == 2))
        _check(self.coach is not None or not practice)
        game = Game(code, rules, self.coach if practice else None)
        self._take_up_deal(game)
        game.round = number(1, _ANY_COUNT)
        game.decided = bool(number(0, 1))
        holder = number(0, len(goals) if rules.racing or rules.in_turns else 0)
        game.error_card = holder - 1 if holder else None
        game.misses = number(0, _ANY_COUNT)
        game.hints = number(0, LAST_HINT)
        game.scores = [number(0, 99) for _ in goals]
        game.mistakes = [number(0, _ANY_COUNT) for _ in goals]
        game.longest = [number(0, CELLS - 1) for _ in goals]
        game.spent_routes = [self._route() for _ in range(number(0, 255))]
        _check(not game.winners())
        return game

    def _take_up_deal(self, game: Game) -> None:
        number, dealer = self._number, game.dealer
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
        _check(dealer.card in cards_in_play(dealer.level, dealer.version))
        winnable = dealable(dealer.grid, level, (dealer.card,))[dealer.card] >> dealer.target & 1
        _check(game.rules.free or winnable == 1)

    def _route(self) -> bytes:
        number = self._number(16, (2 << 2 * (CELLS - 1)) - 1)
        route = b""
        while number > 3:
            route = bytes([number & 3]) + route
            number >>= 2
        return route

    def _setting(self) -> int | str:
        text = self._bytes(self._number(0, 127))
        _check(all([32 < byte < 127 for byte in text]))
        return int(text.decode()) if text.isdigit() else text.decode()

    def _bytes(self, count: int) -> bytes:
        self._at += count
        _check(self._at <= len(self._data))
        return self._data[self._at - count : self._at]

    def _number(self, least: int, most: int) -> int:
        number = shift = 0
        while True:
            byte = self._bytes(1)[0]
            number |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                _check(least <= number <= most)
                return number


def _check(holds: bool) -> None:
    if not holds:
        raise ValueError("not a save")

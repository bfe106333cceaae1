"""The rounds of a game code, for `deal` and for paper."""

from collections.abc import Iterator
from dataclasses import dataclass

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.maze.solution import solution
from mathmaze_core.settings.table import TOP_CODE


@dataclass(frozen=True)
class Deal:
    """One round. The free version has no target, card or solution."""

    code: int
    round: int
    grid: bytes
    target: int | None
    card: int | None
    solution: bytes | None


def codes(first: int, games: int) -> list[int]:
    """Consecutive game codes; 0 follows the last one."""
    return [(first + game) % (TOP_CODE + 1) for game in range(games)]


def deals(code: int, level: int, version: str, reshuffle: int, rounds: int) -> Iterator[Deal]:
    dealer = Dealer(code, level, version, reshuffle)
    for number in range(1, rounds + 1):
        dealer.deal()
        if version == "free":
            yield Deal(code, number, dealer.grid, None, None, None)
        else:
            path = solution(dealer.grid, LEVELS[level], dealer.target, dealer.card)
            yield Deal(code, number, dealer.grid, dealer.target, dealer.card, path)

"""The rounds of a game code, for `deal` and for paper."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mathmaze_core.maze.dealers.choosing import dealer_for
from mathmaze_core.maze.topics import SUMS
from mathmaze_core.settings.table import TOP_CODE

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid


@dataclass(frozen=True)
class Deal:
    """One round. The free version has no target, card or solution."""

    code: int
    round: int
    grid: Grid
    target: int | None
    card: int | None
    solution: bytes | None


def codes(first: int, games: int) -> list[int]:
    """Consecutive game codes; 0 follows the last one."""
    return [(first + game) % (TOP_CODE + 1) for game in range(games)]


def deals(
    code: int,
    level: int,
    version: str,
    reshuffle: int,
    rounds: int,
    topic: str = SUMS,
    puzzles: bytes = b"",
) -> Iterator[Deal]:
    dealer = dealer_for(code, topic, level, version, reshuffle, puzzles)
    for number in range(1, rounds + 1):
        dealer.deal()
        if dealer.version == "free":
            yield Deal(code, number, dealer.grid, None, None, None)
        else:
            yield Deal(code, number, dealer.grid, dealer.target, dealer.card, dealer.solution())

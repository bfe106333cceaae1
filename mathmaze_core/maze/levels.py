"""The five levels, and the target cards that each version of the game deals."""

from __future__ import annotations

# The target cards. Up to RED, a card's value is the number of subtractions that it demands.
ANY = 0
GREEN = 1
RED = 2
TIMES = 3
DIVIDE = 4


class Level:
    def __init__(
        self,
        numbers: int,
        copies: int,
        top_total: int,
        top_target: int,
        fewest_steps: int,
        most_steps: int,
        cards: tuple[int, ...],
    ) -> None:
        self.numbers = numbers
        self.copies = copies
        self.top_total = top_total
        self.top_target = top_target
        self.fewest_steps = fewest_steps
        self.most_steps = most_steps
        self.cards = cards
        # As sets of bits, for the solver, written so that level 4 never needs a 31st bit.
        self.totals = ((1 << top_total) - 1) * 2 + 1
        self.targets = ((1 << top_target) - 1) * 2

    def deck(self) -> bytearray:
        """The number cards that a grid is laid from."""
        return bytearray(bytes(range(1, self.numbers + 1)) * self.copies)


LEVELS = {
    1: Level(5, 5, 10, 10, 2, 3, (GREEN,)),
    2: Level(5, 5, 20, 20, 2, 4, (GREEN, RED)),
    3: Level(9, 3, 20, 20, 3, 5, (GREEN, RED)),
    4: Level(9, 3, 29, 29, 4, 6, (GREEN, RED)),
    5: Level(25, 1, 100, 60, 3, 4, (GREEN, RED)),
}


def cards_in_play(level: int, version: str) -> tuple[int, ...]:
    if version == "full":
        return LEVELS[level].cards
    return (GREEN,) if version == "green" else (ANY,)

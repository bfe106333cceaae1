"""The game's own random numbers, so that a game code deals the same everywhere."""

from __future__ import annotations


class Dice:
    """L'Ecuyer's combination of three 15-bit generators.

    Every product stays below 2**30, so a microcontroller allocates nothing. The numbers are
    part of what a game code means: they may never change.
    """

    def __init__(self, seed: int) -> None:
        # Squaring keeps neighbouring codes from giving related games.
        self.a = seed % 32362 + 1
        self.b = (self.a * self.a + seed % 1000003) % 31726 + 1
        self.c = (self.b * self.b + self.a) % 31656 + 1

    def below(self, limit: int) -> int:
        self.a = a = self.a * 157 % 32363
        self.b = b = self.b * 146 % 31727
        self.c = c = self.c * 142 % 31657
        return (a - b + c) % 32362 * limit // 32362

    def shuffle(self, deck: bytearray) -> None:
        below = self.below
        for last in range(len(deck) - 1, 0, -1):
            other = below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]

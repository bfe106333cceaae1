"""The table of topics, and the dealer that each has. docs/rules.md says what they deal."""

from __future__ import annotations

from ..dealer import Dealer
from ..levels import ANY, DIVIDE, TIMES
from ..topics import OWN, SUMS

# The level whose deals a topic has, times ten.
TENFOLD = {"tens": 1, "hundreds": 5}
# The lowest and the highest card, how many of each, how many signs there are, the top total, the
# most steps (1 or 3), and the target card. Nine cards make a 3 x 3 grid.
LISTED = {
    "first": (1, 9, 1, 2, 10, 1, ANY),
    "times-5": (1, 5, 5, 3, 50, 3, TIMES),
    "times": (2, 10, 3, 3, 100, 3, TIMES),
    "divide": (2, 10, 3, 4, 100, 3, DIVIDE),
}


def dealer_for(
    code: int, topic: str, level: int, version: str, reshuffle: int, puzzles: bytes = b""
) -> Dealer:
    if topic == SUMS:
        return Dealer(code, level, version, reshuffle)
    if topic == OWN:
        from .own import OwnDealer

        return OwnDealer(puzzles)
    if topic in TENFOLD:
        from .tenfold import TenfoldDealer

        return TenfoldDealer(code, TENFOLD[topic], version, reshuffle)
    from .listed import ListedDealer

    return ListedDealer(code, LISTED[topic], version, reshuffle)

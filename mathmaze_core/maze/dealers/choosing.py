"""Which dealer a topic has."""

from __future__ import annotations

from ..dealer import Dealer
from ..topics import OWN, SUMS, TOPIC_ROWS, TOPICS


def dealer_for(
    code: int, topic: str, level: int, version: str, reshuffle: int, puzzles: bytes = b""
) -> Dealer:
    if topic == SUMS:
        return Dealer(code, level, version, reshuffle)
    if topic == OWN:
        from .own import OwnDealer

        return OwnDealer(puzzles)
    row = TOPIC_ROWS[TOPICS.index(topic)]
    if len(row) == 2:
        from .tenfold import TenfoldDealer

        return TenfoldDealer(code, row[1], version, reshuffle)
    from .listed import ListedDealer

    return ListedDealer(code, row, version, reshuffle)

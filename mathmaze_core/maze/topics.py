"""The table of topics. docs/rules.md says what each one deals."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SUMS = "sums"  # the card game, which has levels
OWN = "own"  # a teacher's puzzles, on a device that has some

# A topic is a level's deal times ten, or else it says: its lowest and highest card, how many of
# each, how many signs it has, its top total, its most steps, and its target card.
TOPIC_ROWS: tuple[tuple[Any, ...], ...] = (
    ("first", 1, 9, 1, 2, 10, 1, 0),
    (SUMS,),
    ("tens", 1),
    ("hundreds", 5),
    ("times-5", 1, 5, 5, 3, 50, 3, 3),
    ("times", 2, 10, 3, 3, 100, 3, 3),
    ("divide", 2, 10, 3, 4, 100, 3, 4),
)
TOPICS: tuple[str, ...] = tuple([row[0] for row in TOPIC_ROWS])

"""The players' shapes, with faces. A look is the number of both a shape and its colour."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet
    from ..kit import Kit

CALM = 0
EAGER = 1
HAPPY = 2
SAD = 3
ASLEEP = 4
OUT = 5  # behind the error card
MOODS = 6


def face(kit: Kit, look: int, mood: int, big: bool) -> Sheet:
    return kit.atlas.load("face" if big else "seat", look * MOODS + mood)

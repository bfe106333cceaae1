"""The classes that a page offers: its own, those that the browser has kept, and its link's."""

from __future__ import annotations

from binascii import hexlify
from typing import TYPE_CHECKING

from classroom.links.address import link_bytes

if TYPE_CHECKING:
    from mathmaze_core.pupils.handout import Handout


def handouts(text: str) -> list[Handout]:
    """Those in a link's text. None at all, if it is damaged."""
    if not text:
        return []
    from mathmaze_core.pupils.handout import handouts_in

    try:
        return handouts_in(link_bytes(text))
    except ValueError:
        return []


def mark_of(handout: Handout) -> str:
    return hexlify(handout.mark).decode()


def is_homework(handout: Handout) -> bool:
    """It holds for its link alone, and must not take the place of the whole class."""
    return bool(handout.task) or len(handout.numbers()) == 1


def offered(linked: list[Handout], others: list[str]) -> bytes:
    """Of two with one mark, the earlier counts."""
    found: list[Handout] = []
    alone = any(map(is_homework, linked))
    for handout in linked + [each for text in others if not alone for each in handouts(text)]:
        if handout.mark not in [known.mark for known in found]:
            found.append(handout)
    return b"".join([handout.packed for handout in found])

"""What the classes that a device was handed say of the pupils who sit down to play."""

from __future__ import annotations

from mathmaze_core.pupils.handout import SET_BY_TEACHER, handouts_in, untitled
from mathmaze_core.pupils.ids import number_of, split_seats
from mathmaze_core.pupils.life import MOST_PUPILS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.pupils.handout import Handout

    from ..board import Board

    # The class's mark and title, each player's id, player 1's handed stars, and the homework's
    # number, kind and goal. It is a plain tuple, so that it keeps no code alive.
    Seated = tuple[bytes, str, bytes, bytes, int, int, int]


def handouts_on(board: Board) -> list[Handout]:
    try:
        return handouts_in(board.classes())
    except ValueError:
        board.warn("The list of classes is damaged, so it is not used. Deploy again.")
        return []


def seated(board: Board, seats: bytes) -> tuple[Seated, bytes, bytes, int]:
    """Then each player's number, the level that each was set, and player 1's advised level.

    A saved game can outlast its class, or a pupil. Their seats are then a guest's.
    """
    mark, wanted = split_seats(seats)
    handout = untitled(0)
    for one in handouts_on(board) if any(mark) else [untitled(MOST_PUPILS)]:
        if one.mark == mark:
            handout = one
    ids, levels, advised, stars = bytearray(len(wanted)), bytearray(len(wanted)), 0, b""
    for pupil, level, journey in handout.pupils():
        for player in range(len(wanted)):
            if pupil == wanted[player]:
                ids[player] = pupil
                levels[player] = max(0, level - SET_BY_TEACHER)
                if not player:
                    advised, stars = 0 if levels[0] else level, journey
    task = handout.task, handout.task_kind, handout.task_goal
    numbers = bytes([number_of(pupil) for pupil in ids])
    return (mark, handout.title, bytes(ids), stars) + task, numbers, bytes(levels), advised  # noqa: RUF005

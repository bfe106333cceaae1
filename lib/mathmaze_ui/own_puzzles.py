"""At power-on, a teacher's own puzzles become the topic, as if her settings said so."""

from __future__ import annotations

from mathmaze_core.maze.own_set import puzzles_in
from mathmaze_core.maze.topics import OWN, TOPICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

    from .board import Board


def offer_puzzles(board: Board, settings: Settings) -> None:
    try:
        puzzles_in(board.puzzles())
    except ValueError:
        board.warn("The teacher's puzzles are damaged, so they are not used. Deploy again.")
    else:
        settings.offer("topic", TOPICS + (OWN,), OWN)

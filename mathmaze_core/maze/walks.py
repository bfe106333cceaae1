"""The fair routes, as eight walks.

A fair route steps from the centre onto the ring of eight cards around it, follows the ring one
way, and leaves it for the edge.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Walks = tuple[tuple[int, int, tuple[tuple[int, ...], ...]], ...]
    Sets = tuple[int, int]  # the targets that the walks reach, for a green card and a red one

# From each side of the ring: its cell and its edge cell, and then, one way round and the other,
# a corner with its two edge cells, a side with its one, a corner, and the far side.
WALKS = (
    (7, 2, ((8, 3, 9, 13, 14, 18, 19, 23, 17, 22), (6, 1, 5, 11, 10, 16, 15, 21, 17, 22))),
    (13, 14, ((18, 19, 23, 17, 22, 16, 15, 21, 11, 10), (8, 3, 9, 7, 2, 6, 1, 5, 11, 10))),
    (17, 22, ((16, 15, 21, 11, 10, 6, 1, 5, 7, 2), (18, 19, 23, 13, 14, 8, 3, 9, 7, 2))),
    (11, 10, ((6, 1, 5, 7, 2, 8, 3, 9, 13, 14), (16, 15, 21, 17, 22, 18, 19, 23, 13, 14))),
)

"""What one answer tells: its slip if it is wrong, and its kinds of step.

An answer is given as its terms, the signed numbers of its sum: 5 + 3 - 1 is [5, 3, -1].
"""

from __future__ import annotations

from ..maze.grid import CENTRE, neighbour
from ..maze.path import DIRECTION, MINUS

# An answer's outcome. A slip's name is SLIPS[outcome - 1].
RIGHT = 0
UNFINISHED = 1
TOO_FEW_SUBTRACTIONS = 2
SIGN = 3
OFF_BY_ONE = 4
OFF_BY_TEN = 5
OTHER = 6
SLIPS = ("unfinished", "too-few-subtractions", "sign", "off-by-one", "off-by-ten", "other")

KINDS = (
    "add-within-ten",
    "add-across-ten",
    "add-two-digit",
    "subtract-within-ten",
    "subtract-across-ten",
    "subtract-two-digit",
)
# These have the next bits, and then times table n, from 2 to 10, has bit TABLE_BITS + n.
TOPIC_KINDS = ("add-three-digit", "subtract-three-digit", "multiply", "divide")
TABLE_BITS = 8


def terms_of(grid: bytes, path: bytes) -> list[int]:
    cell = CENTRE
    terms = [grid[cell]]
    for step in path:
        cell = neighbour(cell, step & DIRECTION)
        terms.append(-grid[cell] if step & MINUS else grid[cell])
    return terms


def slip_of(terms: list[int], at_edge: bool, target: int, card: int) -> int:
    """The first slip that fits a wrong answer. In `free`, the child's total is the target."""
    if not at_edge:
        return UNFINISHED
    miss = sum(terms) - target
    if not miss:
        # With enough subtractions too, what was missed is a twist of the journey.
        return TOO_FEW_SUBTRACTIONS if len([n for n in terms if n < 0]) < card else OTHER
    if miss in [2 * term for term in terms[1:]]:
        return SIGN
    return OFF_BY_ONE if abs(miss) == 1 else OFF_BY_TEN if abs(miss) == 10 else OTHER


def kinds_of(terms: list[int]) -> int:
    """The kinds of step in a sum: bit n stands for KINDS[n].

    A step crosses a ten if one lies strictly between its two totals, so 7 + 3 and 10 - 3 do not.
    """
    kinds = 0
    total = terms[0]
    for term in terms[1:]:
        low = total + min(term, 0)
        kind = 2 if abs(term) > 9 else int(low % 10 + abs(term) > 10)
        kinds |= 1 << kind + 3 * (term < 0)
        total += term
    return kinds

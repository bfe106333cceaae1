"""What one answer tells: its slip if it is wrong, and its kinds of step.

An answer is given as its path, for the signs, and the numbers of its cards from the centre's on.
"""

from __future__ import annotations

from ..maze.path import DEMANDS, SIGNS, lacking

# An answer's outcome. A slip's name is SLIPS[outcome - 1].
RIGHT = 0
UNFINISHED = 1
TOO_FEW_SUBTRACTIONS = 2  # or none of the × or ÷ that the card demands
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


def slip_of(numbers: list[int], path: bytes, at_edge: bool, target: int, card: int) -> int:
    """The first slip that fits a wrong answer. In `free`, the child's total is the target."""
    if not at_edge:
        return UNFINISHED
    signs = [step >> 2 for step in path]
    total = _total(numbers, signs)
    if total == target:
        # With the signs that the card wants too, what was missed is a twist of the journey.
        return TOO_FEW_SUBTRACTIONS if lacking(path, card) > 0 else OTHER
    # The child is known to have had only the signs up to the path's last, or the card's.
    had = max([1, DEMANDS[card][0] >> 2] + signs)
    for place in range(len(signs)):
        for sign in range(had + 1):
            if _total(numbers, signs[:place] + [sign] + signs[place + 1 :]) == target:
                return SIGN
    miss = 0 if total is None else abs(total - target)
    return OFF_BY_ONE if miss == 1 else OFF_BY_TEN if miss == 10 else OTHER


def _total(numbers: list[int], signs: list[int]) -> int | None:
    total = numbers[0]
    try:
        for place, sign in enumerate(signs):
            total = SIGNS[sign][1](total, numbers[place + 1])
    except ArithmeticError:
        return None
    return total


def kinds_of(numbers: list[int], path: bytes) -> int:
    """The kinds of step in a sum: bit n stands for KINDS[n], and so on.

    A step crosses a ten if one lies strictly between its two totals, so 7 + 3 and 10 - 3 do not.
    """
    kinds = 0
    total = numbers[0]
    for step, number in zip(path, numbers[1:]):
        sign = step >> 2
        after = SIGNS[sign][1](total, number)
        if sign > 1 or number > 99 or total > 100:
            kinds |= 1 << len(KINDS) + sign
            if sign > 1 and 2 <= number <= 10:
                kinds |= 1 << TABLE_BITS + number
        else:
            kinds |= 1 << 3 * sign + (2 if number > 9 else min(total, after) % 10 + number > 10)
        total = after
    return kinds

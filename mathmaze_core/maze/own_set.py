"""A teacher's own puzzles, as a device or a link carries them.

The bytes are the format, how many signs there are, and how many targets; the targets; and a CRC-32.
A target is the size of its grid, or 0 for the last one's; that grid, with two bytes a number if one
needs them; two bytes of target * 8 + card; and its solution's length and steps.
"""

from __future__ import annotations

from binascii import crc32

from .grid import side_of
from .judge import fault
from .path import DEMANDS, SIGNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid
    from .ways import Limits

    OwnPuzzle = tuple[Grid, int, int, bytes]  # with its target, card and solution

SET_FORMAT = 1
TOP_NUMBER = 999
MOST_GRIDS = 20
MOST_TARGETS = 60
MOST_SET_BYTES = 1607  # so many of each, at their longest
_TOP_TOTAL = 9999


def own_limits(grid: Grid, signs: int) -> Limits:
    return _TOP_TOTAL, 6 if signs == 2 and side_of(grid) == 5 else 4, signs, False


def with_rim(numbers: list[int]) -> Grid:
    """A grid of 9 or 25 numbers."""
    if len(numbers) == 9:
        rim = [0, 0]
        numbers = rim * 3 + numbers[:3] + rim + numbers[3:6] + rim + numbers[6:] + rim * 3
    return bytes(numbers) if max(numbers) < 256 else tuple(numbers)


def puzzle_at(data: bytes, place: int) -> OwnPuzzle:
    at, cards, rest = 3, b"", 0
    for _ in range(place + 1):
        rest = at + 1 + data[at]
        cards = data[at + 1 : rest] or cards
        at = rest + 3 + data[rest + 2]
    numbers = list(cards)
    if len(cards) & 1 == 0:
        numbers = [cards[n] | cards[n + 1] << 8 for n in range(0, len(cards), 2)]
    aim = data[rest] | data[rest + 1] << 8
    return with_rim(numbers), aim >> 3, aim & 7, data[rest + 3 : at]


def puzzles_in(data: bytes) -> list[OwnPuzzle]:
    """Raises ValueError unless the set is whole, and each of its targets can be won."""
    whole = 7 < len(data) <= MOST_SET_BYTES and data[-4:] == crc32(data[:-4]).to_bytes(4, "little")
    if whole and data[0] == SET_FORMAT and 2 <= data[1] <= len(SIGNS):
        try:
            puzzles = [puzzle_at(data, place) for place in range(data[2])]
            if puzzles and all(_is_sound(puzzle, data[1]) for puzzle in puzzles):
                return puzzles
        except IndexError:
            pass
    raise ValueError("not a set of puzzles")


def _is_sound(puzzle: OwnPuzzle, signs: int) -> bool:
    grid, target, card, path = puzzle
    fits = len(grid) == 25 and max(max(grid), target) <= TOP_NUMBER and card < len(DEMANDS)
    return fits and max(b"\0" + path) >> 2 < signs and not fault(grid, path, target, card)

"""Makes the puzzles from the syllabus. The game's own dice make them the same everywhere."""

import re
from itertools import accumulate

from classroom.puzzles.draft import Draft
from mathmaze_core.journey.progress import PUZZLES, STAGES_A_WORLD, world_of
from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.grid import CELLS, CENTRE, DOWN, LEFT, RIGHT, UP, neighbour
from mathmaze_core.maze.levels import ANY, GREEN, RED
from mathmaze_core.maze.path import MINUS, route_of

from .mazes import ROUTES, build, pick
from .measure import crossings, terms_of, work, work_of
from .syllabus import FACTS, MAZES, TOPS, Stage

_CORNERS = (6, 8, 16, 18)  # of the 3 x 3 grid
_TOP_TARGET = 99  # a target card has room for two digits
_TOP_LENGTH = 5  # and a puzzle's record for that many steps
_TOP_STAGE = 255
_TRIES = 200_000


class SyllabusError(Exception):
    """A row that makes no stage."""


def make() -> list[Draft]:
    made: list[Draft] = []
    for number, facts in enumerate(FACTS, 1):
        dice = Dice(number)
        for fact in facts.split():
            made.append(_fact(dice, [int(term) for term in re.findall(r"-?\d", fact)], made))
    for number, stage in enumerate(MAZES, len(FACTS) + 1):
        dice, top = Dice(number), TOPS[min(world_of(number), len(TOPS)) - 1]
        _check(number, stage, least := _least_work(number, made))
        for _ in range(PUZZLES):
            made.append(_maze(dice, stage, top, range(least, stage.work + 1), made))
        made[-PUZZLES:] = sorted(made[-PUZZLES:], key=_work)
    return made


def _least_work(number: int, made: list[Draft]) -> int:
    return 0 if number % STAGES_A_WORLD == 1 else _work(made[-1]) + 1


def _check(number: int, stage: Stage, least: int) -> None:
    """Names what the game could not keep or show, before a long search for it."""
    twists = set(stage.twists.split())
    for wrong, why in (
        (number > _TOP_STAGE, f"a save has room for {_TOP_STAGE} stages"),
        (stage.work < least, f"its work must be {least} or more, to be harder than the last"),
        (not 2 <= stage.length <= _TOP_LENGTH, f"its length must be 2 to {_TOP_LENGTH}"),
        (min(stage.numbers) < 1 or max(stage.numbers) > _TOP_TARGET, "its cards must be 1 to 99"),
        (stage.card not in (GREEN, RED), "its card must be GREEN or RED"),
        (twists - {"key", "door", "steps"}, "its twists may be key, door and steps"),
        ("key" in twists and max(stage.numbers) > 9, "no key fits beside two digits"),
    ):
        if wrong:
            raise SyllabusError(f"Stage {number}: {why}.")


def _work(draft: Draft) -> int:
    return work_of(draft.puzzle(), draft.solution)


def _fact(dice: Dice, terms: list[int], before: list[Draft]) -> Draft:
    """Four different cards round the centre, so that just one of them is right."""
    first, second = terms
    recent = [route_of(draft.solution)[0] for draft in before[-2:]]
    # The very first sum reads from left to right, as it is written.
    ways = [way for way in (UP, DOWN, LEFT, RIGHT) if way not in recent] if before else [RIGHT]
    way = pick(dice, ways)
    # A miss stays within 0 and 10 where it can, and the cards grow with the sums.
    room = min(10 - first, sum(terms)) if second > 0 else first
    top = max(4, room)
    others = bytearray(number for number in range(1, top + 1) if number != abs(second))
    dice.shuffle(others)
    corners = bytearray(range(1, top + 1))
    dice.shuffle(corners)
    grid = bytearray(corners.pop() if cell in _CORNERS else 0 for cell in range(CELLS))
    grid[CENTRE] = first
    for side in range(4):
        grid[neighbour(CENTRE, side)] = abs(second) if side == way else others.pop()
    card = ANY if second > 0 else GREEN
    return Draft(grid, sum(terms), card, bytes([way | MINUS * (second < 0)]))


def _maze(dice: Dice, stage: Stage, top: int, band: range, before: list[Draft]) -> Draft:
    """Its sum is new, and its target and first step are unlike the two puzzles' before."""
    twists = len(stage.twists.split()) + bool(stage.rocks)
    recent = before[-2:]
    used = [terms_of(bytes(draft.grid), draft.solution) for draft in before]
    openings = [route_of(draft.solution)[0] for draft in recent]
    routes = [route for route in ROUTES if len(route) == stage.length and route[0] not in openings]
    for _ in range(_TRIES):
        signs = bytearray(step < stage.card for step in range(stage.length))
        dice.shuffle(signs)
        terms = [pick(dice, stage.numbers) * (1 - 2 * minus) for minus in (0, *signs)]
        if (
            sum(terms) >= stage.least
            and _is_worth_doing(terms, top)
            and crossings(terms) in stage.crossings
            and work(terms, twists) in band
            and sum(terms) not in [draft.target for draft in recent]
            and terms not in used
            and (draft := build(dice, stage, top, terms, pick(dice, routes)))
        ):
            return draft
    raise SyllabusError(
        f"Stage {len(before) // PUZZLES + 1}: no puzzle was found with work from {band.start} to "
        f"{stage.work}. Allow more work, or other numbers."
    )


def _is_worth_doing(terms: list[int], top: int) -> bool:
    """No card cancels another, as in 5 + 3 - 3, and no total is 0 or comes twice."""
    totals = list(accumulate(terms))
    in_range = min(totals) > 0 and max(totals) <= top and totals[-1] <= _TOP_TARGET
    cancels = any(-term in terms for term in terms)
    return in_range and not cancels and len(set(totals)) == len(totals)

"""The dealing rules, written straight from docs/rules.md. It shares no code with the solver."""

import itertools
from functools import cache

# Top of the running total, top target, fewest steps, most steps.
LIMITS = {
    1: (10, 10, 2, 3),
    2: (20, 20, 2, 4),
    3: (20, 20, 3, 5),
    4: (29, 29, 4, 6),
    5: (100, 60, 3, 4),
}
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def routes(most, letters="", places=((2, 2),)):
    row, column = places[-1]
    if row in (0, 4) or column in (0, 4):
        yield letters, places
    elif len(letters) < most:
        for letter, (down, right) in MOVES.items():
            if (place := (row + down, column + right)) not in places:
                yield from routes(most, letters + letter, (*places, place))


@cache
def fair_paths(grid, level):
    """Each fair path's text, with its total, subtractions and steps."""
    top, _, _, most = LIMITS[level]
    paths = {}
    for letters, places in routes(most):
        first, *numbers = [grid[5 * row + column] for row, column in places]
        for signs in itertools.product("+-", repeat=len(letters)):
            terms = [n if sign == "+" else -n for sign, n in zip(signs, numbers, strict=True)]
            totals = list(itertools.accumulate(terms, initial=first))
            if min(totals) >= 0 and max(totals) <= top:
                text = " ".join(map("".join, zip(letters, signs, strict=True)))
                paths[text] = (totals[-1], signs.count("-"), len(signs))
    return paths


@cache
def solutions(grid, level):
    """For each dealable (target, card), the paths that may be shown as its solution."""
    _, top_target, fewest, _ = LIMITS[level]
    by_total, found = {}, {}
    for text, p in fair_paths(grid, level).items():
        by_total.setdefault(p[0], {})[text] = p
    for target, card in itertools.product(range(1, top_target + 1), range(3)):
        wins = {text: p for text, p in by_total.get(target, {}).items() if p[1] >= card}
        if not wins or (card and min(p[2] for p in wins.values()) < fewest):
            continue
        shown = {text: p for text, p in wins.items() if card != 1 or p[1] == 1}
        if shown:
            shortest = min(p[2] for p in shown.values())
            found[target, card] = {text for text, p in shown.items() if p[2] == shortest}
    return found

"""The topics' rules of dealing, straight from docs/rules.md, with none of the game's code."""

import itertools
import operator
from fractions import Fraction

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# Signs, top total, top target, fewest steps, most steps, target cards, and the deck.
TOPICS = {
    "first": ("+-", 10, 10, 1, 1, ["any"], [*range(1, 10)]),
    "tens": ("+-", 100, 100, 2, 3, ["green"], [10, 20, 30, 40, 50] * 5),
    "hundreds": ("+-", 1000, 600, 3, 4, ["green", "red"], [*range(10, 251, 10)]),
    "times-5": ("+-*", 50, 50, 2, 3, ["times"], [1, 2, 3, 4, 5] * 5),
    "times": ("+-*", 100, 100, 2, 3, ["times"], [*range(2, 11)] * 3),
    "divide": ("+-*/", 100, 100, 2, 3, ["divide"], [*range(2, 11)] * 3),
}
WORK = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
DEMANDS = {"any": "", "green": "-", "red": "--", "times": "*", "divide": "/"}


def routes(side, most, letters="", places=None):
    places = places or ((side // 2, side // 2),)
    row, column = places[-1]
    if {row, column} & {0, side - 1}:
        yield letters, places
    elif len(letters) < most:
        for letter, (down, right) in MOVES.items():
            if (place := (row + down, column + right)) not in places:
                yield from routes(side, most, letters + letter, (*places, place))


def fair_total(numbers, signs, top):
    total, tables = numbers[0], range(2, 11)
    for sign, n in zip(signs, numbers[1:], strict=True):
        after = WORK[sign](total, n)
        factors = {"*": (total, n), "/": (after, n)}.get(sign, ())
        if not (0 <= after <= top and all(factor in tables for factor in factors)):
            return None
        total = int(after)
    return total


def solutions(rows, topic, cards):
    """For each dealable (target, card), the paths that may be shown as its solution."""
    allowed, top, top_target, fewest, most, _, _ = TOPICS[topic]
    wins = {}
    for letters, places in routes(len(rows), most):
        numbers = [rows[row][column] for row, column in places]
        for signs in itertools.product(allowed, repeat=len(letters)):
            total = fair_total(numbers, signs, top)
            for card in cards if total and total <= top_target else ():
                if signs.count(DEMANDS[card][:1]) >= len(DEMANDS[card]):
                    steps = [*map("".join, zip(letters, signs, strict=True))]
                    wins.setdefault((total, card), []).append(steps)
    found = {}
    for (total, card), paths in wins.items():
        shown = [path for path in paths if card != "green" or "".join(path).count("-") == 1]
        if shown and (card == "any" or min(map(len, paths)) >= fewest):
            shortest = min(map(len, shown))
            found[total, card] = {" ".join(path) for path in shown if len(path) == shortest}
    return found

"""The journey's rules, as docs/journey.md gives them, for the JSON that `stages` prints.

It shares no code with the game or with the tool that made the puzzles.
"""

import itertools
from functools import cache

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DEMANDS = {"any": 0, "green": 1, "red": 2}
TWISTS = ("rocks", "key", "door", "steps")


@cache
def routes(side, most, fair):
    """Letters and places, ending on an edge card; a fair one on its first."""

    def walk(letters, places):
        at_edge = bool({0, side - 1} & set(places[-1]))
        if at_edge:
            yield letters, places
        if len(letters) < most and not (at_edge and fair):
            for letter, (down, right) in MOVES.items():
                place = (places[-1][0] + down, places[-1][1] + right)
                if place not in places and min(place) >= 0 and max(place) < side:
                    yield from walk(letters + letter, (*places, place))

    return list(walk("", ((side // 2, side // 2),)))


def obeys(puzzle, places):
    places = [list(place) for place in places]
    return (
        not any(rock in places for rock in puzzle["rocks"])
        and puzzle["key"] in (None, *places)
        and puzzle["door"] in (None, places[-1])
        and puzzle["steps"] in (None, len(places) - 1)
    )


def every_path(puzzle, most, fair):
    """Each path's text, signed numbers and places."""
    grid = puzzle["grid"]
    for letters, places in routes(len(grid), most, fair):
        first, *numbers = [grid[row][column] for row, column in places]
        for signs in itertools.product((1, -1), repeat=len(letters)):
            yield letters, [first, *map(int.__mul__, signs, numbers)], places


def text_of(letters, terms):
    return " ".join(way + "+-"[term < 0] for way, term in zip(letters, terms[1:], strict=True))


def is_right(puzzle, terms, places):
    return (
        sum(terms) == puzzle["target"]
        and sum(term < 0 for term in terms) >= DEMANDS[puzzle["card"]]
        and obeys(puzzle, places)
    )


def winners(puzzle, most=24, fair=True):
    """The signed numbers of each winning path, by its text. A fair one never goes below zero."""
    return {
        text_of(letters, terms): terms
        for letters, terms, places in every_path(puzzle, most, fair)
        if is_right(puzzle, terms, places) and (not fair or min(itertools.accumulate(terms)) >= 0)
    }


def without(puzzle, twist):
    return puzzle | {twist: [] if twist == "rocks" else None}


def twists(puzzle):
    return [twist for twist in TWISTS if puzzle[twist]]


def tens_crossed(terms):
    """Counts on or back by a card's ones, and sees whether a ten goes by on the way."""
    crossed = 0
    for total, term in zip(itertools.accumulate(terms), terms[1:], strict=False):
        way = 1 if term > 0 else -1
        crossed += any((total + way * count) % 10 == 0 for count in range(1, abs(term) % 10))
    return crossed


def work(puzzle, terms):
    fives = sum(term < 0 for term in terms) + tens_crossed(terms) + len(twists(puzzle))
    largest = max(abs(term) for term in terms[1:])
    return 10 * (len(terms) - 1) + 5 * fives + max(itertools.accumulate(terms)) + largest

"""Simulated children. They are a model; the deals and the slips are real.

A child thinks of a path, works out its total with the odd mistake, and hands it in when they
believe that it makes a target of the grid. Nobody chooses a slip: it is whatever the path fits.
"""

import random
from dataclasses import dataclass, field
from functools import cache

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.grid import CENTRE, neighbour, on_edge
from mathmaze_core.maze.levels import LEVELS, RED
from mathmaze_core.maze.path import MINUS
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.solver import dealable
from mathmaze_core.pupils.answer import KINDS, RIGHT, kinds_of, slip_of

SLIP_HABITS = ("unfinished", "too-few-subtractions", "sign", "off-by-one", "off-by-ten")
# How much harder each kind of step is for everyone, and how a miscount usually misses.
HARDNESS = (1, 1.6, 1.8, 1.2, 2, 2.2)
MISSES = (1, 1, 1, 2, 2, 3, 4, 10)


@cache
def routes(most_steps: int, cells: tuple[int, ...] = (CENTRE,)) -> list[tuple[int, ...]]:
    if on_edge(cells[-1]):
        return [cells]
    onward = [neighbour(cells[-1], way) for way in range(4)] if len(cells) <= most_steps else []
    return [
        route
        for cell in onward
        if cell not in cells
        for route in routes(most_steps, (*cells, cell))
    ]


@cache
def table(level: int, code: int) -> tuple[bytes, list[tuple[int, list[int]]]]:
    """A dealt grid, and its targets for each card."""
    dealer = Dealer(code, level, "full", 5)
    dealer.deal()
    targets = dealable(dealer.grid, LEVELS[level], LEVELS[level].cards)
    cards = [(card, members(targets[card == RED])) for card in LEVELS[level].cards]
    return bytes(dealer.grid), [(card, numbers) for card, numbers in cards if numbers]


def any_sum(chance: random.Random, level: int, grid: bytes) -> list[int]:
    """The terms of a path that keeps to the level's numbers."""
    top = LEVELS[level].top_total
    route = chance.choice(routes(LEVELS[level].most_steps))
    terms = [total := grid[CENTRE]]
    for cell in route[1:]:
        card = grid[cell]
        minus = total + card > top or (total >= card and chance.random() < 0.55)
        terms.append(-card if minus else card)
        total += terms[-1]
    return terms


def _has_enough(terms: list[int], subtractions: int) -> bool:
    return sum(term < 0 for term in terms) >= subtractions


def walked(terms: list[int]) -> tuple[list[int], bytes]:
    """A sum of signed numbers, as its cards and a path with its signs."""
    return [terms[0], *map(abs, terms[1:])], bytes(MINUS * (term < 0) for term in terms[1:])


@cache
def _kind_of_step(total: int, term: int) -> int:
    return kinds_of(*walked([total, term])).bit_length() - 1


@dataclass
class Child:
    chance: random.Random
    level: int
    miscounts: float  # the chance of a mistake in the easiest kind of step
    guesses: float
    habits: dict[str, float] = field(default_factory=dict)  # the chance of each, in an answer
    weakness: str | None = None
    weak_steps: float = 0  # the further chance of a mistake in a step of the weak kind

    def answer(self) -> tuple[int, int]:
        """Its outcome, and its kinds of step."""
        chance = self.chance
        grid, cards = table(self.level, chance.randrange(60))
        card, targets = chance.choice(cards)
        habit = next((name for name, rate in self.habits.items() if chance.random() < rate), "")
        guessing = chance.random() < self.guesses
        for tried in range(1000):
            terms = any_sum(chance, self.level, grid)
            believed = chance.choice(targets) if guessing else self.total_of(terms, habit)
            heedless = habit == "too-few-subtractions" and tried < 100
            if believed in targets and _has_enough(terms, card) != heedless:
                break
        at_edge = habit != "unfinished"
        terms = terms if at_edge else terms[:-1]
        right = at_edge and _has_enough(terms, card) and sum(terms) == believed
        walk = walked(terms)
        return RIGHT if right else slip_of(*walk, at_edge, believed, card), kinds_of(*walk)

    def total_of(self, terms: list[int], habit: str) -> int:
        chance, believed, total = self.chance, sum(terms), terms[0]
        for term in terms[1:]:
            kind = _kind_of_step(total, term)
            total += term
            rate = self.miscounts * HARDNESS[kind]
            rate += self.weak_steps if KINDS[kind] == self.weakness else 0
            if chance.random() < rate:
                believed += chance.choice(MISSES) * chance.choice((-1, 1))
        if habit == "sign":
            return believed - 2 * chance.choice(terms[1:])
        return believed + {"off-by-one": 1, "off-by-ten": 10}.get(habit, 0) * chance.choice((-1, 1))


def child(chance: random.Random, level: int, planted: bool) -> Child:
    """Everyone has every habit a little. A planted weakness is one that they have a lot."""
    made = Child(chance, level, chance.uniform(0.005, 0.06), chance.uniform(0.02, 0.2))
    made.habits = {habit: chance.uniform(0, 0.03) for habit in SLIP_HABITS}
    if planted:
        # Only what a child meets can be a weakness: tens are seldom crossed below level 3,
        # and only level 5 has two-digit cards.
        across = [kind for kind in KINDS if "across" in kind] * (level > 2)
        big = [kind for kind in KINDS if "two-digit" in kind] * (level == 5)
        made.weakness = chance.choice([*SLIP_HABITS[: 4 + (level > 1)], *across, *big])
        if made.weakness in KINDS:
            made.weak_steps = chance.uniform(0.4, 0.6)
        else:
            made.habits[made.weakness] = chance.uniform(0.2, 0.35)
    return made

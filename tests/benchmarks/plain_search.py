"""The yardsticks for the solver. This is CircuitPython too.

Both give the dealable targets of a green and a red card, as lists.
"""

from mathmaze_core.grid import neighbour, on_edge
from mathmaze_core.path import cells_of
from mathmaze_core.solution import fair_routes

NEIGHBOURS = [[neighbour(cell, way) for way in range(4)] for cell in range(25)]
EDGE = [on_edge(cell) for cell in range(25)]
ROUTES = [cells_of(route)[1:] for route in fair_routes(6)]


def plain_search(grid, level):
    """Tries every fair route with every choice of signs, dropping each as it leaves the range."""
    top, most, centre = level.top_total, level.most_steps, grid[12]
    # The fewest steps to each total with no subtraction, with one, and with more.
    fewest = ({}, {}, {})
    for route in ROUTES:
        steps = len(route)
        if steps > most:
            break
        numbers = [grid[cell] for cell in route]
        for signs in range(1 << steps):
            total, minus = centre, 0
            for number in numbers:
                if signs & 1:
                    total -= number
                    minus = 2 if minus else 1
                else:
                    total += number
                if not 0 <= total <= top:
                    break
                signs >>= 1
            else:
                fewest[minus].setdefault(total, steps)
    return _targets(fewest, level)


def tree_search(grid, level):
    """A sharper one, in which paths that begin alike share that work."""
    top, most = level.top_total, level.most_steps
    fewest = ({}, {}, {})
    used = [False] * 25

    def walk(cell, total, minus, steps):
        if EDGE[cell]:
            found = fewest[minus]
            if steps < found.get(total, 99):
                found[total] = steps
        elif steps < most:
            used[cell] = True
            for onto in NEIGHBOURS[cell]:
                if not used[onto]:
                    number = grid[onto]
                    if total + number <= top:
                        walk(onto, total + number, minus, steps + 1)
                    if total >= number:
                        walk(onto, total - number, 2 if minus else 1, steps + 1)
            used[cell] = False

    walk(12, grid[12], 0, 0)
    return _targets(fewest, level)


def _targets(fewest, level):
    _, one, more = fewest
    targets = range(1, level.top_target + 1)
    least = level.fewest_steps
    return (
        [t for t in targets if t in one and min(one[t], more.get(t, 99)) >= least],
        [t for t in targets if t in more and more[t] >= least],
    )

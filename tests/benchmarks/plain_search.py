"""The yardstick for the solver: the green and the red targets. This is CircuitPython too."""

from mathmaze_core.maze.path import cells_of
from mathmaze_core.maze.solution import fair_routes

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
    _, one, more = fewest
    targets = range(1, level.top_target + 1)
    least = level.fewest_steps
    return (
        [t for t in targets if t in one and min(one[t], more.get(t, 99)) >= least],
        [t for t in targets if t in more and more[t] >= least],
    )

"""Plays the journey by keys, from what `mathmaze stages --json` prints."""

from simulator.desktop.playtest import Playtest

from ..tools.assets.printed_stages import of_stage

NAMES = {"U": "up", "D": "down", "L": "left", "R": "right"}


def link(stage=None, pupils=None, **options):
    flags = {"mode": "journey", "stage": stage, "pupils": pupils}
    flags = {name: value for name, value in flags.items() if value}
    return Playtest(start="play", flags=flags, language="en", **options)


def begin(stage=None, **options):
    """Past any lesson."""
    play = link(stage, **options)
    while play.phase == "lesson":
        play.wait(1100)
        play.press("p1")
    return play


def keys(path):
    """On a path that ends on its first edge card, the last step also points out of the maze."""
    steps = path.split()
    walk = [key for step in steps for key in [NAMES[step[0]], "p1"][: 1 + (step[1] == "-")]]
    return ["p1", *walk, NAMES[steps[-1][0]], "p1"]


def printed(play):
    state = play.state()
    return of_stage(state["stage"])[state["puzzle"] - 1]


def solve(play):
    play.until("search")
    play.press(*keys(printed(play)["solution"]))
    assert play.phase == "right"


def miss(play):
    play.until("search")
    path = printed(play)["solution"]
    if printed(play)["card"] == "any":
        play.press(*keys("U+" if path == "R+" else "R+"))
    else:
        play.press(*keys(path[:-1] + "+-"[path[-1] == "+"]))
    assert play.phase == "wrong"
    play.until("search")


def finish(play, misses=0):
    for puzzle in range(3):
        if puzzle < misses:
            miss(play)
        solve(play)
    play.until("map")


def passes(play, phase):
    began = play.board.now
    play.until(phase)
    assert play.board.now - began <= 10_000

"""The tour's stops in games: a race, the help that a child gets, and the other modes."""

from simulator.desktop.playtest import Playtest, keys_for, slip

from .stops import PowerOn, Stops

# isort: split
from mathmaze_core.maze.path import total_of
from mathmaze_core.maze.solution import fair_routes


def race(power_on: PowerOn) -> Stops:
    play = power_on("play", win=2)
    play.wait(900)
    yield "countdown", play
    play.until("search")
    yield "search", play
    *steps, way_out = keys_for(slip(play.game.solution()), "p1")
    play.press("p1", *steps)
    play.wait(4000)
    yield "trace", play
    play.press(way_out)
    yield "hand in", play
    play.press("p1")
    yield "wrong", play
    play.wait(4500)
    yield "wrong, the reason", play
    play.until("search")
    play.wait(66000)
    yield "error card, lit cards", play
    play.answer(2)
    play.wait(1000)
    yield "right", play
    play.until("search")
    play.press("p1", "up")
    play.until("wrong")
    yield "time up", play
    play.until("search")
    play.hold("up", 1600)
    yield "pause", play
    play.press("right", "p1")
    yield "pause, skipping", play
    play.press("p2")
    play.wait(3500)
    yield "answer", play
    play.answer(2)
    play.until("over")
    yield "winner", play
    play.wait(5000)
    yield "summary", play


def helped(power_on: PowerOn) -> Stops:
    play = power_on("play", mode="practice", level=3)
    play.until("search")
    for number in range(1, 5):
        play.press("menu", "left")
        if number == 1:
            yield "pause, practice", play
        play.press("p1")
        yield f"hint {number}", play
    play = power_on("play", mode="turns", version="any", level=1, players=3)
    play.until("search")
    yield "turns, plain card", play
    play.press("p1", "up", "left")
    yield "running total", play
    play = power_on("play", version="free")
    play.until("search")
    play.press("p1", "left", "left", "left")
    play.press(*["up"] * total_of(play.game.dealer.grid, play.game.trace.path))
    yield "free", play
    play.press("menu", "right", "right", "p1")
    yield "title, with a saved game", play


def aided(power_on: PowerOn) -> Stops:
    play = power_on("play", mode="practice", level=1, aids=1)
    play.until("search")
    yield "aids", play
    play.press("p1", "down")
    yield "aids, a hop", play
    play.press("p1")
    yield "aids, not enough", play
    play.press("p1", "right", "p1", "right", "right", "p1")
    play.wait(2100)
    yield "aids, the replay", play
    play = power_on("play", mode="practice", level=2)
    play.until("search")
    play.press("p1", "down", "p1")
    yield "not enough", play
    for _ in range(2):
        play.press("menu", "right", "p1")
        play.until("countdown")
        if play.game.dealer.level == 2:
            play.until("search")
    play.wait(200)
    yield "a new level", play
    play = power_on("play", mode="turns", level=1, version="green", code=4)
    play.until("search")
    play.press("p1", *keys_for(_without_a_minus(play), "p1"), "p1")
    play.wait(4000)
    yield "a minus is missing", play
    play.until("search")
    yield "the other's turn", play
    play.answer(2, right=False)
    play.until("answer")
    yield "both have erred", play
    play = power_on("play", strict=1, level=3)
    play.until("search")
    play.press("p2", "up", "left", "p2")
    yield "the tournament rule", play


def _without_a_minus(play: Playtest) -> bytes:
    """A route that makes the target by adding alone."""
    dealer = play.game.dealer
    return next(way for way in fair_routes(2) if total_of(dealer.grid, way) == dealer.target)


def others(power_on: PowerOn) -> Stops:
    last = sum(map(len, power_on().board.seats))
    play = power_on("play", players=last, level=5, win=12, win_1=1)
    play.until("search")
    play.press(f"p{last}", *keys_for(slip(play.game.solution()), f"p{last}"))
    yield "all players, level 5", play
    play.press(f"p{last}")
    play.answer(1)
    play.until("over")
    play.wait(5000)
    yield "summary, all players", play
    play = power_on("play", mode="robot")
    play.until("trace")
    play.wait(2200)
    yield "robot", play
    play = power_on("play", mode="together", players=3, win=1)
    play.answer(2)
    play.until("over")
    yield "together", play
    play.wait(5000)
    yield "summary, together", play

"""The tour's stops in the topics beyond the card game, and in a teacher's own puzzles."""

from classroom.puzzles.own.review import packed_set
from simulator.desktop.playtest import keys_for

from .stops import PowerOn, Stops

# isort: split
from mathmaze_core.maze.path import route_of, total_of
from mathmaze_core.maze.ways import ways

_OWN = """
305 120 999 7 64 / 48 888 250 0 512 / 730 86 400 175 9 / 11 640 93 300 28 / 222 5 461 70 100
= 205 -
125 40 8 / 375 500 250 / 0 999 60
= 758
"""


def topics(power_on: PowerOn) -> Stops:
    for topic in ("first", "tens", "hundreds", "times", "divide"):
        play = power_on("play", topic=topic, win=1, answer_seconds=60)
        play.until("search")
        game = play.game
        dealer = game.dealer
        path = ways(dealer.grid, dealer.limits(), dealer.target, dealer.card)[-1]
        play.press("p1", *keys_for(path, "p1", dealer.grid)[:-1])
        play.wait(1000)
        yield f"topic {topic}", play
        if topic == "hundreds":
            play.press(keys_for(path, "p1")[-1], "p1")
            play.wait(200)
            yield "a long sum", play
    play.press(keys_for(path, "p1")[-1], "p1")
    play.wait(200)
    yield "a division is right", play
    play.until("over")
    play.wait(4500)
    yield "a topic's summary", play
    yield from _lesson(power_on)
    play = power_on("play", mode="together", puzzles=packed_set(_OWN))
    for name in ("her own puzzle", "her own small puzzle"):
        play.until("search")
        play.press("p1", *keys_for(play.game.solution(), "p1", play.game.dealer.grid))
        play.wait(1000)
        yield name, play
        play.press("p1")


def _lesson(power_on: PowerOn) -> Stops:
    play = power_on(topic="divide", mode="practice")
    play.choose("practice")
    for sign in ("plus", "minus", "times", "divide"):
        play.wait(2000)
        yield f"the signs: {sign}", play
        play.press("p1")
    play = power_on("play", mode="practice", puzzles=packed_set("3 1 4/1 2 2/2 6 8\n= 4 ×"))
    play.until("search")
    game = play.game
    path = route_of(game.solution())
    assert total_of(game.dealer.grid, path) == game.dealer.target
    play.press("p1", *keys_for(path, "p1", game.dealer.grid), "p1")
    play.wait(2500)
    yield "the sign is missing", play

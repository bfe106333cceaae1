"""The tour's stops at the projector."""

from .stops import PowerOn, Stops


def projector_stops(power_on: PowerOn) -> Stops:
    play = power_on("play", mode="show", level=3)
    play.press("right", "right")
    yield "show", play
    play.press("p1", "p1")
    yield "show, a way", play
    play.press("up", "up", "left", "p1")
    yield "show, a child's own", play
    play.press("menu", "menu")
    yield "show, paused", play
    play = power_on("play", mode="show", level=1, aids=1)
    play.press("p1")
    yield "show, with aids", play

"""The tour's stops in the register, behind the teacher's passcode, and at the projector."""

from .stops import PowerOn, Stops


def class_stops(power_on: PowerOn) -> Stops:
    play = power_on("play", class_size=28, mode="together")
    yield "register", play
    play.press("down", "down", "right", "p1", "down", "down", "right", "right")
    yield "register, player 2", play
    play.press("p2")
    for player, right in ((1, False), (1, True), (2, True)):
        play.answer(player, right)
    play = power_on(nvm=play.nvm, class_size=28, passcode="0100")
    play.choose("teacher")
    play.press("p1")
    yield "passcode, wrong", play
    play.press("right", "up", "p1")
    yield "teacher", play
    play.press("p1", "down")
    yield "records", play
    play.press("p1")
    for name in ("clear?", "clear, asked again", "cleared"):
        play.choose("clear")
        yield name, play


def show_stops(power_on: PowerOn) -> Stops:
    play = power_on("play", mode="show", level=3)
    play.press("right", "right")
    yield "show", play
    play.press("p1", "p1")
    yield "show, a way", play
    play.press("up", "up", "left", "p1")
    yield "show, a child's own", play
    play = power_on("play", mode="show", level=1, aids=1)
    play.press("p1")
    yield "show, with aids", play

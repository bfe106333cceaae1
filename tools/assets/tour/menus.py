"""The tour's stops before a game, and where something has gone wrong."""

from .stops import PowerOn, Stops

# isort: split
from mathmaze_ui import damage
from mathmaze_ui.oops import draw as draw_oops


def menus(power_on: PowerOn) -> Stops:
    play = power_on()
    yield "title", play
    play.press("p1")
    for number, key in enumerate(("p1", "right", "right", "p1", "right", "p1"), 1):
        yield f"tutorial {number}", play
        play.press(key)
    play.wait(2000)
    play.press("p1", "down", "p1", "down")
    yield "tutorial, a red card", play
    play.press("p1", "down", "p1")
    yield "tutorial done", play
    play.until("title")
    play.press("right", "p1")
    yield "setup", play
    play.press(*["down"] * 6)
    yield "setup, page 2", play
    play.press("down", "down", "down", "right")
    yield "code", play
    play = power_on(lock=1, mode="robot")
    play.press("left", "p1")
    yield "setup, locked", play
    play.press("p1")
    yield "title, locked", play
    play = power_on(passcode="0100")
    for company in ("alone", "with_friends"):
        play.choose(company)
        yield company.replace("_", " "), play
        play.press("menu")
    play.choose("race")
    play = power_on(nvm=play.nvm, passcode="0100")
    play.press("up")
    yield "title, with everything", play
    play.choose("race")
    yield "replace the saved game?", play


def trouble(power_on: PowerOn) -> Stops:
    play = power_on(mode="rase", levle=3)
    yield "wrong value", play
    play.press("p1")
    yield "misspelt key", play
    for name, error in (("crash", None), ("three crashes", MemoryError("allocating 2048 bytes"))):
        draw_oops(play.board, play.app.scene.texts.language, error)
        yield name, play
    for name, path in (("damaged file", "a.mpy"), ("damaged art", "lib/mathmaze_ui/art/small.bin")):
        damage.show(play.board, [path])
        yield name, play

"""The tour's stops in the register, and behind the teacher's passcode."""

from classroom.classes.enrolling import enrol
from classroom.classes.handing import handout
from classroom.classes.school_class import SchoolClass
from mathmaze_core.saves.sections import JOURNEY
from simulator.desktop.playtest import Playtest

from .stops import PowerOn, Stops


def _handed(title: str) -> bytes:
    klass = SchoolClass(title)
    enrol(klass, {number: f"child {number}" for number in range(1, 29)}, False)
    return handout(klass)


def class_stops(power_on: PowerOn) -> Stops:
    classes = _handed("2a") + _handed("2b")
    play = power_on(classes=classes, mode="together")
    play.machine.store.keep({JOURNEY: b"\x7c\x5d\x3e\x04"})
    play.choose("together")
    yield "which class?", play
    play.press("right", "p1")
    yield "the guest's stars", play
    play.choose("yes")
    play.press("right", "right")
    yield "whose stars?", play
    play.press("p1")
    yield "register", play
    play.press("down", "down", "right", "p1", "down", "down", "right", "right")
    yield "register, player 2", play
    play.press("p2")
    for player, right in ((1, False), (1, True), (2, True)):
        play.answer(player, right)
    play = power_on(nvm=play.nvm, classes=classes)
    play.choose("go_on")
    yield "whose game?", play
    yield from _teachers_stops(power_on(nvm=play.nvm, classes=classes, passcode="0100"))
    play = power_on(nvm=play.nvm, classes=_handed("3c"), passcode="0000")
    play.board.record_room = 100
    play.choose("journey")
    yield "the memory is full", play
    play.press("p1")
    yield "register, with unread records", play
    play.press("menu")
    play.choose("teacher")
    play.press("p1")
    yield "teacher, with warnings", play


def _teachers_stops(play: Playtest) -> Stops:
    play.choose("teacher")
    play.press("p1")
    yield "passcode, wrong", play
    play.press("right", "up", "p1")
    yield "teacher", play
    play.press("p1", "down", "p1", "down")
    yield "records", play
    play.press("p1")
    play.choose("clear")
    play.press("up", "p1")
    for name in ("clear?", "clear, asked again"):
        yield name, play
        play.choose("clear")
    yield "cleared", play

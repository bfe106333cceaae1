"""Runs before code.py on the emulated Pico: it caps the heap, and answers on the console.

That file, here game.py, runs unchanged. This is CircuitPython; its constants are put in first.
"""
# ruff: noqa: F821

import gc
import sys

import supervisor

app = ballast = room = None
_ROOM = 1248


def watch(started):
    global app
    app = started


def rest():
    global room
    if app and app.screen and handheld.asked is bool and supervisor.runtime.serial_bytes_available:
        # A question is compiled in the probe's own room, which it takes back afterwards.
        room = None
        gc.collect()
        print("<<" + repr(eval(sys.stdin.readline())) + ">>")
        take_room()
    plain_rest()


def take_room():
    """The same bytes each time, but in smaller pieces where the heap has no large ones."""
    global room
    room, left, size = None, _ROOM, 384
    while left > 0:
        try:
            room = (room, bytearray(size))
            left -= size + 32
        except MemoryError:
            size //= 2
            if not size:
                raise


def hand_over():
    """The game has its console back, and `ask` no longer works."""
    handheld.asked = plain_asked


def free():
    gc.collect()
    return gc.mem_free() - (0 if room else _ROOM)


def load(module):
    return __import__(module, None, None, ["_"])


def find():
    global handheld, plain_rest, plain_asked, plain_run
    handheld = plain_find()
    plain_rest, handheld.rest, handheld.watch = handheld.rest, rest, watch
    plain_asked, handheld.asked = handheld.asked, bool  # which is always False
    handheld.has_computer = bool  # as in a classroom: this one never mounts the drive
    main = load("mathmaze_ui.main")
    plain_run, main.run = main.run, lambda board: plain_run(board, START)
    return handheld


while not supervisor.runtime.serial_connected:
    pass
take_room()
if METERED:
    load("meter")  # now, so that the game does not pay for it
if HEAP:
    # The collector's own tables grow with the ballast, so the last of it goes on in small pieces.
    ballast = [bytearray((free() - HEAP) * 7 // 8)]
    while free() > HEAP:
        ballast = (ballast, bytearray(max(16, (free() - HEAP) // 2)))
print("<<" + repr(free()) + ">>")
boards = load("boards")
plain_find, boards.find = boards.find, find
load("game")

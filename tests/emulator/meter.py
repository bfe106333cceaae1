"""Measures the running game from inside the emulated Pico. This is CircuitPython."""

import gc
import time

from supervisor import ticks_ms


def idle_bytes(app, ms):
    """What the game's loop allocates in that time."""
    for _ in range(40):  # until the screen has settled
        app.step()
        time.sleep(0.004)
    app.board.tidy = bool  # or a collection would hide what was allocated
    gc.collect()
    gc.disable()
    began = ticks_ms()
    before = gc.mem_alloc()
    while (ticks_ms() - began) & 0x1FFFFFFF < ms:
        app.step()
        time.sleep(0.004)
    grown = gc.mem_alloc() - before
    gc.enable()
    return grown


def log_paints(app):
    """Prints, for each key and each new screen, the ms to its first and to its last picture.

    A screen that asks to wake at once has not finished its picture.
    """
    board, step, paint = app.board, app.step, app.board.paint
    turn_at, key_at, was, event = 0, app.keys.time, _showing(app), None

    def timed_step():
        nonlocal turn_at
        turn_at = ticks_ms()
        step()

    def timed_paint():
        nonlocal key_at, was, event
        paint()
        now, pressed, showing = ticks_ms(), app.keys.time != key_at, _showing(app)
        if event is None and (pressed or showing != was):
            began = app.keys.time if pressed else turn_at
            changes = [int(old != new) for old, new in zip(was, showing)]
            event = [began, was[0], showing[0], int(pressed), changes[1], changes[2], now - began]
        key_at, was = app.keys.time, showing
        if event and app.screen.wake_at:
            event[-1] &= 0x1FFFFFFF
            print("PAINT", *event[1:] + [(now - event[0]) & 0x1FFFFFFF])
            event = None

    app.step, board.paint = timed_step, timed_paint


def _showing(app):
    return app.screen.phase, id(app.board.display.root_group), app.scene.folders


def redraw(app):
    display = app.board.display
    group, display.root_group = display.root_group, None
    display.root_group = group
    display.refresh()


def collect(app):
    for _ in range(4):
        gc.collect()


def fill_heap_on_a_call(app):
    def answering(look):
        while True:
            app.scene.table.hoard = (app.scene.table.hoard, look)

    app.scene.table.hoard = None
    app.scene.table.answering = answering


def search_again(app):
    referee = app.scene.referee
    referee.game.answering = None
    referee.enter("search", ticks_ms())
    app._follow("round.search")

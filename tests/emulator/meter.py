"""Measures the running game from inside the emulated Pico. This is CircuitPython."""

import gc
import time

from supervisor import ticks_ms


def idle_bytes(app, ms):
    """What the game's loop allocates in that time."""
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
    """Prints, for each paint that a key or a new screen causes, the ms to its last pixel."""
    board, step, paint = app.board, app.step, app.board.paint
    last = [0, app.keys.time, app.screen.phase, id(board.display.root_group)]

    def timed_step():
        last[0] = ticks_ms()
        step()

    def timed_paint():
        paint()
        now, pressed, phase = ticks_ms(), app.keys.time != last[1], app.screen.phase
        if pressed or phase != last[2]:
            ms = (now - (app.keys.time if pressed else last[0])) & 0x1FFFFFFF
            whole = id(board.display.root_group) != last[3] or phase == "over" != last[2]
            print("PAINT", last[2], phase, int(pressed), int(whole), ms)
            last[1:] = [app.keys.time, phase, id(board.display.root_group)]

    app.step, board.paint = timed_step, timed_paint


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

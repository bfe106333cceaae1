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
    """Prints, for each key and each new screen, the ms to its last pixel."""
    board, step, paint = app.board, app.step, app.board.paint
    turn_at, key_at, was = 0, app.keys.time, _showing(app)

    def timed_step():
        nonlocal turn_at
        turn_at = ticks_ms()
        step()

    def timed_paint():
        nonlocal key_at, was
        paint()
        now, pressed, showing = ticks_ms(), app.keys.time != key_at, _showing(app)
        if pressed or showing != was:
            ms = (now - (app.keys.time if pressed else turn_at)) & 0x1FFFFFFF
            changes = [int(old != new) for old, new in zip(was, showing)]
            print("PAINT", was[0], showing[0], int(pressed), changes[1], changes[2], ms)
        key_at, was = app.keys.time, showing

    app.step, board.paint = timed_step, timed_paint


def _showing(app):
    """A whole new screen starts the canvas anew, or has another puzzle of the journey."""
    game = app.scene.referee.game if app.screen.in_game else None
    puzzle = game.round if game and game.rules.mode == "journey" else 0
    return app.screen.phase, (app.board.canvas.clears, puzzle), app.scene.folders


def redraw(app):
    """The ms that the whole table takes."""
    began = ticks_ms()
    app.board.canvas.clear(None)
    app.screen.draw(app.board.canvas)
    app.board.paint()
    return (ticks_ms() - began) & 0x1FFFFFFF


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

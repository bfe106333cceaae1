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
    app._follow(None)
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


def redraw_by_displayio(app):
    """The ms that displayio takes over a table of the same shapes and as many pictures."""
    import displayio
    import vectorio

    table, group, palette = app.scene.table, displayio.Group(), displayio.Palette(2)
    palette[1] = 0xFFFFFF
    ink = displayio.Palette(2)
    ink.make_transparent(0)
    cards = [table.grid.box_of(cell) for cell in range(25)]
    shapes = [(x + 2, y + 2, width - 4, height - 4) for x, y, width, height in cards]
    for x, y, width, height in shapes + list(table.grid.walls) + [table.target.box]:
        shape = vectorio.Rectangle(pixel_shader=palette, x=x, y=y, width=width, height=height)
        shape.color_index = 1
        group.append(shape)
    pictures = [(x + 11, y + 7, 16, 23) for x, y, _, _ in cards]
    pictures += [(0, 0, 160, 14), (0, 21, 20, 15), table.target.box[:2] + (56, 30)]
    pictures += [box for seat in table.seats for box in (seat.head, seat.pile)]
    for x, y, width, height in pictures:
        group.append(
            displayio.TileGrid(displayio.Bitmap(width, height, 2), pixel_shader=ink, x=x, y=y)
        )
    began = ticks_ms()
    app.board.display.root_group = group
    app.board.display.refresh()
    return (ticks_ms() - began) & 0x1FFFFFFF

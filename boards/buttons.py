"""Keys, read through `keypad` so that each edge has its time, whatever the code is busy with."""

from __future__ import annotations

import board
import keypad

from mathmaze_ui.board import KEY_NAMES, LOST_EVENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import KeyEvent

# Fast enough to order two presses 2 ms apart. The game does its own debouncing.
_SCAN_SECONDS = 0.001


class Buttons:
    def __init__(self, scanner: keypad.Keys | keypad.ShiftRegisterKeys, names: list[str]) -> None:
        """`names` holds the game's name for each of the scanner's key numbers."""
        self._scanner = scanner  # it scans only while something holds it
        self._queue = scanner.events
        self._edge = keypad.Event()
        self._keys = bytes([KEY_NAMES.index(name) for name in names])

    def read(self, event: KeyEvent) -> bool:
        # Not as a tuple, which CircuitPython would allocate.
        queue = self._queue
        edge = self._edge
        if queue.get_into(edge):
            event.key = self._keys[edge.key_number]
            event.pressed = edge.pressed
            event.time = edge.timestamp
            return True
        if queue.overflowed:
            queue.clear()
            event.key = LOST_EVENTS
            return True
        return False


def to_ground(pins: dict[str, str]) -> Buttons:
    """Buttons that each join a pin to ground, as {the game's name: the pin's name}."""
    names = list(pins)
    wired = [getattr(board, pins[name]) for name in names]
    return Buttons(keypad.Keys(wired, value_when_pressed=False, interval=_SCAN_SECONDS), names)


def on_shift_register(pins: tuple[str, str, str], names: tuple[str, ...]) -> Buttons:
    """`pins` are the register's clock, data and latch."""
    clock, data, latch = [getattr(board, name) for name in pins]
    scanner = keypad.ShiftRegisterKeys(
        clock=clock,
        data=data,
        latch=latch,
        key_count=len(names),
        value_when_pressed=True,
        interval=_SCAN_SECONDS,
    )
    return Buttons(scanner, list(names))

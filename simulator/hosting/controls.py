"""The computer's keys and controllers as the handheld's keys, for the window and the page."""

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_ui.board import MENU, P1

LETTERS, ARROWS, MOUSE = "letters", "arrows", "mouse"
# Each key by its place, whatever the layout: a browser's name for it, SDL's, and what it presses.
# The first place that presses a key is the one that is shown.
KEYBOARD = (
    ("KeyW", "W", UP),
    ("KeyS", "S", DOWN),
    ("KeyA", "A", LEFT),
    ("KeyD", "D", RIGHT),
    ("ArrowUp", "UP", UP),
    ("ArrowDown", "DOWN", DOWN),
    ("ArrowLeft", "LEFT", LEFT),
    ("ArrowRight", "RIGHT", RIGHT),
    ("KeyQ", "Q", P1),
    ("Space", "SPACE", P1),
    ("Enter", "RETURN", P1 + 1),
    ("NumpadEnter", "KP_ENTER", P1 + 1),
    ("KeyV", "V", P1 + 2),
    ("KeyM", "M", P1 + 3),
    ("Escape", "ESCAPE", MENU),
    # A presenter's remote, which at the projector uncovers the next way and the one before.
    ("PageDown", "PAGEDOWN", P1),
    ("PageUp", "PAGEUP", DOWN),
)
# A controller's buttons: the number in a browser's standard layout, SDL's name, and the key.
# Any other button is its player's.
CONTROLLER = (
    (12, "DPAD_UP", UP),
    (13, "DPAD_DOWN", DOWN),
    (14, "DPAD_LEFT", LEFT),
    (15, "DPAD_RIGHT", RIGHT),
    (9, "START", MENU),
)
# Two children share a single controller by these.
SHOULDERS = ((4, "LEFTSHOULDER", P1), (5, "RIGHTSHOULDER", P1 + 1))
# How far a stick leans to press a direction, and to release it again.
PUSHED, RELEASED = 0.6, 0.3


def hand_on(place: str) -> str:
    """Which of the keyboard's two D-pads a place belongs to."""
    return ARROWS if place.startswith("Arrow") else LETTERS

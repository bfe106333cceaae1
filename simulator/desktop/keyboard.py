"""The computer's keys as the handheld's. They go by their place, whatever the layout."""

from typing import NamedTuple

import pygame

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_ui.board import MENU, P1

LETTERS, ARROWS, MOUSE = "letters", "arrows", "mouse"
# In the order of the directions, and of the players.
LETTER_KEYS = (pygame.KSCAN_W, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_D)
ARROW_KEYS = (pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT)
BUTTON_KEYS = (pygame.KSCAN_Q, pygame.KSCAN_RETURN, pygame.KSCAN_V, pygame.KSCAN_M)
_KEYS = {
    **dict(zip(LETTER_KEYS, (UP, DOWN, LEFT, RIGHT), strict=True)),
    **dict(zip(ARROW_KEYS, (UP, DOWN, LEFT, RIGHT), strict=True)),
    **{place: P1 + player for player, place in enumerate(BUTTON_KEYS)},
    pygame.KSCAN_SPACE: P1,
    pygame.KSCAN_KP_ENTER: P1 + 1,
    pygame.KSCAN_ESCAPE: MENU,
}
# Latin, Greek and Cyrillic.
_CHARACTERS = range(0x21, 0x530)
_PLACES = 512


class Edge(NamedTuple):
    key: int
    pressed: bool
    hand: str | int  # LETTERS, ARROWS, MOUSE, or a controller's seat, from 0


def edges(event: pygame.Event) -> list[Edge]:
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or event.scancode not in _KEYS:
        return []
    hand = ARROWS if event.scancode in ARROW_KEYS else LETTERS
    return [Edge(_KEYS[event.scancode], event.type == pygame.KEYDOWN, hand)]


def key_caps() -> dict[int, str]:
    """What is printed on each key that the legend shows, in the layout that is in use."""
    # Such a tuple is indexed by character, so one of all the places tells each character's place.
    place_of = pygame.key.ScancodeWrapper(range(_PLACES))  # type: ignore[arg-type]
    caps = dict(zip(LETTER_KEYS + BUTTON_KEYS, [*"WSADQ", "Enter", *"VM"], strict=True))
    for code in reversed(_CHARACTERS):
        if place_of[code] in caps:
            caps[place_of[code]] = chr(code).upper()
    return caps

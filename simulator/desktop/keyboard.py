"""The computer's keys as the handheld's. They go by their place, whatever the layout."""

from typing import NamedTuple

import pygame

from ..hosting.controls import KEYBOARD, hand_on

_KEYS: dict[int, tuple[int, str]] = {
    getattr(pygame, f"KSCAN_{name}"): (key, hand_on(place)) for place, name, key in KEYBOARD
}
_SHOWN = [next(place for place in _KEYS if _KEYS[place][0] == key) for key in range(8)]
# In the order of the directions, and of the players.
LETTER_KEYS, BUTTON_KEYS = _SHOWN[:4], _SHOWN[4:]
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
    key, hand = _KEYS[event.scancode]
    return [Edge(key, event.type == pygame.KEYDOWN, hand)]


def key_caps() -> dict[int, str]:
    """What is printed on each key that the legend shows, in the layout that is in use."""
    # Such a tuple is indexed by character, so one of all the places tells each character's place.
    place_of = pygame.key.ScancodeWrapper(range(_PLACES))  # type: ignore[arg-type]
    caps = dict(zip(_SHOWN, [*"WSADQ", "Enter", *"VM"], strict=True))
    for code in reversed(_CHARACTERS):
        if place_of[code] in caps:
            caps[place_of[code]] = chr(code).upper()
    return caps

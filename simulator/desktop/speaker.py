"""The computer's speaker as a buzzer. Without one, the game is silent."""

import array
import math

import pygame

from .hush import hushed

_RATE = 22050
_LOUDNESS = 5000


class Speaker:
    def __init__(self) -> None:
        self._works = True
        self._notes: dict[int, pygame.mixer.Sound] = {}

    def tone(self, hertz: int) -> None:
        if hertz and self._works and not pygame.mixer.get_init():
            try:
                with hushed():
                    pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)
            except (pygame.error, NotImplementedError):
                self._works = False
        if not pygame.mixer.get_init():
            return
        pygame.mixer.fadeout(8)
        if hertz:
            if hertz not in self._notes:
                self._notes[hertz] = _note(hertz)
            self._notes[hertz].play()


def _note(hertz: int) -> pygame.mixer.Sound:
    """Half a second, which is longer than any note of the game's."""
    angles = (2 * math.pi * hertz * sample / _RATE for sample in range(_RATE // 2))
    wave = (math.sin(angle) + math.sin(3 * angle) / 4 for angle in angles)
    return pygame.mixer.Sound(buffer=array.array("h", (int(_LOUDNESS * level) for level in wave)))

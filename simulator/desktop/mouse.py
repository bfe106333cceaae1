"""The mouse, or a whiteboard's pen, as one finger on the screen or on a button beside it."""

import pygame

from mathmaze_core.maze.grid import DOWN, UP

from ..pointer.pointer import Pointer
from .frame import FULL_SCREEN
from .pane import Pane


class Mouse:
    EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)

    def __init__(self, pane: Pane, pointer: Pointer) -> None:
        self._pane = pane
        self._pointer = pointer

    def take(self, event: pygame.Event, at: int, phase: str) -> None:
        pane, pointer = self._pane, self._pointer
        if event.type == pygame.MOUSEWHEEL:
            # Not in a round, where a touchpad's glide would trace a path.
            if event.y and phase in ("setup", "language", "register", "records"):
                for pressed in (True, False):
                    pointer.key(UP if event.y > 0 else DOWN, pressed, at)
        elif event.type == pygame.MOUSEMOTION:
            pointer.move(0, *pane.frame.on_screen(event.pos), at)
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.pos, at)
        else:
            self._release(event.pos, at)

    def _press(self, place: tuple[int, int], at: int) -> None:
        frame = self._pane.frame
        key = frame.button_at(place)
        if key is not None:
            self._pane.lit.add(key)
            if key != FULL_SCREEN:
                self._pointer.key(key, True, at)
        elif frame.picture.collidepoint(place):
            self._pointer.down(0, *frame.on_screen(place), at)

    def _release(self, place: tuple[int, int], at: int) -> None:
        pane = self._pane
        self._pointer.up(0, *pane.frame.on_screen(place), at)
        pane.clicked = True
        while pane.lit:
            key = pane.lit.pop()
            if key == FULL_SCREEN:
                pane.toggle_fullscreen()
            else:
                self._pointer.key(key, False, at)

"""Turns the keyboard and game controllers into the handheld's keys."""

from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_ui.board import MENU, P1

# By position, not by letter, so that they also work on a Bulgarian or a French layout.
_KEYS = {
    pygame.KSCAN_W: UP,
    pygame.KSCAN_S: DOWN,
    pygame.KSCAN_A: LEFT,
    pygame.KSCAN_D: RIGHT,
    pygame.KSCAN_UP: UP,
    pygame.KSCAN_DOWN: DOWN,
    pygame.KSCAN_LEFT: LEFT,
    pygame.KSCAN_RIGHT: RIGHT,
    pygame.KSCAN_Q: P1,
    pygame.KSCAN_SPACE: P1,
    pygame.KSCAN_RETURN: P1 + 1,
    pygame.KSCAN_KP_ENTER: P1 + 1,
    pygame.KSCAN_V: P1 + 2,
    pygame.KSCAN_M: P1 + 3,
    pygame.KSCAN_ESCAPE: MENU,
}
_PAD_KEYS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_START: MENU,
}
_SHOULDERS = (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: LEFT, pygame.CONTROLLER_AXIS_LEFTY: UP}
_PUSHED, _RELEASED = 20000, 10000


class Keyboard:
    def __init__(self) -> None:
        controller.init()
        self._opened: list[controller.Controller] = []
        self.pads: list[int] = []  # by player
        self._leaning: dict[tuple[int, int], int] = {}

    def edges(self, event: pygame.Event) -> Iterator[tuple[int, bool]]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in _KEYS:
            yield _KEYS[event.scancode], event.type == pygame.KEYDOWN
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            key = self._pad_key(event.instance_id, event.button)
            yield key, event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            yield from self._lean((event.instance_id, event.axis), event.value)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._opened.append(controller.Controller(event.device_index))
            self.pads.append(self._opened[-1].as_joystick().get_instance_id())
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and event.instance_id in self.pads:
            self.pads.remove(event.instance_id)

    def _pad_key(self, pad: int, button: int) -> int:
        """Each controller is a player. Two children share a single one by its shoulders."""
        if button in _PAD_KEYS:
            return _PAD_KEYS[button]
        if len(self.pads) < 2 and button in _SHOULDERS:
            return P1 + _SHOULDERS.index(button)
        return P1 + (self.pads.index(pad) % 4 if pad in self.pads else 0)

    def _lean(self, stick: tuple[int, int], value: int) -> Iterator[tuple[int, bool]]:
        way = _AXES[stick[1]] + (value > 0)
        if stick in self._leaning and (abs(value) < _RELEASED or way != self._leaning[stick]):
            yield self._leaning.pop(stick), False
        if stick not in self._leaning and abs(value) > _PUSHED:
            self._leaning[stick] = way
            yield way, True

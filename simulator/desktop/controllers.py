"""Game controllers. Each keeps its seat, also while it is unplugged."""

from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from classroom.files.errors import warn
from mathmaze_core.maze.grid import LEFT, UP
from mathmaze_ui.board import P1

from ..hosting.controls import CONTROLLER, PUSHED, RELEASED, SHOULDERS
from .keyboard import Edge

_KEYS = {getattr(pygame, f"CONTROLLER_BUTTON_{name}"): key for _, name, key in CONTROLLER}
_SHOULDERS = {getattr(pygame, f"CONTROLLER_BUTTON_{name}"): key for _, name, key in SHOULDERS}
_USUAL_SHOULDERS = {number: key for number, _, key in SHOULDERS}  # on a pad that SDL does not know
_FULL_LEAN = 32768
# Kept for good, since pygame's own list of them does not survive one being collected.
_OPENED: list[object] = []


@dataclass
class _Pad:
    mapped: bool
    model: str
    instance: int | None  # None while it is unplugged


class Controllers:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._seats: list[_Pad] = []
        self._leaning: dict[tuple[int, int], int] = {}

    @property
    def one_each(self) -> bool:
        """Otherwise two children share a single one, by its shoulders."""
        return len(self._seats) > 1

    def edges(self, event: pygame.Event) -> list[Edge]:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        instances = [pad.instance for pad in self._seats]
        if getattr(event, "instance_id", -1) not in instances:
            return []
        seat = instances.index(event.instance_id)
        if event.type == pygame.JOYDEVICEREMOVED:
            self._seats[seat].instance = None
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            key = _KEYS.get(event.button, self._button(seat, event.button, _SHOULDERS))
            return [Edge(key, event.type == pygame.CONTROLLERBUTTONDOWN, seat)]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < 2:
            return self._lean(seat, event.axis, event.value / _FULL_LEAN)
        return [] if self._seats[seat].mapped else self._unmapped(seat, event)

    def _unmapped(self, seat: int, event: pygame.Event) -> list[Edge]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            key = self._button(seat, event.button, _USUAL_SHOULDERS)
            return [Edge(key, event.type == pygame.JOYBUTTONDOWN, seat)]
        if event.type == pygame.JOYAXISMOTION and event.axis < 2:
            return self._lean(seat, event.axis, event.value)
        if event.type == pygame.JOYHATMOTION:
            return self._lean(seat, 2, event.value[0]) + self._lean(seat, 3, -event.value[1])
        return []

    def _plug_in(self, index: int) -> None:
        try:
            stick = pygame.joystick.Joystick(index)
            mapped = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error as error:
            warn(f"a controller cannot be opened: {error}")
            return
        _OPENED.extend((stick, mapped))
        pad = _Pad(mapped is not None, stick.get_guid(), stick.get_instance_id())
        if any(other.instance == pad.instance for other in self._seats):
            return
        if not mapped:
            warn(f"{stick.get_name()} is an unknown controller; hold its D-pad to pause")
        empty = [seat for seat, other in enumerate(self._seats) if other.instance is None]
        if empty:
            self._seats[min(empty, key=lambda seat: self._seats[seat].model != pad.model)] = pad
        else:
            self._seats.append(pad)

    def _button(self, seat: int, button: int, shoulders: dict[int, int]) -> int:
        shared = not self.one_each and button in shoulders
        return shoulders[button] if shared else P1 + seat % 4

    def _lean(self, seat: int, axis: int, value: float) -> list[Edge]:
        """Even axes run across, and odd ones down."""
        found = []
        way, was = (UP if axis % 2 else LEFT) + (value > 0), self._leaning.get((seat, axis))
        if was is not None and (abs(value) < RELEASED or way != was):
            found.append(Edge(self._leaning.pop((seat, axis)), False, seat))
        if (seat, axis) not in self._leaning and abs(value) > PUSHED:
            self._leaning[seat, axis] = way
            found.append(Edge(way, True, seat))
        return found

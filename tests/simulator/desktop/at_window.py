"""The window in this process, on SDL's dummy screen and a clock that moves only when told to."""

import ctypes
import os
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from mathmaze_ui.main import Machine
from simulator.desktop import window
from simulator.desktop.playtest import settings_file
from simulator.hosting import handhelds
from simulator.hosting.state import state

if os.name == "nt":
    # Held for good: SDL unloads it on quitting, while on Wine its thread may still be starting.
    ctypes.CDLL("xinput1_4")


class Clock:
    seconds = 0.0

    def monotonic(self):
        return self.seconds

    def sleep(self, seconds):
        self.seconds += seconds


class AtWindow:
    def __init__(self, clock, start="play", fullscreen=False, **settings):
        self.clock = clock
        file = settings_file(**{"code": 7, "language": "en"} | settings)
        self.board = window.Window(handhelds.named("pybadge"), file, None, 1)
        self.board.open(fullscreen)
        self.machine = Machine(self.board, start)
        self.machine.step()

    def __getitem__(self, field):
        return state(self.board.app)[field]

    def wait(self, seconds=0.05):
        end = self.clock.seconds + seconds
        while self.clock.seconds < end:
            self.board.rest()
            self.machine.step()

    def until(self, phase):
        for _ in range(1200):
            if self["phase"] == phase:
                return
            self.wait()
        pytest.fail(f"the phase never was {phase}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def type(self, *names):
        """All within one turn of the loop."""
        for name in names:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=0)
        self.wait()


@pytest.fixture
def at_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    monkeypatch.setattr(window, "time", clock := Clock())
    opened = []

    def open_one(**options):
        opened.append(AtWindow(clock, **options))
        return opened[-1]

    yield open_one
    # Collected later, one of these would take the next test's window or controller with it.
    for game in opened:
        game.board.pane._window.destroy()
    controller.quit()
    pygame.quit()


def _sdl():
    """The very library that pygame has loaded."""
    if os.name == "nt":
        return ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")))
    return ctypes.CDLL(pygame.joystick.__file__)


class Pad:
    """One of SDL's virtual joysticks. It has a mapping only if it says that it is a gamepad."""

    def __init__(self, game, mapped=True):
        self._game, self._sdl = game, _sdl()
        self._kind = int(mapped)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.plug_in()

    def plug_in(self):
        index = self._sdl.SDL_JoystickAttachVirtual(self._kind, 6, 15, 1)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._stick)
        self._game.wait()

    def unplug(self):
        present = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(pygame.joystick.get_count()))
        assert self._sdl.SDL_JoystickDetachVirtual(list(present).index(self._instance)) == 0
        self._game.wait()

    def set(self, part, number, *values):
        for value in values:
            getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._stick, number, value)
            self._game.wait()

    def press(self, *buttons):
        for name in buttons:
            self.set("Button", getattr(pygame, f"CONTROLLER_BUTTON_{name}"), 1, 0)

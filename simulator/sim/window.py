"""The board that people play: a window, their keys and controllers, and the real clock."""

import os
import time
from collections import deque

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from .desktop import Desktop, PowerOff

# isort: split
import pygame

from . import keyboard
from .controllers import Controllers
from .keyboard import Edge
from .pane import Pane
from .speaker import Speaker
from .state import state
from .steering import Steering

_REST_SECONDS = 0.008
_AWAY = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_BACK = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class Window(Desktop):
    bounce_ms = 0  # the computer has dealt with that

    def open(self, fullscreen: bool) -> None:
        self.pane = Pane((self.display.width, self.display.height), self.seats, fullscreen)
        self._controllers = Controllers()
        self._steering = Steering()
        self._speaker = Speaker()
        self._waiting: deque[tuple[Edge, int]] = deque()
        self._closed = self._minimised = self._stale = False
        self._began = time.monotonic()

    def ticks(self) -> int:
        if self._minimised:
            self._began = time.monotonic() - self.now / 1000
        else:
            self.now = max(self.now, int((time.monotonic() - self._began) * 1000))
        return super().ticks()

    def rest(self) -> None:
        if not self._waiting:
            if self._stale:
                self._show()
            time.sleep(_REST_SECONDS)
            self._take_events()
        # Only here, between two turns of the game, so that no save is left half made.
        if self._closed:
            raise PowerOff
        # One a turn, since who may steer depends on what the last key did.
        if self._waiting:
            self._pass_on(*self._waiting.popleft())

    def _pass_on(self, edge: Edge, at: int) -> None:
        if self._steering.allows(edge, state(self.app), self._controllers.one_each):
            self.edges.append((edge.key, edge.pressed, at))

    def _take_events(self) -> None:
        for event in pygame.event.get():
            self._mind_window(event)
            for edge in keyboard.edges(event) + self._controllers.edges(event):
                if not (self._minimised and edge.pressed):
                    self._waiting.append((edge, self.ticks()))
                    # The computer keeps the order of its events but not their times.
                    self._began -= 0.001

    def _mind_window(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._closed = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.pane.toggle_fullscreen()
            self._stale = True
        elif event.type in _AWAY + _BACK:
            self.ticks()
            self._minimised = event.type in _AWAY
            self._speaker.tone(0)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.KEYMAPCHANGED):
            self.pane.caps = keyboard.key_caps()
            self.pane.forget()
            self._stale = True

    def paint(self) -> None:
        self.display.refresh()
        self._show()
        # Keys that went down during the painting must count as earlier than the picture.
        self._take_events()

    def dim(self, dimmed: bool) -> None:
        super().dim(dimmed)
        self._stale = True

    def tone(self, hertz: int) -> None:
        self._speaker.tone(hertz)

    def _show(self) -> None:
        self._stale = False
        self.pane.show(self.glass.picture(), self.dimmed, self.colour)

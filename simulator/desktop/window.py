"""The board that people play: a window, their keys, controllers and mouse, and the real clock."""

import os
import time
from collections import deque

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from .desktop import Desktop, PowerOff

# isort: split
import pygame

from ..hosting.controls import MOUSE
from ..hosting.steering import Steering
from ..pointer.buttons import sides
from ..pointer.pointer import Pointer
from . import keyboard
from .controllers import Controllers
from .keyboard import Edge
from .mouse import Mouse
from .pane import Pane
from .speaker import Speaker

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
        self._pointer = Pointer(lambda key, down, at: self._pass_on(Edge(key, down, MOUSE), at))
        self._mouse = Mouse(self.pane, self._pointer)
        self._waiting: deque[tuple[Edge | pygame.Event, int]] = deque()
        self._mid_gesture = False
        self._closed = self._minimised = self._stale = False
        self._began = time.monotonic()

    def ticks(self) -> int:
        if self._minimised:
            self._began = time.monotonic() - self.now / 1000
        else:
            self.now = max(self.now, int((time.monotonic() - self._began) * 1000))
        return super().ticks()

    def rest(self) -> None:
        if not self._feed():
            if self._stale:
                self.paint()
            time.sleep(_REST_SECONDS)
            self._take_events()
            self._feed()
        # Only here, between two turns of the game, so that no save is left half made.
        if self._closed:
            raise PowerOff

    def _feed(self) -> bool:
        """Sends one key at most, since the next, and who may steer, depend on what it does."""
        while not self._pointer.turn(self.app):
            self._mid_gesture = False
            if not self._waiting:
                return False
            what, at = self._waiting.popleft()
            if isinstance(what, Edge):
                self._pass_on(what, at)
                return True
            self._mouse.take(what, at, self.app.screen.phase)
            self._stale |= what.type != pygame.MOUSEMOTION
        self._mid_gesture = True
        return True

    def _pass_on(self, edge: Edge, at: int) -> None:
        if self._steering.allows(edge, self.app, self._controllers.one_each):
            self.edge(edge.key, edge.pressed, at)

    def _take_events(self) -> None:
        for event in pygame.event.get():
            self._mind_window(event)
            for edge in keyboard.edges(event) + self._controllers.edges(event):
                if not (self._minimised and edge.pressed):
                    self._waiting.append((edge, self.ticks()))
                    # The computer keeps the order of its events but not their times.
                    self._began -= 0.001
            if event.type in Mouse.EVENTS:
                self._waiting.append((event, self.ticks()))

    def _mind_window(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._closed = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.pane.toggle_fullscreen()
            self._stale = True
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION):
            # An arrow that was left over a digit gets out of the way.
            pygame.mouse.set_visible(event.type == pygame.MOUSEMOTION)
        elif event.type in _AWAY + _BACK:
            self.ticks()
            self._minimised = event.type in _AWAY
            self._speaker.tone(0)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.KEYMAPCHANGED):
            self.pane.caps = keyboard.key_caps()
            self.pane.forget()
            self._stale = True

    def paint(self) -> None:
        self.canvas.show()
        # Turning an early sign walks the path back and forth, which nobody needs to see.
        self._stale = self._mid_gesture
        if self._stale:
            return
        self.pane.sides = sides(self.app)
        self.pane.show(self.glass.picture(), self.dimmed, self.colour)
        # Keys that went down during the painting must count as earlier than the picture.
        self._take_events()

    def dim(self, dimmed: bool) -> None:
        super().dim(dimmed)
        self._stale = True

    def tone(self, hertz: int) -> None:
        self._speaker.tone(hertz)

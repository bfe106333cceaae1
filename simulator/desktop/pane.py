"""The window itself: it opens, fills its monitor, and shows the screen between the buttons."""

import os

import pygame
from PIL import Image

from classroom.files.errors import UserError

from . import keyboard, legend
from .frame import Frame, Sides, first_size
from .hush import hushed


class Pane:
    def __init__(self, screen: tuple[int, int], sides: Sides, fullscreen: bool) -> None:
        _start_video()
        pygame.font.init()
        self._screen = screen
        self.sides = sides
        self.lit: set[int] = set()
        self.caps = keyboard.key_caps()
        self.clicked = False  # until then, a full screen gives up no room for buttons
        self._fullscreen = False
        self._drawn: object = None
        size = first_size(screen, pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window("Math Maze", size, resizable=True)
        self._window.set_icon(legend.icon())
        self._window.minimum_size = screen
        self.frame = Frame(size, screen, sides, True)
        if fullscreen:
            self.toggle_fullscreen()

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            # On the monitor that it is on, at that monitor's own size: no change of video mode.
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.forget()

    def forget(self) -> None:
        """The next picture is drawn whole."""
        self._drawn = None

    def show(self, picture: Image.Image, dimmed: bool, leds: int) -> None:
        surface = self._window.get_surface()
        needs_buttons = self.clicked or not self._fullscreen
        around = (surface.size, self.sides, needs_buttons, set(self.lit), self.caps, leds)
        if around != self._drawn:
            self._drawn = around
            self.frame = Frame(surface.size, self._screen, self.sides, needs_buttons)
            legend.draw(surface, self.frame, self.caps, self.lit)
            # A rim stands in for the board's LEDs.
            rim = self.frame.picture.inflate(self.frame.gap, self.frame.gap)
            surface.fill(tuple(leds.to_bytes(3, "big")), rim.clip(surface.get_rect()))
        small = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB").convert(surface)
        if dimmed:
            small.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_MULT)
        # Each pixel takes the colour of the nearest, so that edges stay crisp at any size.
        surface.blit(pygame.transform.scale(small, self.frame.picture.size), self.frame.picture)
        self._window.flip()


def _start_video() -> None:
    # Or Windows would stretch, and blur, the window on a screen that is set to 150%.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # On a whiteboard, the touch that gives the window the focus is meant for the game too.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        with hushed():
            pygame.display.init()
        # Where there is no display, SDL quietly falls back on one that nobody sees.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        works = not unseen or "SDL_VIDEODRIVER" in os.environ
    except pygame.error:
        works = False
    if not works:
        raise UserError("there is no display to open a window on; use --headless --script FILE")
    if pygame.display.get_driver() == "x11":
        # For OpenGL, which a still picture does not need, SDL would close the window and reopen it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")

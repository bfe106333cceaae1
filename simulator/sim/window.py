"""The board that people play: a window, the keyboard and the real clock."""

import os
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from .desktop import Desktop, PowerOff

# isort: split
import pygame

from ..errors import UserError
from . import legend
from .hush import hushed
from .keyboard import Keyboard
from .speaker import Speaker

_REST_SECONDS = 0.008
_BORDER = 12


class Window(Desktop):
    bounce_ms = 0  # the computer has dealt with that

    def open(self, fullscreen: bool) -> None:
        _start_video()
        pygame.font.init()
        pygame.display.set_caption("Math Maze")
        pygame.display.set_icon(legend.icon())
        self._legend = legend.legend()
        self._keyboard = Keyboard()
        self._speaker = Speaker()
        self._closed = False
        self._began = time.monotonic()
        self._set_mode(fullscreen)

    def _set_mode(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        desk_width, desk_height = pygame.display.get_desktop_sizes()[0]
        if fullscreen:
            pygame.display.set_mode((desk_width, desk_height), pygame.FULLSCREEN)
        else:
            scale = self._scale(min(desk_width - 40, 1000), min(desk_height - 100, 850))
            width = max(self.display.width * scale + 2 * _BORDER, legend.WIDTH)
            height = self.display.height * scale + 2 * _BORDER + legend.HEIGHT
            pygame.display.set_mode((width, height), pygame.RESIZABLE)
        pygame.mouse.set_visible(not fullscreen)

    def _scale(self, width: int, height: int) -> int:
        room = (width - 2 * _BORDER, height - 2 * _BORDER - legend.HEIGHT)
        return max(1, min(room[0] // self.display.width, room[1] // self.display.height))

    def ticks(self) -> int:
        self.now = int((time.monotonic() - self._began) * 1000)
        return super().ticks()

    def rest(self) -> None:
        time.sleep(_REST_SECONDS)
        self._take_events()
        # Only here, between two turns of the game, so that no save is left half made.
        if self._closed:
            raise PowerOff

    def _take_events(self) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self._closed = True
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self._set_mode(not self._fullscreen)
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._show()
            for key, pressed in self._keyboard.edges(event):
                self.edge(key, pressed)
                # The computer keeps the order of its events but not their times.
                self._began -= 0.001

    def paint(self) -> None:
        self.display.refresh()
        self._show()
        # Keys that went down during the painting must count as earlier than the picture.
        self._take_events()

    def dim(self, dimmed: bool) -> None:
        super().dim(dimmed)
        self._show()

    def tone(self, hertz: int) -> None:
        self._speaker.tone(hertz)

    def _show(self) -> None:
        window = pygame.display.get_surface()
        assert window is not None
        picture = self.glass.picture()
        screen = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        if self.dimmed:
            screen.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_MULT)
        screen = pygame.transform.scale_by(screen, self._scale(*window.size))
        place = screen.get_rect(center=(window.width // 2, (window.height - legend.HEIGHT) // 2))
        window.fill(legend.BACKGROUND)
        # The frame stands in for the board's LEDs.
        pygame.draw.rect(window, (0, 0, 0), place.inflate(_BORDER, _BORDER))
        pygame.draw.rect(window, tuple(self.colour.to_bytes(3, "big")), place.inflate(18, 18), 3, 8)
        window.blit(screen, place)
        window.blit(self._legend, self._legend.get_rect(midbottom=window.get_rect().midbottom))
        pygame.display.flip()


def _start_video() -> None:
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

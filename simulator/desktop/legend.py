"""Draws the buttons beside the screen, each with the key that presses it. It needs no language."""

import functools
import math
from collections.abc import Collection

import pygame

from mathmaze_ui import colours
from mathmaze_ui.board import MENU, P1

from . import keyboard
from .frame import FULL_SCREEN, Frame

_BACKGROUND = pygame.Color(24, 26, 40)
_BLACK = pygame.Color("black")
_ARROW_TURNS = (0, 180, 270, 90)


def draw(surface: pygame.Surface, frame: Frame, caps: dict[int, str], lit: Collection[int]) -> None:
    """`lit` are the keys that are down."""
    surface.fill(_BACKGROUND)
    size = frame.cap
    for box, key in frame.buttons:
        corner = key in (MENU, FULL_SCREEN)
        colour = _colour(colours.WALL if corner else colours.LOOKS[key - P1])
        face = colour if key in lit else colour.lerp(_BACKGROUND, 0.3 if corner else 0.7)
        pygame.draw.rect(surface, face, box, border_radius=size // 2)
        if corner:
            _corner(surface, box, key, size)
            continue
        pygame.draw.rect(surface, colour, box, max(1, size // 8), size // 2)
        shape = _mark(key - P1, min(box.w * 2 // 3, box.h // 2), key in lit)
        place = surface.blit(shape, shape.get_rect(center=box.move(0, -size * 2 // 3).center))
        label = caps[keyboard.BUTTON_KEYS[key - P1]]
        cap = pygame.Rect(0, 0, size * min(2, len(label)), size)
        _cap(surface, cap.move_to(midtop=(box.centerx, place.bottom + size // 3)), label, colour)
    for number, (box, way) in enumerate(frame.d_pads):
        label = caps[keyboard.LETTER_KEYS[way]] if number == way else ""
        colour = _colour(colours.WHITE if way in lit else colours.GREY)
        _cap(surface, box.inflate(-size // 10, -size // 10), label, colour)
        if not label:
            tip = pygame.Vector2(0, -size / 4).rotate(_ARROW_TURNS[way])
            points = [box.center + tip.rotate(turn) for turn in (0, 120, 240)]
            pygame.draw.polygon(surface, _BLACK, points)


def icon() -> pygame.Surface:
    return _mark(3, 32, False)


def _corner(surface: pygame.Surface, box: pygame.Rect, key: int, size: int) -> None:
    white, thick = _colour(colours.WHITE), max(1, size // 5)
    sign = pygame.Rect(0, 0, size, size * 3 // 4).move_to(midtop=(box.centerx, box.y + size // 4))
    if key == MENU:
        for x in (sign.centerx - 3 * thick // 2, sign.centerx + thick // 2):
            pygame.draw.rect(surface, white, (x, sign.y, thick, sign.h))
    else:
        pygame.draw.rect(surface, white, sign, max(1, thick // 2), thick // 2)
    label = pygame.font.Font(None, size * 3 // 4).render(
        "Esc" if key == MENU else "F11", True, white
    )
    surface.blit(label, label.get_rect(center=(box.centerx, box.bottom - size // 2)))


def _cap(surface: pygame.Surface, box: pygame.Rect, label: str, colour: pygame.Color) -> None:
    pygame.draw.rect(surface, colour, box, border_radius=box.h // 5)
    text = pygame.font.Font(None, box.h * 3 // 4).render(label, True, _BLACK)
    surface.blit(text, text.get_rect(center=box.center))


def _colour(rgb: int) -> pygame.Color:
    return pygame.Color(*rgb.to_bytes(3, "big"))


@functools.lru_cache(16)
def _mark(player: int, size: int, lit: bool) -> pygame.Surface:
    """A player's shape: a disc, a triangle, a square or a star."""
    corners, first, lower = ((48, 0, 0), (3, 0, 0.2), (4, 0.5, 0), (10, 0, 0.08))[player]
    fine, points = 4 * max(1, size), []
    for corner in range(corners):
        angle, reach = (
            math.tau * (corner + first) / corners,
            0.55 if corners == 10 and corner & 1 else 1,
        )
        x, y = reach * math.sin(angle), lower - reach * math.cos(angle)
        points.append(((x + 1) * fine / 2, (y + 1) * fine / 2))
    colour = _BLACK if lit else _colour(colours.LOOKS[player])
    surface = pygame.Surface((fine, fine), pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    pygame.draw.polygon(surface, colour, points)
    return pygame.transform.smoothscale(surface, (fine // 4, fine // 4))

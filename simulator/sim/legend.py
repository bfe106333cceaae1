"""The strip under the screen that shows which keys to press. It needs no language."""

import pygame

from mathmaze_ui import colours, marks

from ..artwork import figures
from ..artwork.pen import Pen

HEIGHT = 84
WIDTH = 620
BACKGROUND = (24, 26, 40)
_CAP = 32
_GREY = colours.RGB[colours.GREY]


def legend() -> pygame.Surface:
    surface = pygame.Surface((WIDTH, HEIGHT))
    surface.fill(BACKGROUND)
    font = pygame.font.Font(None, 24)

    def cap(x: int, row: int, label: str, rgb: int = _GREY, width: int = _CAP) -> None:
        box = pygame.Rect(x, 8 + row * (_CAP + 4), width, _CAP)
        pygame.draw.rect(surface, _colour(rgb), box, border_radius=6)
        if label in "^v<>":
            tip = pygame.Vector2(0, -8).rotate(90 * "^>v<".index(label))
            points = [box.center + tip.rotate(turn) for turn in (0, 120, 240)]
            pygame.draw.polygon(surface, "black", points)
        else:
            text = font.render(label, True, "black")
            surface.blit(text, text.get_rect(center=box.center))

    for left, labels in ((48, "WASD"), (412, "^<v>")):
        cap(left + 36, 0, labels[0])
        for place, label in enumerate(labels[1:]):
            cap(left + 36 * place, 1, label)
    buttons = ((8, "Q", _CAP), (548, "Enter", 64), (204, "V", _CAP), (336, "M", _CAP))
    for player, (x, label, width) in enumerate(buttons):
        cap(x, 1, label, colours.RGB[player], width)
        surface.blit(_mark(player, colours.RGB[player]), (x + (width - 28) // 2, 10))
    cap(260, 1, "Esc", width=52)
    for x in (277, 289):
        pygame.draw.rect(surface, _colour(_GREY), (x, 14, 7, 22))
    return surface


def icon() -> pygame.Surface:
    return _mark(marks.PATH, colours.RGB[colours.GOLD])


def _colour(rgb: int) -> pygame.Color:
    return pygame.Color(*rgb.to_bytes(3, "big"))


def _mark(which: int, rgb: int) -> pygame.Surface:
    pen = Pen(28, 28)
    figures.mark(pen, which)
    surface = pygame.image.frombytes(pen.pixels().tobytes(), (28, 28), "P")
    surface.set_palette([BACKGROUND, _colour(rgb)])
    return surface

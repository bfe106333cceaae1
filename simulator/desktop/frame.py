"""Where things go in the window: the screen in the middle, and the buttons on each side."""

import pygame

from mathmaze_ui.board import MENU, P1

FULL_SCREEN = -2  # a button of the window's own, beside the handheld's keys
Sides = tuple[tuple[int, ...], tuple[int, ...]]

_NARROWEST_SIDE = 0.08  # of the window's width
_USUAL_SIDE = 0.22  # of the screen's height
_D_PAD = ((0, 0), (0, 1), (-1, 1), (1, 1))  # each direction's place, as on a keyboard
_DESKTOP_KEEPS = (40, 120)  # for the title bar and the task bar


def first_size(screen: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest window that fits on the desktop with all pixels of one size."""
    width, height = screen[0] + 2 * round(_USUAL_SIDE * screen[1]), screen[1]
    room = (desktop[0] - _DESKTOP_KEEPS[0], desktop[1] - _DESKTOP_KEEPS[1])
    scale = max(1, min(room[0] // width, room[1] // height))
    return width * scale, height * scale


class Frame:
    def __init__(
        self, size: tuple[int, int], screen: tuple[int, int], sides: Sides, needs_buttons: bool
    ) -> None:
        """Without `needs_buttons`, they get only such room as the screen leaves."""
        width, height = self.size = size
        self._screen = screen
        narrowest = round(width * _NARROWEST_SIDE)
        scale = min((width - 2 * narrowest * needs_buttons) / screen[0], height / screen[1])
        self.picture = pygame.Rect(
            0, 0, max(1, round(screen[0] * scale)), max(1, round(screen[1] * scale))
        )
        self.picture.topleft = (width - self.picture.w) // 2, (height - self.picture.h) // 2
        self.buttons: list[tuple[pygame.Rect, int]] = []
        self.d_pads: list[tuple[pygame.Rect, int]] = []  # the left one's keys, then the right's
        side = min(self.picture.left, height // 3)
        self.gap = gap = max(2, side // 14)
        self.cap = cap = min((side - 2 * gap) // 3, height // 16)
        if self.picture.left < narrowest or cap < 4:
            return
        lefts = (self.picture.left - side + gap, self.picture.right + gap)
        for x, players, corner in zip(lefts, sides, (MENU, FULL_SCREEN), strict=True):
            top = pygame.Rect(x, gap, side - 2 * gap, 2 * cap)
            bottom = top.move_to(bottom=height - gap)
            self.buttons.append((top, corner))
            for way, (across, down) in enumerate(_D_PAD):
                place = (bottom.centerx + (across - 0.5) * cap, bottom.y + down * cap)
                self.d_pads.append((pygame.Rect(place, (cap, cap)), way))
            for seat, player in enumerate(players):
                pitch = (bottom.top - top.bottom - gap) // len(players)
                box = pygame.Rect(x, top.bottom + gap + seat * pitch, top.w, pitch - gap)
                self.buttons.append((box, P1 + player))

    def button_at(self, place: tuple[int, int]) -> int | None:
        boxes = self.buttons + self.d_pads
        return next((key for box, key in boxes if box.collidepoint(place)), None)

    def on_screen(self, place: tuple[int, int]) -> tuple[float, float]:
        """A place in the window, in the screen's own pixels."""
        box = self.picture
        return (
            (place[0] + 0.5 - box.x) * self._screen[0] / box.w,
            (place[1] + 0.5 - box.y) * self._screen[1] / box.h,
        )

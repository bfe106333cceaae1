import itertools

import pytest

from simulator.desktop.frame import Frame, first_size
from simulator.hosting import handhelds

DESKTOPS = [(1024, 768), (1280, 800), (1280, 1024), (1366, 768), (1920, 1080), (3840, 2160)]
CASES = list(itertools.product(DESKTOPS, [(160, 128), (240, 240), (320, 240)]))
SEATS = handhelds.named("picopad").seats


@pytest.mark.parametrize(("desktop", "screen"), CASES)
def test_a_full_screen_is_filled_without_stretching(desktop, screen):
    picture = Frame(desktop, screen, SEATS, needs_buttons=False).picture
    assert picture.w == desktop[0] or picture.h == desktop[1]
    assert picture.w / picture.h == pytest.approx(screen[0] / screen[1], abs=0.002)


@pytest.mark.parametrize(("desktop", "screen"), CASES)
def test_the_first_window_is_large_and_its_pixels_are_of_one_size(desktop, screen):
    size = first_size(screen, desktop)
    picture = Frame(size, screen, SEATS, needs_buttons=True).picture
    assert size[0] < desktop[0] and 0.45 * desktop[1] < size[1] < desktop[1]
    assert picture.w % screen[0] == picture.h % screen[1] == 0


@pytest.mark.parametrize(("desktop", "screen"), CASES)
def test_every_button_is_big_and_clear_of_all_else(desktop, screen):
    frame = Frame(desktop, screen, SEATS, needs_buttons=True)
    boxes = [box for box, _ in frame.buttons]
    assert len(boxes) == 6 and min(min(box.size) for box in boxes) >= 44
    assert not any(a.colliderect(b) for a, b in itertools.combinations([*boxes, frame.picture], 2))

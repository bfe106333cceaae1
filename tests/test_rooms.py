"""Imports run one way: code.py -> boards -> lib -> mathmaze_core. The simulator may see all."""

import pytest

from mathmaze.drive.names import imports
from mathmaze.drive.strip import strip

from .tools import TOP

DISPLAY = {
    "displayio",
    "vectorio",
    "bitmaptools",
    "adafruit_display_text",
    "adafruit_displayio_layout",
}
ALLOWED = {
    "mathmaze_core": {"mathmaze_core"},
    "lib": {"mathmaze_core", "mathmaze_ui", "gc", "os", "sys", "binascii"} | DISPLAY,
}


def imported(room):
    for path in (TOP / room).rglob("*.py"):
        package = ".".join(path.parent.relative_to(TOP).parts).removeprefix("lib.")
        for name in imports(strip(path.read_text(encoding="utf-8")), package):
            yield path, name


@pytest.mark.parametrize("room", ALLOWED)
def test_a_room_imports_only_what_it_may(room):
    assert {name.partition(".")[0] for _, name in imported(room)} == ALLOWED[room]


def test_boards_know_the_game_only_by_its_contract():
    ui = {name for _, name in imported("boards") if name.startswith(("mathmaze_ui", "mathmaze."))}
    assert {".".join(name.split(".")[:2]) for name in ui} == {"mathmaze_ui.board"}


def test_views_know_nothing_of_screens():
    upwards = ("mathmaze_ui.screens", "mathmaze_ui.app")
    assert [pair for pair in imported("lib/mathmaze_ui/views") if pair[1].startswith(upwards)] == []

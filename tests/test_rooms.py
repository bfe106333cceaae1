"""Imports run one way: code.py -> boards -> lib -> mathmaze_core. The simulator may see all."""

import re
from graphlib import TopologicalSorter

import pytest

from mathmaze_core.play.modes import MODES
from tools.deploy.compiling.imports import imports
from tools.deploy.compiling.strip import strip

from .running import TOP

DISPLAY = {
    "displayio",
    "terminalio",
    "vectorio",
    "bitmaptools",
    "adafruit_display_text",
    "adafruit_displayio_layout",
}
ALLOWED = {
    "mathmaze_core": {"mathmaze_core"},
    "lib": {"mathmaze_core", "mathmaze_ui", "os", "sys", "binascii"} | DISPLAY,
}


SCENES = [f"mathmaze_ui.{path.parent.name}" for path in TOP.glob("lib/mathmaze_ui/*/scene.py")]


def package_of(path):
    return ".".join(path.parent.relative_to(TOP).parts).removeprefix("lib.")


def imported(room):
    for path in (TOP / room).rglob("*.py"):
        for name in imports(strip(path.read_text(encoding="utf-8")), package_of(path)):
            yield path, name


@pytest.mark.parametrize("room", ALLOWED)
def test_a_room_imports_only_what_it_may(room):
    assert {name.partition(".")[0] for _, name in imported(room)} == ALLOWED[room]


def test_boards_know_the_game_only_by_its_contract():
    ui = {name for _, name in imported("boards") if name.startswith(("mathmaze_ui", "mathmaze."))}
    assert {".".join(name.split(".")[:2]) for name in ui} == {"mathmaze_ui.board"}


def test_views_know_nothing_of_screens():
    upwards = ("mathmaze_ui.scene", "mathmaze_ui.screen", "mathmaze_ui.app", *SCENES)
    assert [pair for pair in imported("lib/mathmaze_ui/views") if pair[1].startswith(upwards)] == []


@pytest.mark.parametrize(
    "room", ["boards", "lib", "mathmaze_core", "simulator", "classroom", "tools"]
)
def test_no_file_is_in_an_import_circle_not_even_for_type_checking(room):
    needs = {}
    for path in (TOP / room).rglob("*.py"):
        package = package_of(path)
        needs[f"{package}.{path.stem}"] = set(imports(path.read_text(encoding="utf-8"), package))
    assert len(list(TopologicalSorter(needs).static_order())) > len(needs)


def test_only_the_table_of_modes_names_a_mode_to_compare_it():
    names = "|".join(MODES)
    compared = re.compile(rf"""mode\b.*(==|!=| in )\W*({names})["']""")
    files = [*TOP.glob("lib/**/*.py"), *TOP.glob("mathmaze_core/**/*.py")]
    assert [path for path in files if compared.search(path.read_text(encoding="utf-8"))] == []

"""Imports run one way, as the picture at the top of docs/architecture.md shows."""

import re
from functools import cache
from graphlib import TopologicalSorter

import pytest

from mathmaze_core.play.modes import MODES
from tools.deploy.compiling.imports import imports
from tools.deploy.compiling.strip import strip

from .running import TOP

PICTURE = (TOP / "docs/architecture.md").read_text(encoding="utf-8").split("```")[1]
ROOMS = re.findall(r"(\w+)/", next(line for line in PICTURE.splitlines() if "►" in line))
ON_DEVICE = ROOMS[ROOMS.index("boards") :]
FIRMWARE = {"os", "sys", "binascii", "struct"}
DISPLAY = {"displayio", "terminalio", "vectorio", "bitmaptools"}
DISPLAY |= {"adafruit_display_text", "adafruit_displayio_layout"}
SCENES = [f"mathmaze_ui.{path.parent.name}" for path in TOP.glob("lib/mathmaze_ui/*/scene.py")]


def package_of(path):
    return ".".join(path.parent.relative_to(TOP).parts).removeprefix("lib.")


@cache
def imports_of(path, at_run_time=False):
    source = path.read_text(encoding="utf-8")
    return set(imports(strip(source) if at_run_time else source, package_of(path)))


def imported(folder, at_run_time=False):
    """Each file with each name that it imports, for type checking too unless told otherwise."""
    paths = [TOP / folder] if folder.endswith(".py") else sorted((TOP / folder).rglob("*.py"))
    assert paths
    return [
        (path.relative_to(TOP).as_posix(), name)
        for path in paths
        for name in sorted(imports_of(path, at_run_time))
    ]


def reaching(folder, *packages, at_run_time=False):
    starts = tuple(f"{package}." for package in packages)
    return [pair for pair in imported(folder, at_run_time) if f"{pair[1]}.".startswith(starts)]


def above(room):
    """The packages of the rooms that come before it in the picture."""
    before = ["tests", "mathmaze", *ROOMS[: ROOMS.index(room)]]
    return ["mathmaze_ui" if name == "lib" else name for name in before]


def test_the_picture_shows_every_room_and_the_last_three_go_on_a_handheld():
    packages = {path.parent.name for path in TOP.glob("*/__init__.py")}
    assert sorted(ROOMS) == sorted(packages - {"tests"} | {"lib"})
    assert ON_DEVICE == ["boards", "lib", "mathmaze_core"]


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_imports_only_from_those_after_it(room):
    assert reaching(room, *above(room)) == []


def test_code_py_imports_only_what_is_on_a_handheld():
    assert reaching("code.py", *above("boards")) == []


@pytest.mark.parametrize(
    "room, allowed",
    [("mathmaze_core", {"binascii"}), ("lib", {"mathmaze_ui"} | FIRMWARE | DISPLAY)],
    ids=["mathmaze_core", "lib"],
)
def test_the_game_needs_nothing_but(room, allowed):
    needed = {name.partition(".")[0] for _, name in imported(room, at_run_time=True)}
    assert needed - allowed == {"mathmaze_core"}


@pytest.mark.parametrize("folder", ["planner", "flash", "settings_file.py"])
def test_what_the_desk_takes_from_deploy_needs_no_compiler_and_no_drive(folder):
    needing = ("tools.deploy.compiling", "tools.deploy.drive", "simulator.desktop", "threading")
    assert reaching(f"tools/deploy/{folder}", *needing) == []


@pytest.mark.parametrize("folder", ["assets", "deploy"])
def test_the_commands_are_called_by_no_other_tool(folder):
    assert reaching(f"tools/{folder}", "tools.cli") == []


def test_boards_know_the_game_only_by_its_contract():
    ui = {name for _, name in imported("boards", True) if name.startswith("mathmaze_ui")}
    contract = ("mathmaze_ui.board.", "mathmaze_ui.canvas.handheld.")
    assert ui and [name for name in ui if not f"{name}.".startswith(contract)] == []


def test_screens_draw_only_through_the_canvas():
    painters = {path.split("/")[2] for path, _ in reaching("lib", *DISPLAY)}
    assert painters - {"damage.py"} == {"canvas"}


def test_views_know_nothing_of_screens():
    upwards = ("mathmaze_ui.scene", "mathmaze_ui.screen", "mathmaze_ui.app", *SCENES)
    assert reaching("lib/mathmaze_ui/views", *upwards, at_run_time=True) == []


def test_no_file_is_in_an_import_circle_not_even_for_type_checking():
    files = {
        f"{package_of(path)}.{path.stem}".removesuffix(".__init__"): path
        for room in ROOMS
        for path in (TOP / room).rglob("*.py")
    }
    # `from . import sibling` names the package too, but takes nothing from its __init__.py.
    needs = {
        name: imports_of(path) & files.keys() - {name, package_of(path)}
        for name, path in files.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(files) > 300


def test_only_the_table_of_modes_names_a_mode_to_compare_it():
    names = "|".join(MODES)
    compared = re.compile(rf"""mode\b.*(==|!=| in )\W*({names})["']""")
    files = [*TOP.glob("lib/**/*.py"), *TOP.glob("mathmaze_core/**/*.py")]
    assert [path for path in files if compared.search(path.read_text(encoding="utf-8"))] == []

"""Every flow runs twice: on the source, and on the built modules that children get."""

import sys
from contextlib import contextmanager

import pytest

from classroom.files.places import DEVICE
from simulator.hosting import handhelds
from tools.deploy.compiling.program import program
from tools.deploy.drive.contents import files_for

_OURS = ("mathmaze_core", "mathmaze_ui", "adafruit_display")


def _take_out_modules():
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(_OURS)}


@contextmanager
def _imported_from(drive):
    path, source = list(sys.path), _take_out_modules()
    others = [entry for entry in path if entry not in (str(DEVICE), str(DEVICE / "lib"))]
    sys.path[:] = [str(drive / "lib"), *others, str(drive)]
    try:
        yield
    finally:
        _take_out_modules()
        sys.path[:] = path
        sys.modules.update(source)


@pytest.fixture(scope="session")
def built_drive(tmp_path_factory):
    drive = tmp_path_factory.mktemp("built")
    for board in ("pybadge", "picopad"):  # for both sizes of art
        for name, data in files_for(handhelds.named(board)).items():
            (drive / name).parent.mkdir(parents=True, exist_ok=True)
            (drive / name).write_bytes(data)
    # The desktop asks for these by their source's names.
    for module, name in (
        ("canvas.handheld", "HandheldCanvas"),
        ("records.seated", "seated"),
        ("records.recorder", "Recorder"),
        ("records.own_sections", "OwnSections"),
    ):
        path = drive / "lib/mathmaze_ui" / f"{module.replace('.', '/')}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(program().relinked(f"from mathmaze_ui.{module} import {name}", "alias"))
    return drive


@pytest.fixture(autouse=True, params=["source", "built"])
def modules(request):
    if request.param == "source":
        yield request.param
    else:
        with _imported_from(request.getfixturevalue("built_drive")):
            yield request.param

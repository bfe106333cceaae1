"""The reader of settings.toml on CircuitPython, whose strings and codecs are not CPython's."""

import ast

import pytest

from classroom.files.places import DEVICE
from tools.deploy.settings_file import read

from .device import Device
from .pico import Pico, unavailable

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

FILE = (
    "Math Maze settings for class 2b\n\u200eMATHMAZE_WIN = 3\nMATHSMAZE_ROBOT = 3\n".encode()
    + "# сияют\nMATHMAZE_MODE = “turns”\nLOCK = 1\nКЛАС = 2\n".encode("cp1251")
    + "MATHMAZE_LEVEL = „4“ # Ж MATHMAZE_WIN = 1\r\n".encode("utf-16")
    + b"MATHMAZE_SOUND = no"
)
CODE = """
from mathmaze_core.settings import file, in_force
settings = in_force.Settings(["en"], 4)
with open("/settings.toml", "rb") as source:
    problems = file.load(source.read, settings, {})
print("<<", (settings.from_file, problems), ">>")
"""


def test_the_chip_reads_a_sloppy_file_as_the_desktop_does():
    core = DEVICE.glob("mathmaze_core/**/*.py")
    drive = {path.relative_to(DEVICE).as_posix(): path.read_bytes() for path in core}
    with Pico(drive | {"code.py": CODE.encode(), "settings.toml": FILE}) as pico:
        found = ast.literal_eval(pico.run_until(">>").rpartition("<<")[2][:-2].strip())
    assert found == read(FILE, 4)
    assert found[0] == {"win": 3, "mode": "turns", "level": 4, "sound": 0}
    assert [problem[1] for problem in found[1]] == ["MATHSMAZE_ROBOT", "LOCK"]


def test_notepads_file_is_read_alone_and_is_named_beside_the_real_one():
    files = {"settings.toml.txt": b"MATHMAZE_LEVEL = 4\nMATHMAZE_LANGUAGE = en"}
    with Device(files=files) as device:
        device.until("title")
        assert device.ask("app.scene.settings.get('level')") == 4
    with Device(files=files, level=3, language="en") as device:
        device.run_until("settings.toml.txt is not read")
        device.until("notice")
        assert device.ask("app.scene.settings.get('level')") == 3

"""A cut, changed or missing file of ours ends on a screen that says to deploy again."""

import os
import shutil
import sys

import pytest

from mathmaze_ui import checkup, damage, texts
from simulator.desktop.desktop import Desktop
from simulator.hosting import handhelds
from tools.cli import installation
from tools.cli.main import main

ART = "lib/mathmaze_ui/art/game_small.bin"
HARM = {
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "changed": lambda path: path.write_bytes(path.read_bytes()[:-1] + b"\xa5"),
    "missing": lambda path: path.unlink(),
}


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    assert main(["build", "--board", "pybadge", "--out", str(folder)]) == 0
    return folder


@pytest.fixture
def damaged_files(drive, monkeypatch):
    """Runs the check as a handheld would, apart from this Python's own modules."""
    monkeypatch.chdir(drive)
    monkeypatch.setattr(checkup, "sys", type("sys", (), {"modules": {"mathmaze_ui": object()}}))
    return checkup.damaged_files


@pytest.mark.parametrize("harm", HARM)
def test_harm_to_any_file_that_the_game_reads_is_found(drive, damaged_files, harm):
    assert damaged_files() == []
    unread = ("code.py", "LICENSE.txt", "mathmaze_files.txt", "checksums.txt", "mathmaze.sav")
    paths = [path for path in drive.rglob("*.*") if path.name not in unread]
    assert {path.suffix for path in paths} >= {".mpy", ".bin", ".txt"}
    whole = {path: path.read_bytes() for path in paths}
    try:
        for path in paths:
            HARM[harm](path) if whole[path] else path.unlink()
        assert sorted(drive / name for name in damaged_files()) == sorted(paths)
    finally:
        for path in paths:
            path.write_bytes(whole[path])
    assert checkup.sys.modules["mathmaze_ui.main"] is None


def test_building_again_mends_it(drive, damaged_files):
    HARM["cut"](drive / ART)
    assert damaged_files() == [ART]
    assert main(["build", "--board", "pybadge", "--out", str(drive)]) == 0
    assert damaged_files() == []
    for backup in drive.glob("mathmaze_backup_*"):
        shutil.rmtree(backup)


def picture(board, language, path):
    desktop = Desktop(handhelds.named(board), f"MATHMAZE_LANGUAGE={language}".encode(), None)
    damage.show(desktop, [path])
    return desktop.picture()


def test_the_screen_is_in_the_teachers_language_if_it_can_be():
    pictures = {picture("pybadge", each, "a.mpy").tobytes() for each in texts.languages()}
    assert len(pictures) == len(texts.languages())


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "picopad"])
@pytest.mark.parametrize(
    "path", [ART, "lib/mathmaze_ui/languages/bg.txt", "lib/mathmaze_ui/texts.py"]
)
def test_without_art_texts_or_code_it_is_in_the_firmwares_letters(monkeypatch, board, path):
    if path.endswith(".py"):
        monkeypatch.setitem(sys.modules, "mathmaze_ui.texts", None)
    shown = picture(board, "bg", path).convert("L")
    assert len(shown.getcolors()) == 3
    left, _, right, _ = shown.getbbox()
    assert right - left > shown.width / 2


@pytest.mark.parametrize("harm", ["cut", "missing"])
def test_the_simulator_does_not_play_on_with_its_own_art_cut(tmp_path, monkeypatch, capsys, harm):
    monkeypatch.setattr(installation, "ART", shutil.copytree(installation.ART, tmp_path / "art"))
    HARM[harm](tmp_path / "art" / "game_small.bin")
    assert main(["--headless", "--script", os.devnull]) == 2
    assert (
        "game_small.bin is damaged or missing; install Math Maze again" in capsys.readouterr().err
    )

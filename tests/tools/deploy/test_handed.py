"""--class and --puzzles, for `deploy` and `build`."""

import pytest

from classroom.classes import class_file
from classroom.classes.handing import FILE_NAME
from classroom.classes.school_class import Member, SchoolClass
from classroom.puzzles.own.review import packed_set
from mathmaze_core.pupils.handout import handouts_in
from tests.tools.deploy.test_deploy import aged, fill, make_drive, runner, touched, tree
from tests.tools.deploy.test_flash import firmware, flashed, needs_mtools, unpacked
from tools.cli.main import main


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    for title, numbers in {"2a": [1, 2], "2b": [1, 7], "2c": [3]}.items():
        pupils = {number: Member(number, f"Anna {number}") for number in numbers}
        class_file.save(tmp_path / title, SchoolClass(title, everyone=pupils))
    return runner(monkeypatch, capsys, tmp_path)


def classes_on(root):
    handed = handouts_in(tree(root).get(FILE_NAME, b""))
    return {handout.title: handout.numbers() for handout in handed}


def test_a_drive_gets_two_classes_and_no_name(deploy, tmp_path):
    drive = make_drive(tmp_path / "d")
    assert "for class '2a' and '2b'" in deploy("--class", "2a", "--class", "2b").out
    assert classes_on(drive) == {"2a": [1, 2], "2b": [1, 7]}
    assert not [data for data in tree(drive).values() if b"Anna" in data]
    aged(drive)
    assert deploy("--class", "2a", "--class", "2b").status == 0 and touched(drive) == []


def test_a_class_goes_only_when_she_says_so_and_she_is_told(deploy, tmp_path):
    drive = make_drive(tmp_path / "d")
    deploy("--class", "2a")
    fill(tmp_path, {"s.toml": b"MATHMAZE_LEVEL = 1"})
    ran = deploy("--settings", "s.toml", "--replace-settings", "--board", "pico_diy")
    assert "still for class '2a'" in ran.out and classes_on(drive) == {"2a": [1, 2]}
    assert "class '2a' is taken off" in deploy("--class", "2b").err
    assert classes_on(drive) == {"2b": [1, 7]}
    assert "took off class '2b'" in deploy("--no-class").out and FILE_NAME not in tree(drive)


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--class 2a --class 2b --class 2c", "one class or two"),
        ("--class 2a --class 2a", "the same class"),
        ("--class 2a --no-class", "not allowed with"),
        ("--class missing", "missing"),
    ],
)
def test_a_mistake_changes_no_drive(deploy, tmp_path, flags, words):
    drive = aged(make_drive(tmp_path / "d"))
    ran = deploy(*flags.split())
    assert (ran.status, touched(drive)) == (2, []) and words in ran.err


def test_a_damaged_class_is_told_of_and_replaced_only_by_the_flag(deploy, tmp_path):
    drive = make_drive(tmp_path / "d", files={FILE_NAME: b"\1cut"})
    assert "give --class again" in deploy().err and tree(drive)[FILE_NAME] == b"\1cut"
    assert "warning" not in deploy("--class", "2c").err and classes_on(drive) == {"2c": [3]}


def test_her_puzzles_stay_until_she_takes_them_off(deploy, tmp_path):
    text = "3 1 4\n1 5 9\n2 6 8\n= 6, 14"
    drive = make_drive(fill(tmp_path, {"own.txt": text.encode()}) / "d")
    assert ", with your puzzles" in deploy("--puzzles", "own.txt").out
    assert "still with your puzzles" in deploy("--class", "2a").out
    assert deploy("--puzzles", "own.txt", "--no-puzzles").status == 2
    assert (
        main(["build", "--board", "pybadge", "--source", "--puzzles", "own.txt", "--out", "b"]) == 0
    )
    assert tree(drive)["puzzles.bin"] == tree(tmp_path / "b")["puzzles.bin"] == packed_set(text)
    assert "took off your puzzles" in deploy("--no-puzzles").out
    assert "puzzles.bin" not in tree(drive) and classes_on(drive) == {"2a": [1, 2]}


@needs_mtools
def test_a_folder_and_a_uf2_get_it_too(deploy, tmp_path):
    build = ["build", "--board", "pico_lcd", "--source", "--out"]
    assert main([*build, "out", "--class", "2b"]) == main([*build, "out"]) == 0
    fill(tmp_path, {"cp.uf2": firmware()})
    assert main([*build, "game.uf2", "--firmware", "cp.uf2", "--class", "2b"]) == 0
    drive = unpacked(flashed((tmp_path / "game.uf2").read_bytes())[0x100000:], tmp_path)
    assert classes_on(tmp_path / "out") == classes_on(drive) == {"2b": [1, 7]}

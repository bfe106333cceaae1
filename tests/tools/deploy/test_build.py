"""`mathmaze build`, and --mpy-cross for both commands."""

import os
import sys

import pytest

from classroom.saves.save_file import PATH as SAVE
from classroom.saves.save_file import blank
from simulator.hosting.handhelds import named
from tests.running import TOP
from tests.tools.deploy.test_deploy import (
    aged,
    fill,
    make_drive,
    runner,
    touched,
    tree,
    use_small_game,
)
from tools.cli.main import main
from tools.deploy.compiling.compiler import compiled
from tools.deploy.drive import checksums, folder, form
from tools.deploy.drive.contents import files_for
from tools.deploy.planner import manifest, space

RIGHT = "CircuitPython 9.2.1 on 2024-11-20; mpy-cross emitting mpy v6.3"
EMPTY_HEAD = b"C\x06\0\x1f\0\0"  # of a module with no names
needs_scripts = pytest.mark.skipif(os.name == "nt", reason="the stand-in for mpy-cross is a script")


@pytest.fixture
def build(monkeypatch, capsys):
    use_small_game(monkeypatch)

    def run(board, out, *flags):
        flags = flags or ["--source"]
        status = main(["build", "--board", board, "--out", str(out), *map(str, flags)])
        return status, *capsys.readouterr()

    return run


def mpy_cross(folder, version=RIGHT, header=EMPTY_HEAD):
    program = folder / "mpy-cross"
    program.write_text(
        f"#!{sys.executable} -IS\nimport sys\n"
        f"if sys.argv[1] == '--version': print({version!r})\n"
        f"else: open(sys.argv[2], 'wb').write({header!r} + open(sys.argv[-1], 'rb').read())\n"
    )
    program.chmod(0o755)
    return program


def test_a_build_is_the_boards_files_and_what_deploy_writes(tmp_path):
    out, drive = tmp_path / "a" / "b", make_drive(tmp_path / "d", "pybadge")
    assert main(["build", "--board", "pybadge", "--out", str(out)]) == 0
    assert main(["deploy", str(drive)]) == 0
    built = tree(out)
    assert {**built, "boot_out.txt": b""} == {**tree(drive), "boot_out.txt": b""}
    assert {path for path, _ in manifest.read(out)} == set(built) - {manifest.NAME, SAVE}
    del built[manifest.NAME]
    assert built.pop(SAVE) == blank(2044)
    assert built == checksums.added(compiled(files_for(named("pybadge"))))
    assert b"MIT" in built["lib/adafruit_display_text/LICENSE.txt"]


def test_a_maker_gets_the_modules_as_they_were_written_and_may_change_them(tmp_path):
    assert main(["build", "--board", "pico_diy", "--source", "--out", str(tmp_path)]) == 0
    built = tree(tmp_path)
    for path in ("code.py", "boards/pico_diy.py", "mathmaze_core/play/referee.py"):
        original, copy = (TOP / path).read_text("utf-8").splitlines(), built[path].decode()
        assert [line for line in original if "def " in line or '"""' in line] == [
            line for line in copy.splitlines() if "def " in line or '"""' in line
        ]
    assert not [path for path in built if "checksums" in path or path.endswith(".mpy")]
    # The compiler knows as much Python as a handheld.
    assert len(compiled(built)) == len(built)


def test_a_board_too_small_for_those_gets_shrunk_source_that_fits(tmp_path, capsys):
    assert main(["deploy", "--source", str(make_drive(tmp_path, "pajenicko_picopad"))]) == 0
    err = capsys.readouterr().err
    assert "the source is shrunk" in err and "would hide" not in err


def test_the_smallest_drive_gets_its_save_file_by_default(tmp_path, capsys):
    assert main(["deploy", str(make_drive(tmp_path, "pajenicko_picopad"))]) == 0
    assert "warning" not in capsys.readouterr().err and tree(tmp_path)[SAVE] == blank(508)


def test_the_size_is_printed_against_the_drive(build, tmp_path):
    _, out, err = build("picopad", tmp_path)
    size = sum(map(len, tree(tmp_path).values()))
    # Six files of one cluster, one of six, the save file of 136, and seven folders.
    assert out.splitlines()[1] == (
        f"8 files, {size:,} bytes: 155 of 980 clusters of 512 bytes, 16% of the 508 KB drive"
    )
    assert err == ""


def test_a_build_too_large_for_the_drive_is_warned_of(build, tmp_path, monkeypatch):
    monkeypatch.setattr(form, "files_for", lambda *_, **__: {"code.py": bytes(500 * 1024)})
    assert "does not fit on the drive of picopad" in build("picopad", tmp_path)[2]


def test_clusters_grow_with_the_drive():
    sizes = [space.cluster_size(kb) for kb in (508, 1024, 2044, 3072, 8188, 15360)]
    assert sizes == [512, 512, 1024, 1024, 1024, 2048]


def test_building_for_another_board_leaves_nothing_stale(build, tmp_path):
    used = fill(tmp_path / "used", {"notes.txt": b"mine", "code.py": b"mine too"})
    build("pybadge", used)
    build("pygamer", used)
    build("pygamer", tmp_path / "fresh")
    theirs = {"notes.txt": b"mine", "mathmaze_backup_1/code.py": b"mine too"}
    assert tree(used) == {**tree(tmp_path / "fresh"), **theirs}
    assert "already up to date" in build("pygamer", aged(used))[1]
    assert touched(used) == []


def test_places_that_cannot_take_a_build(build, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "DEVICE", tmp_path)
    aged(fill(tmp_path, {"file": b""}))
    places = {"file": "not a folder", "file/below": "cannot write", ".": "own source"}
    for place, words in places.items():
        status, out, err = build("pybadge", tmp_path / place)
        assert (status, out, err.count("\n"), touched(tmp_path)) == (2, "", 1, [])
        assert words in err


@needs_scripts
def test_modules_are_compiled_and_code_is_not(build, tmp_path):
    out = tmp_path / "out"
    build("pybadge", out)
    as_source = tree(out)
    assert build("pybadge", out, "--mpy-cross", mpy_cross(tmp_path))[0] == 0
    made = tree(out)
    assert {path for path in made if path.endswith(".py")} == {"code.py", "boards/built.py"}
    assert made["mathmaze_core/grid.mpy"] == EMPTY_HEAD + b"SIDE = 5\n"
    build("pybadge", out)
    assert tree(out) == as_source


@needs_scripts
def test_deploy_leaves_no_source_to_hide_a_compiled_module(tmp_path, monkeypatch, capsys):
    deploy, program = runner(monkeypatch, capsys, tmp_path, ()), mpy_cross(tmp_path)
    label = "lib/adafruit_display_text/label"
    drive = make_drive(tmp_path / "d", files={f"{label}.py": b"mine"})
    assert deploy(drive, "--board", "pico_diy", "--mpy-cross", program).status == 0
    labels = {path for path in tree(drive) if "label" in path}
    assert labels == {f"{label}.mpy", f"mathmaze_backup_1/{label}.py"}
    assert "pico_diy" in deploy(drive, "--source").out
    assert not list(drive.rglob("*.mpy"))
    newer = make_drive(tmp_path / "e", version="11.0.0")
    assert "leave out --mpy-cross" in deploy(newer, "--mpy-cross", program).err


@needs_scripts
@pytest.mark.parametrize(
    "made, words",
    [
        ({"version": "MicroPython v1.24.0; mpy-cross emitting mpy v6.3"}, "is MicroPython's"),
        ({"version": "CircuitPython 8.2.10; mpy-cross emitting mpy v5-CircuitPython"}, "mpy v5"),
        ({"version": "cat 9.1"}, "is not CircuitPython's"),
        ({"header": b"M\x06"}, "failed on boards/pybadge.py"),
        (None, "cannot run"),
    ],
)
def test_a_wrong_compiler_is_refused(build, tmp_path, made, words):
    program = mpy_cross(tmp_path, **made) if made else tmp_path / "missing"
    status, out, err = build("pybadge", tmp_path / "out", "--mpy-cross", program)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err and not (tmp_path / "out").exists()

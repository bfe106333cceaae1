"""`mathmaze deploy`, on folders that stand in for drives, with a small game that never changes."""

import errno
import os
import threading
from types import SimpleNamespace

import pytest

from classroom.saves.save_file import PATH as SAVE
from classroom.saves.save_file import blank
from tools.cli.main import main
from tools.deploy.drive import disk, form, readable, search
from tools.deploy.planner import manifest

PICO = "raspberry_pi_pico"
HELLO = b'print("Hello World!")\n'


def small_game(handheld, as_source=False):
    return {
        "boards/built.py": f"NAME = {handheld.name!r}\n".encode(),
        f"boards/{handheld.name}.py": b"SIZE = 1\n",
        "code.py": b"import boards\n",
        "lib/adafruit_display_text/label.py": b"class Label: pass\n",
        "lib/mathmaze_ui/art/large.bin": bytes(3000),
        "mathmaze_core/grid.py": b"SIDE = 5\n",
    }


def use_small_game(monkeypatch):
    monkeypatch.setattr(form, "files_for", small_game)
    monkeypatch.setattr(readable, "fit_on", lambda _: True)
    monkeypatch.setattr(readable, "in_place_of", dict)


def fill(root, files):
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)
    return root


def make_drive(root, board_id=PICO, version="10.0.0", files=None):
    said = f"Adafruit CircuitPython {version} on 2025-10-01; A with b\r\nBoard ID:{board_id}\r\n"
    return fill(root, {"boot_out.txt": said.encode(), **(files or {})})


def tree(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def aged(root):
    """Dates everything back, so that `touched` sees any later write."""
    for path in [root, *root.rglob("*")]:
        os.utime(path, (1e9, 1e9))
    return root


def touched(root):
    return [path for path in [root, *root.rglob("*")] if path.stat().st_mtime != 1e9]


def runner(monkeypatch, capsys, searched, flags=("--source",)):
    """As source unless told otherwise, so that a test can say what each file holds."""
    use_small_game(monkeypatch)
    monkeypatch.setenv(search.VARIABLE, str(searched))

    def run(*arguments):
        status = main(["deploy", *flags, *map(str, arguments)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    return runner(monkeypatch, capsys, tmp_path)


def assert_refused(deploy, drive, words, *flags):
    aged(drive)
    ran = deploy(drive, *flags)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert str(drive) in ran.err and words in ran.err.replace(str(drive), "")
    assert touched(drive) == []


def test_their_files_stay_and_their_code_is_kept(deploy, tmp_path):
    theirs = {"main.py": b"m", "lib/neopixel.mpy": b"n", "settings.toml": b"A = 1", "._x": b"x"}
    drive = make_drive(tmp_path / "d", files={"code.py": HELLO, **theirs})
    ran = deploy(drive)
    assert (ran.status, ran.out) == (
        0,
        f"{drive}: pico_lcd, CircuitPython 10.0.0: wrote 8 files, "
        "kept your code.py in mathmaze_backup_1; switch the handheld off and on\n",
    )
    assert "copying: 100%" in ran.err
    now = tree(drive)
    del now["boot_out.txt"], now[manifest.NAME]
    game = small_game(SimpleNamespace(name="pico_lcd"))
    assert now == {**theirs, **game, SAVE: blank(1024), "mathmaze_backup_1/code.py": HELLO}


def test_a_second_run_writes_nothing(deploy, tmp_path):
    drive = make_drive(tmp_path / "d", files={"code.py": HELLO})
    deploy(drive)
    ran = deploy(aged(drive))
    assert (ran.status, ran.err, touched(drive)) == (0, "", [])
    assert ran.out.endswith(": already up to date\n")


def test_no_backup_is_overwritten(deploy, tmp_path):
    drive = make_drive(tmp_path / "d", files={"code.py": HELLO, "code.txt": b"first"})
    deploy(drive)
    fill(drive, {"code.py": b"import boards\nprint(1)\n"})
    deploy(drive)
    deploy(fill(drive, {"code.txt": b"second"}))
    assert {path: data for path, data in tree(drive).items() if "code." in path} == {
        "code.py": b"import boards\n",
        "mathmaze_backup_1/code.py": HELLO,
        "mathmaze_backup_1/code.txt": b"first",
        "mathmaze_backup_2/code.py": b"import boards\nprint(1)\n",
        "mathmaze_backup_3/code.txt": b"second",
    }


def test_their_library_is_kept_and_a_twin_that_loses_to_ours_stays(deploy, tmp_path):
    label = "lib/adafruit_display_text/label"
    drive = make_drive(tmp_path / "d", files={f"{label}.py": b"old", f"{label}.mpy": b"C\x06"})
    deploy(drive)
    assert {path: data for path, data in tree(drive).items() if "label" in path} == {
        f"{label}.py": b"class Label: pass\n",
        f"{label}.mpy": b"C\x06",
        f"mathmaze_backup_1/{label}.py": b"old",
    }


@pytest.mark.parametrize(
    "stale, named",
    [
        ("adafruit_display_text/label.mpy", "adafruit_display_text"),
        ("adafruit_display_text.mpy", "adafruit_display_text.mpy"),
        ("mathmaze_ui.py", "mathmaze_ui.py"),
        ("mathmaze_core/grid/notes.txt", "mathmaze_core/grid"),
    ],
)
def test_what_would_hide_our_modules_is_warned_of(deploy, tmp_path, stale, named):
    drive = make_drive(tmp_path / "d", files={stale: b"old"})
    for ran in deploy(drive), deploy(drive):
        assert ran.status == 0
        assert f"warning: {drive}: {named} would hide our " in ran.err
    assert tree(drive)[stale] == b"old"


def test_a_do_it_yourself_handheld_stays_one(deploy, tmp_path):
    drive = make_drive(tmp_path / "d")
    deploy(drive, "--board", "pico_diy")
    assert "pico_diy, CircuitPython 10.0.0: already up to date" in deploy(drive).out
    (drive / "boards/built.py").unlink()
    assert "pico_diy, " in deploy(drive).out
    (drive / manifest.NAME).unlink()
    assert "pico_diy, " in deploy(drive).out
    assert "removed 1 outdated" in deploy(drive, "--board", "pico_lcd").out
    assert sorted(os.listdir(drive / "boards")) == ["built.py", "pico_lcd.py"]


@pytest.mark.parametrize(
    "board_id, version, name",
    [
        ("edgebadge", "9.0.0", "pybadge"),
        ("raspberry_pi_pico2", "10.1.0-beta.1", "pico2_lcd"),
        ("raspberry_pi_pico_w", "10.0.0", "pico_lcd"),
        ("raspberry_pi_pico2_w", "10.0.0", "pico2_lcd"),
    ],
)
def test_the_board_comes_from_boot_out(deploy, tmp_path, board_id, version, name):
    drive = make_drive(tmp_path / "d", board_id, version)
    assert deploy(drive).out.startswith(f"{drive}: {name}, CircuitPython {version}: wrote")


def test_newer_firmware_is_warned_of(deploy, tmp_path):
    ran = deploy(make_drive(tmp_path / "d", version="11.0.0"))
    assert ran.status == 0 and "CircuitPython 11.0.0 is newer" in ran.err


@pytest.mark.parametrize(
    "made, flags, words",
    [
        ({"version": "8.2.10"}, [], "CircuitPython 8.2.10 is too old"),
        ({"board_id": "meowbit_v121"}, [], "does not know the board meowbit_v121. It knows pico"),
        ({"board_id": "meowbit_v121"}, ["--board", "pybadge"], "unknown board"),
        ({"board_id": ""}, [], "has no Board ID"),
        ({}, ["--board", "pybadge"], f"--board says pybadge, but boot_out.txt says {PICO}"),
        ({"files": {"boot_out.txt": b"\xff\0"}}, [], "not a CircuitPython drive"),
        ({"files": {"film.bin": bytes(1000 * 1024)}}, [], "too full"),
        ({"files": {"lib": b"a file"}}, [], "lib is in the way of a folder"),
        ({"files": {"code.py/x": b""}}, [], "code.py is in the way of a file"),
    ],
)
def test_refusals_come_before_any_write(deploy, tmp_path, made, flags, words):
    assert_refused(deploy, make_drive(tmp_path / "d", **made), words, *flags)


def test_a_plain_folder_and_a_missing_one_are_refused(deploy, tmp_path):
    assert_refused(deploy, tmp_path, "not a CircuitPython drive")
    assert "there is no such drive" in deploy(tmp_path / "gone").err


@pytest.mark.skipif(os.name == "nt", reason="Windows has no write bits for folders")
@pytest.mark.parametrize("locked, words", [("", "it is read-only"), ("lib", "lib is read-only")])
def test_read_only_by_write_bits(deploy, tmp_path, locked, words):
    drive = make_drive(tmp_path / "d", files={"lib/x.py": b""})
    (drive / locked).chmod(0o555)
    assert_refused(deploy, drive, words)
    (drive / locked).chmod(0o755)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no statvfs")
def test_read_only_by_mount_flag(deploy, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_RDONLY))
    assert_refused(deploy, make_drive(tmp_path / "d"), "it is read-only")


def test_read_only_by_a_refused_first_write(deploy, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(disk, "lay", refuse)
    drive = make_drive(tmp_path / "d", files={"code.py": HELLO})
    assert_refused(deploy, drive, "it is read-only")


def test_thirty_at_once(deploy, tmp_path, monkeypatch):
    drives = [make_drive(tmp_path / f"CIRCUITPY{n + 1}") for n in range(30)]
    together, put = threading.Barrier(30, timeout=60), disk.put

    def put_together(root, path, data):
        if path == "code.py":
            together.wait()
        put(root, path, data)

    monkeypatch.setattr(disk, "put", put_together)
    ran = deploy("--all")
    assert ran.status == 0
    assert [line.split(": ")[0] for line in ran.out.splitlines()] == list(map(str, drives))
    assert all(tree(drive) == tree(drives[0]) and "code.py" in tree(drive) for drive in drives)


def test_one_failure_does_not_stop_the_rest(deploy, tmp_path):
    old, good = make_drive(tmp_path / "a", version="7.3.3"), make_drive(tmp_path / "b")
    ran = deploy(old, good, good / ".." / "b")
    first, second = ran.out.splitlines()
    assert first.startswith(f"{old}: FAILED: CircuitPython 7.3.3 is too old")
    assert second.startswith(f"{good}: pico_lcd")
    assert ran.status == 2 and f"1 of 2 drives failed: {old};" in ran.err


def test_with_no_drive_named_there_must_be_just_one(deploy, tmp_path):
    (tmp_path / "STICK").mkdir()
    for ran in deploy(), deploy("--all"):
        assert ran.status == 2 and "found no CIRCUITPY drive" in ran.err
    first = make_drive(tmp_path / "a")
    assert deploy().out.startswith(f"{first}: pico_lcd")
    second = aged(make_drive(tmp_path / "b"))
    ran = deploy()
    assert (ran.status, touched(second)) == (2, [])
    assert f"found 2 drives: {first}, {second}; name one, or give --all" in ran.err


def test_drives_are_found_among_the_mounts(tmp_path, monkeypatch):
    kinds = {"E": "FAT", "F": "vfat", "G": "msdos", "CIRCUITPY 1": "lifs", "H": "nfs"}
    mounts = [(make_drive(tmp_path / name), kind) for name, kind in kinds.items()]
    mounts += [(fill(tmp_path / "STICK", {"photo.jpg": b""}), "vfat"), (tmp_path / "empty", "")]
    listed = [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in mounts]
    monkeypatch.delenv(search.VARIABLE, raising=False)
    monkeypatch.setattr(search, "_USUAL_PLACES", ())
    monkeypatch.setattr(search.psutil, "disk_partitions", lambda all: listed)
    assert [drive.name for drive in search.plugged_in()] == ["E", "F", "G", "CIRCUITPY 1"]

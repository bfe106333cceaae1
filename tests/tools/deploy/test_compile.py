"""Compiling by default with PyPI's mpy-cross, and falling back to source."""

import os

import pytest

from classroom.files.errors import UserError
from simulator.hosting.handhelds import named
from tests.tools.deploy.test_deploy import make_drive, runner, tree
from tools.deploy.compiling import borrowed, compiler
from tools.deploy.drive import checksums, form
from tools.deploy.drive.contents import files_for

pytestmark = pytest.mark.skipif(not borrowed.program(), reason="PyPI has no mpy-cross for here")


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    return runner(monkeypatch, capsys, tmp_path, flags=())


def sources(drive):
    return {path for path in tree(drive) if path.endswith(".py")}


@pytest.mark.parametrize("version", ["9.0.0", "10.3.1"])
def test_a_drive_is_compiled_by_default(deploy, tmp_path, version):
    drive = make_drive(tmp_path / "d", version=version)
    assert "warning" not in deploy(drive).err
    assert sources(drive) == {"code.py", "boards/built.py"}
    assert tree(drive)["mathmaze_core/grid.mpy"].startswith(b"C\x06\x00\x1f")


def test_only_the_first_byte_differs_for_micropython():
    files = {"lib/a/b.py": b"X = 1\n", "art.bin": b"C"}
    ours, theirs = compiler.compiled(files), compiler.compiled(files, compiler.MICROPYTHON)
    assert theirs == {"lib/a/b.mpy": b"M" + ours["lib/a/b.mpy"][1:], "art.bin": b"C"}
    assert b"a.b\0" in ours["lib/a/b.mpy"] and b".py" not in ours["lib/a/b.mpy"]


@pytest.mark.parametrize(
    "source, words",
    [
        ("async def f(): pass", "uses async"),
        ("class A:\n @micropython.native\n def f(self): pass", "uses @micropython.native"),
        ("@micropython.viper\ndef f(): pass", "uses @micropython.viper"),
        ("match 1:\n case 1: pass", "failed on boards/mine.py: SyntaxError"),
    ],
)
def test_what_it_cannot_compile_rightly_is_refused(source, words):
    with pytest.raises(UserError, match=words):
        compiler.compiled({"boards/mine.py": source.encode()})


def test_newer_firmware_gets_source_beside_a_compiled_drive(deploy, tmp_path):
    known, newer = make_drive(tmp_path / "a"), make_drive(tmp_path / "b", version="11.0.0")
    ran = deploy(known, newer)
    assert ran.status == 0 and f"{newer}: CircuitPython 11 may not read our .mpy files" in ran.err
    assert list(known.rglob("*.mpy")) and not list(newer.rglob("*.mpy"))


def test_source_is_built_in_modules_that_a_device_can_compile(monkeypatch):
    handheld = named("pybadge")
    source = checksums.added(files_for(handheld, as_source=True))
    assert source != checksums.added(files_for(handheld))
    assert form.Form(source=True).drive(handheld)[0] == form.Form().drive(handheld, 11)[0] == source
    monkeypatch.setattr(compiler, "installed", lambda: None)
    assert form.Form().drive(handheld)[0] == source


def test_with_no_compiler_it_says_so_and_writes_source(deploy, tmp_path, monkeypatch):
    monkeypatch.setattr(borrowed, "program", lambda: str(tmp_path / "gone"))
    monkeypatch.setattr(compiler, "installed", compiler.installed.__wrapped__)
    drive = make_drive(tmp_path / "d")
    ran = deploy(drive)
    assert ran.status == 0 and "no mpy-cross that runs, so the game is written as source" in ran.err
    assert "mathmaze_core/grid.py" in sources(drive)
    assert "warning" not in deploy(drive, "--source").err


@pytest.mark.skipif(os.name == "nt", reason="Windows has no run bit")
def test_a_compiler_that_cannot_be_given_its_run_bit_is_copied(tmp_path, monkeypatch):
    found, chmod = tmp_path / "mpy-cross", os.chmod
    found.write_bytes(b"program")
    monkeypatch.setattr(borrowed.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(type(found), "chmod", lambda path, mode: path == found or chmod(path, mode))
    copy = borrowed._runnable(found)
    assert copy != found and os.access(copy, os.X_OK) and copy.read_bytes() == b"program"


def test_a_drive_of_source_with_other_modules_updates_to_a_fresh_one(deploy, tmp_path, monkeypatch):

    old = {"code.py": b"1", "mathmaze_core/grid.py": b"2", "mathmaze_core/gone/away.py": b"3"}
    used, fresh = make_drive(tmp_path / "a"), make_drive(tmp_path / "b")
    with monkeypatch.context() as patch:
        patch.setattr(form, "files_for", lambda *_, **__: old)
        deploy(used, "--source")
    deploy(used, fresh)
    assert tree(used).keys() == tree(fresh).keys()
    assert not (used / "mathmaze_core/gone").exists()

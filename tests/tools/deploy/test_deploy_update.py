"""Updates, copies cut short, and a list of files that cannot be trusted."""

import itertools
import os
from pathlib import Path

import pytest

from classroom.files.errors import UserError
from classroom.saves.save_file import PATH as SAVE
from classroom.saves.save_file import blank
from tests.tools.deploy.test_deploy import HELLO, fill, tree
from tools.deploy.drive import disk
from tools.deploy.drive.install import install
from tools.deploy.planner import manifest, space
from tools.deploy.planner.plan import DRAFT
from tools.deploy.planner.plan import plan as whole_plan
from tools.deploy.planner.steps import Keep, Remove, Write

FIRST = {"code.py": b"one", "lib/ui/a.py": b"a1", "lib/ui/old/gone.py": b"g", "boards/b.py": b"b"}
SECOND = {"code.py": b"two", "lib/ui/a.mpy": b"a2", "lib/new/n.mpy": b"n", "boards/b.py": b"B"}
THIRD = {"code.py": b"three", "lib/ui/a.py": b"a3", "boards/b.py": b"3"}
THEIRS = {"notes.txt": b"mine", "lib/ui/mine.py": b"also mine"}


class CablePulled(BaseException):
    """No OSError, so nothing is tidied up after it."""


def plan(root, files, settings=None):
    return whole_plan(root, files, {"settings.toml": settings} if settings else {}, blank(508))


def update(root, files, settings=None):
    install(root, plan(root, files, settings))


def rest(root):
    files = tree(root)
    assert files.pop(SAVE) == blank(508)
    return {path: data for path, data in files.items() if path != manifest.NAME}


def cut_update(root, files, cut, monkeypatch):
    """Stops at the `cut`th call that changes the drive. False if there are not so many."""
    calls = itertools.count()

    def cutting(real):
        def call(*arguments, **named):
            if next(calls) != cut:
                return real(*arguments, **named)
            if (root / DRAFT).exists():
                os.truncate(root / DRAFT, 1)
            raise CablePulled

        return call

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink", "mkdir", "rmdir"):
            patch.setattr(Path, name, cutting(getattr(Path, name)))
        patch.setattr(disk, "flush", cutting(lambda _: None))
        try:
            update(root, files, b"A = 2\n")
        except CablePulled:
            return True
    return False


@pytest.mark.parametrize("before", [None, FIRST], ids=["first copy", "update"])
@pytest.mark.parametrize("after", [SECOND, THIRD], ids=["same again", "another version"])
def test_a_copy_cut_at_any_write_is_mended(tmp_path, monkeypatch, before, after):
    monkeypatch.setattr(disk, "flush", lambda _: None)
    for cut in itertools.count():
        root = fill(tmp_path / str(cut), {"code.py": HELLO, "settings.toml": b"A = 1\n", **THEIRS})
        if before:
            update(root, before)
        if not cut_update(root, SECOND, cut, monkeypatch):
            break
        left = tree(root)
        assert left["settings.toml"] in (b"A = 1\n", b"A = 2\n")
        assert left.get("code.py") != b"two" or SECOND.items() <= left.items()

        update(root, after, b"A = 2\n")
        now = rest(root)
        kept = [now.pop(path) for path in list(now) if path.startswith("mathmaze_backup_")]
        assert (now, kept) == ({**after, **THEIRS, "settings.toml": b"A = 2\n"}, [HELLO])
        assert not (root / "lib/ui/old").exists()
        assert plan(root, after, b"A = 2\n") == []
    # Each of six files is flushed and renamed. Windows has no flush of a folder to cut besides.
    assert cut > 12


def test_code_is_the_last_write(tmp_path):
    for files in FIRST, SECOND:
        steps = plan(tmp_path, files, files["code.py"])
        assert steps[-1] == Write("code.py", files["code.py"])
        install(tmp_path, steps)


def test_a_file_is_flushed_and_read_back_before_it_takes_its_name(tmp_path, monkeypatch):
    update(tmp_path, FIRST)
    before = tree(tmp_path)
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.write(descriptor, b"noise"))
    with pytest.raises(UserError, match="reads back different"):
        update(tmp_path, SECOND)
    assert tree(tmp_path) == before


def test_files_that_lost_their_ends_are_mended_without_a_backup(tmp_path):
    update(tmp_path, FIRST)
    update(fill(tmp_path, {"code.py": b"o", "lib/ui/a.py": b""}), FIRST)
    assert rest(tmp_path) == FIRST


def test_an_outdated_file_that_they_edited_is_theirs(tmp_path):
    update(tmp_path, FIRST)
    update(fill(tmp_path, {"lib/ui/old/gone.py": b"edited", "lib/ui/a.py": b"rival"}), SECOND)
    kept = {"lib/ui/old/gone.py": b"edited", "mathmaze_backup_1/lib/ui/a.py": b"rival"}
    assert rest(tmp_path) == {**SECOND, **kept}


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\xfe\0" * 99, b'{"files": 3}', b"x" * 300_000], ids=len
)
def test_a_damaged_list_is_mended(tmp_path, damage):
    update(tmp_path, FIRST)
    whole = tree(tmp_path)
    update(fill(tmp_path, {manifest.NAME: damage}), FIRST)
    assert tree(tmp_path) == whole


def test_the_list_reaches_nothing_outside_our_rooms(tmp_path):
    root = tmp_path / "drive"
    others = {"far.py": b"x", "drive/notes.txt": b"x", "drive/settings.toml": b"x"}
    fill(tmp_path, others)
    paths = ["../far.py", "lib/../../far.py", "lib/..\\..\\far.py", str(tmp_path / "far.py")]
    paths += ["notes.txt", "settings.toml", "lib/../notes.txt", "lib/", "lib/UI/A.PY"]
    fill(root, {manifest.NAME: manifest.written({manifest.entry(path, b"x") for path in paths})})
    assert [step for step in plan(root, FIRST) if not isinstance(step, Write)] == []
    update(root, FIRST)
    assert others.items() <= tree(tmp_path).items()


@pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")
def test_no_link_is_followed(tmp_path):
    far = fill(tmp_path / "far", {"x.py": b"x"})
    listed = manifest.written({manifest.entry("lib/link/x.py", b"x")})
    root = fill(tmp_path / "drive", {manifest.NAME: listed, "lib/y.py": b""})
    (root / "lib/link").symlink_to(far)
    update(root, FIRST)
    (root / "lib/new").symlink_to(far)
    with pytest.raises(UserError, match="lib/new is a link"):
        update(root, SECOND)
    assert tree(far) == {"x.py": b"x"}


def test_sidecars_of_macos_go_with_our_files_even_if_they_vanish(tmp_path, monkeypatch):
    update(tmp_path, FIRST)
    gone = ["lib/ui/._old", "lib/ui/old/._gone.py", "lib/ui/old/._orphan", "lib/._.mathmaze.part"]
    fill(tmp_path, dict.fromkeys([*gone, "._notes.txt"], b"\0\5\26\7"))
    listdir = os.listdir
    with monkeypatch.context() as patch:
        patch.setattr(os, "listdir", lambda folder: [*listdir(folder), "._vanished"])
        update(tmp_path, SECOND)
    assert rest(tmp_path) == {**SECOND, "._notes.txt": b"\0\5\26\7"}
    assert not (tmp_path / "lib/ui/old").exists()


def test_room_is_counted_at_the_fullest_moment(tmp_path):
    fill(tmp_path, {"a": bytes(1024), "b": bytes(1024)})
    a, b = Write("a", bytes(1025)), Write("b", bytes(1024))
    assert space.needed(tmp_path, [a, b], 512) == 3 * 512
    assert space.needed(tmp_path, [Remove("b"), a], 512) == 512
    assert space.needed(tmp_path, [Keep("a", "backup"), a, b], 512) == (3 + 2 + 1) * 512

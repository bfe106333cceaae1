"""The save file is laid once, first and in one piece, and no update replaces or moves it."""

import pytest

from classroom.saves.save_file import PATH, blank
from simulator.hosting.handhelds import named
from tests.emulator.bootloader import drag
from tests.tools.deploy.test_deploy import fill, make_drive, runner, small_game, tree
from tests.tools.deploy.test_flash import firmware, flashed, needs_mtools, unpacked
from tools.cli.main import main
from tools.deploy.drive import disk, form
from tools.deploy.drive.install import install
from tools.deploy.flash.firmware import Firmware
from tools.deploy.flash.joined import join
from tools.deploy.planner import fresh, space
from tools.deploy.planner.make_room import blank_save
from tools.deploy.planner.order import Order
from tools.deploy.planner.steps import Lay, Remove
from tools.deploy.planner.update import prepare

BLANK = blank(1024)
PLAYED = BLANK[:8192] + b"\x5a" * (len(BLANK) - 12288) + BLANK[-4096:]


def order_of(files):
    return Order(lambda handheld, _: (small_game(handheld) | files, []))


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    return runner(monkeypatch, capsys, tmp_path)


def test_it_comes_before_any_write_or_removal_and_takes_no_draft(tmp_path, monkeypatch):
    drive = make_drive(tmp_path, files={"._code.py": b"twin", "code.py": b"mine"})
    steps = prepare(drive, order_of({})).steps
    assert steps[0] == Lay(PATH, BLANK) and [step.path for step in steps].count(PATH) == 1
    monkeypatch.setattr(disk, "move", lambda *_: pytest.fail("it was renamed"))
    install(drive, steps[:1])
    assert tree(drive)[PATH] == BLANK


def test_on_a_full_drive_what_is_outdated_makes_room_for_it(tmp_path):
    drive = make_drive(tmp_path)
    install(drive, prepare(drive, order_of({"lib/old.bin": bytes(200_000)})).steps)
    (drive / PATH).unlink()
    fill(drive, {"film": bytes(space.free(drive, 1024)[0])})
    steps = prepare(drive, order_of({})).steps
    assert steps[:2] == [Remove("lib/old.bin"), Lay(PATH, BLANK)]


@pytest.mark.parametrize("held", [PLAYED, b"Math Maze save file 2\r\nlater"], ids=["ours", "later"])
def test_no_update_touches_it(deploy, tmp_path, monkeypatch, held):
    drive = make_drive(tmp_path / "d", files={PATH: held})
    before = (drive / PATH).stat()
    assert deploy(drive).status == 0
    monkeypatch.setattr(form, "files_for", lambda *_, **__: {"code.py": b"2", "lib/new.py": b""})
    assert deploy(drive, "--board", "pico_diy").status == 0
    assert main(["build", "--board", "pybadge", "--source", "--out", str(drive)]) == 0
    after = (drive / PATH).stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert tree(drive)[PATH] == held


@pytest.mark.parametrize(
    "held, kept",
    [(BLANK[:5000], False), (PLAYED[:20_000], True), (b"mine", True)],
    ids=["blank", "played", "theirs"],
)
def test_one_that_is_cut_short_is_laid_again_and_nothing_is_lost(deploy, tmp_path, held, kept):
    drive = make_drive(tmp_path / "d", files={PATH: held})
    deploy(drive)
    saves = {path: data for path, data in tree(drive).items() if path.endswith(PATH)}
    assert saves == {PATH: BLANK} | ({f"mathmaze_backup_1/{PATH}": held} if kept else {})


def test_a_game_that_leaves_it_no_room_on_an_empty_drive_goes_without_and_says_so(tmp_path):
    order = order_of({"lib/large.py": bytes(440 * 1024)})
    update = prepare(make_drive(tmp_path, "pajenicko_picopad"), order)
    picopad = Firmware("cp.uf2", firmware(board_id="pajenicko_picopad", drive=0x181000))
    assert PATH not in [step.path for step in update.steps]
    assert "no room for its save file" in update.warnings[0] == join(picopad, order).warnings[0]


def test_a_fresh_drive_has_it_first_and_code_last():
    files = fresh.drive(order_of({}), named("picopad"))[0]
    assert ([*files][0], [*files][-1], files[PATH]) == (PATH, "code.py", blank(508))


@needs_mtools
def test_another_release_dragged_on_as_a_uf2_keeps_it_where_it_is(tmp_path):
    first, second = (
        join(Firmware("cp.uf2", firmware()), order_of(files)).data
        for files in ({}, {"a/b.py": bytes(9000), "lib/more.bin": bytes(50_000)})
    )
    flash = bytearray(flashed(first))
    at = flash.index(BLANK[:512])
    flash[at : at + len(PLAYED)] = PLAYED
    assert drag(second, flash)
    now = tree(unpacked(bytes(flash[0x100000:]), tmp_path))
    assert now[PATH] == flash[at : at + len(PLAYED)] == PLAYED
    assert now["lib/more.bin"] == bytes(50_000)


def test_even_as_source_the_smallest_drive_has_room_for_it():
    game = form.Form(source=True).drive(named("picopad"))[0]
    assert blank_save(game, 508) == (blank(508), [])

"""One file to flash, from a made-up firmware. tests/emulator boots it with the real one."""

import errno
import shutil
import struct
import subprocess

import pytest

from classroom.files.errors import UserError
from classroom.saves.save_file import PATH as SAVE
from classroom.saves.save_file import blank
from simulator.hosting.handhelds import named
from tests.emulator.bootloader import FLASH_START, drag
from tests.tools.deploy.test_deploy import (
    PICO,
    fill,
    make_drive,
    runner,
    small_game,
    tree,
    use_small_game,
)
from tools.cli.main import main
from tools.deploy.drive import disk
from tools.deploy.flash import uf2
from tools.deploy.flash.volume import volume
from tools.deploy.planner import manifest, space

needs_mtools = pytest.mark.skipif(not shutil.which("mcopy"), reason="needs mtools")
RP2 = b"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
PAGES = 35  # not a multiple of 16


def image(board_id=PICO, version="10.0.0", drive=0x100000):
    said = f"Adafruit CircuitPython {version} on 2025-10-01; A with b\0BOARD={board_id}\0"
    info = struct.pack("<H2sII", 7, b"CP", FLASH_START + 0x1234, drive)
    return (said.encode() + info).ljust(PAGES * 256, b"\x5a")


def blocks(parts, family=uf2.RP2040):
    """A UF2 as firmware comes: with no padding."""
    pages = [
        (start + at, data[at : at + 256])
        for start, data in parts.items()
        for at in range(0, len(data), 256)
    ]
    head, end = (0x0A324655, 0x9E5D5157, 0x2000), 0x0AB16F30
    return b"".join(
        struct.pack("<8I476sI", *head, at, 256, number, len(pages), family, page, end)
        for number, (at, page) in enumerate(pages)
    )


def firmware(family=uf2.RP2040, **facts):
    return blocks({FLASH_START: image(**facts)}, family)


@pytest.fixture
def build(monkeypatch, capsys, tmp_path):
    use_small_game(monkeypatch)

    def run(board, data, *flags, out="game.uf2"):
        fill(tmp_path, {"cp.uf2": data})
        flags = ["--firmware", tmp_path / "cp.uf2", "--out", tmp_path / out, "--source", *flags]
        return main(["build", "--board", board, *map(str, flags)]), *capsys.readouterr()

    return run


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    use_small_game(monkeypatch)
    fill(tmp_path, {"cp.uf2": firmware()})
    run = runner(monkeypatch, capsys, tmp_path)
    return lambda *flags: run("--firmware", tmp_path / "cp.uf2", *flags)


def flashed(data, size=2 << 20):
    """A board that was in use: nothing in it is erased."""
    flash = bytearray(b"\x0f" * size)
    assert drag(data, flash)
    return bytes(flash)


def unpacked(drive, folder):
    fill(folder, {"drive.img": drive})
    (folder / "files").mkdir()
    subprocess.run(["mcopy", "-s", "-i", "drive.img", "::", "files"], cwd=folder, check=True)
    return folder / "files"


@needs_mtools
@pytest.mark.parametrize(
    "board, board_id, drive, mb",
    [
        ("pico_lcd", PICO, 0x100000, 2),
        ("pico_diy", f"{PICO}_w", 0x181000, 2),
        ("picopad", "pajenicko_picopad", 0x181000, 2),
        ("picosystem", "pimoroni_picosystem", 0x100000, 16),
    ],
)
def test_it_holds_the_firmware_and_the_drive_and_keeps_nvm(
    build, tmp_path, board, board_id, drive, mb
):
    fill(tmp_path, {"class.toml": b"mathmaze_level = 3\nSECRET = 1"})
    settings = ("--settings", tmp_path / "class.toml")
    status, out, err = build(board, firmware(board_id=board_id, drive=drive), *settings)
    assert (
        (status, err) == (0, "") and "replaces the whole drive" in out and "keeps the save" in out
    )
    flash = flashed((tmp_path / "game.uf2").read_bytes(), mb << 20)
    assert flash.startswith(image(board_id, drive=drive))
    assert flash[drive - 4096 : drive] == b"\x0f" * 4096
    assert struct.unpack_from("<H", flash, drive + 19)[0] * 512 == len(flash) - drive
    files, game = unpacked(flash[drive:], tmp_path), small_game(named(board))
    held = {path: data for path, data in tree(files).items() if data and path != manifest.NAME}
    assert len(held.pop(SAVE)) == len(blank(named(board).on(board_id).drive_kb))
    assert held == game | {"settings.toml": b"MATHMAZE_LEVEL = 3\n"}
    assert manifest.read(files) == {manifest.entry(*file) for file in game.items()}


def test_the_model_of_the_boot_rom_spoils_a_file_that_is_not_padded():
    parts = {FLASH_START: image(), FLASH_START + 0x100000: b"\xf1" * 8192}
    assert flashed(uf2.written(parts))[0x100000:0x102000] == b"\xf1" * 8192
    assert flashed(blocks(parts))[0x100000:0x102000] != b"\xf1" * 8192


@pytest.mark.parametrize("kb", [508, 1024, 15360])
def test_the_volume_has_the_room_that_deploy_counts_on(kb):
    cluster = space.cluster_size(kb)
    most = (space.capacity(kb) - 1) * cluster  # less one for .fseventsd
    assert kb * 1024 - cluster < len(volume({"a": bytes(most)}, kb)) <= kb * 1024
    with pytest.raises(UserError, match="does not fit"):
        volume({"a": bytes(most + 1)}, kb)


@pytest.mark.parametrize(
    "board, data, words",
    [
        ("picopad", firmware(), f"is for {PICO}, not for picopad"),
        ("pybadge", firmware(), f"is for {PICO}, not for pybadge; one file to flash works only on"),
        ("pico2_lcd", firmware(), "not for pico2_lcd; one file to flash has not been tried"),
        (f"{PICO}_w", firmware(), f"is for {PICO}, not for {PICO}_w"),
        ("pico_lcd", firmware(board_id="adafruit_qtpy_rp2040"), "is for adafruit_qtpy_rp2040"),
        ("pybadge", firmware(0x55114460, board_id="pybadge"), "works only on an RP2040"),
        ("pico2_lcd", firmware(0xE48BFF59, board_id=f"{PICO}2"), "not been tried on an RP2350"),
        ("pico_lcd", firmware(version="8.2.10"), "8.2.10 is too old"),
        ("pico_lcd", firmware(drive=0x140000), "keeps its drive in another place"),
        ("pico_lcd", firmware()[:-512], "cut short or damaged"),
        ("pico_lcd", firmware()[:-100], "cut short or damaged"),
        ("pico_lcd", firmware()[:-1] + b"!", "cut short or damaged"),
        ("pico_lcd", b"<!DOCTYPE html>", "not a UF2 file"),
        ("pico_lcd", b"", "not a UF2 file"),
        ("pico_lcd", blocks({FLASH_START: b"MicroPython"}), "it is not CircuitPython"),
        ("pico_lcd", blocks({0x20000000: image()}), "it is not CircuitPython"),
        ("pico_lcd", blocks({FLASH_START: image(), 0x100FF000: b"x"}), "holds a drive or saves"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_the_wrong_firmware_is_refused(build, tmp_path, board, data, words):
    status, out, err = build(board, data)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err and not (tmp_path / "game.uf2").exists()


def test_the_firmware_is_never_written_over(build, tmp_path):
    assert "is the firmware itself" in build("pico_lcd", firmware(), out="cp.uf2")[2]
    assert (tmp_path / "cp.uf2").read_bytes() == firmware()


def test_firmware_is_warned_of_as_in_deploy(build):
    data = firmware(board_id="pajenicko_picopad", version="9.1.4", drive=0x181000)
    assert "install 9.2.5 or later" in build("picopad", data)[2]


def test_a_uf2_needs_firmware(tmp_path, capsys):
    assert main(["build", "--board", "pico_lcd", "--out", str(tmp_path / "game.uf2")]) == 2
    assert "needs --firmware" in capsys.readouterr().err and not tree(tmp_path)


def test_every_waiting_board_is_flashed_and_no_other(deploy, build, tmp_path):
    waiting = [fill(tmp_path / name, {"INFO_UF2.TXT": RP2}) for name in "ab"]
    other = fill(tmp_path / "c", {"INFO_UF2.TXT": b"Board-ID: RP2350\n"})
    running = make_drive(tmp_path / "d")
    ran = deploy("--all", "--board", "pico_diy")
    build("pico_diy", firmware())
    for drive in waiting:
        assert f"{drive}: pico_diy, CircuitPython 10.0.0: flashed, which replaces" in ran.out
        assert tree(drive)["mathmaze.uf2"] == (tmp_path / "game.uf2").read_bytes()
    assert ran.status == 2 and f"{other}: FAILED: its bootloader is RP2350" in ran.out
    assert f"left alone: {running}" in ran.err
    assert len(tree(other)) == len(tree(running)) == 1


def test_a_board_that_is_not_waiting_is_told_how_to(deploy, tmp_path):
    for ran in deploy("--all"), deploy(make_drive(tmp_path / "d")):
        assert ran.status == 2 and "hold BOOTSEL" in ran.err


def test_plain_deploy_points_a_waiting_board_to_firmware(monkeypatch, capsys, tmp_path):
    fill(tmp_path / "a", {"INFO_UF2.TXT": RP2})
    ran = runner(monkeypatch, capsys, tmp_path)()
    assert ran.status == 2 and "in a bootloader: give --firmware" in ran.err


@pytest.mark.parametrize("whole, gone, status", [(1, 1, 0), (1, 0, 2), (0, 1, 2)])
def test_a_drive_may_vanish_only_at_the_end(deploy, tmp_path, monkeypatch, whole, gone, status):
    drive = fill(tmp_path / "a", {"INFO_UF2.TXT": RP2})

    def flush(_):
        if not whole or drag((drive / "mathmaze.uf2").read_bytes(), bytearray(2 << 20)):
            if gone:
                (drive / "INFO_UF2.TXT").unlink()
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(disk, "flush", flush)
    assert deploy().status == status

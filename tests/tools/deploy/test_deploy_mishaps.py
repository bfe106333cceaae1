"""`mathmaze deploy` meets closed pipes, Ctrl-C, a Mac, and whichever board and firmware came."""

import _thread
import signal
import threading

import pytest

from classroom.saves.save_file import PATH as SAVE
from classroom.saves.save_file import blank
from tests.tools.cli.test_failures import unread
from tests.tools.deploy.test_deploy import (
    PICO,
    assert_refused,
    fill,
    make_drive,
    runner,
    small_game,
    tree,
    use_small_game,
)
from tools.cli.main import main
from tools.deploy.drive import disk, form
from tools.deploy.planner import manifest, space

TWIN = bytes(4096)


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    return runner(monkeypatch, capsys, tmp_path)


def test_a_closed_pipe_costs_no_file_and_hides_no_failure(tmp_path):
    drive = make_drive(tmp_path / "d")
    assert unread("deploy", drive, tmp_path / "gone") == 2
    assert {path for path, _ in manifest.read(drive)} | {
        "boot_out.txt",
        manifest.NAME,
        SAVE,
    } == set(tree(drive))
    assert b"import boards" in tree(drive)["code.py"]


@pytest.fixture
def heeding_control_c():
    """A job that a shell has put in the background ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("heeding_control_c")
def test_control_c_waits_for_no_drive_and_names_the_one_half_written(deploy, tmp_path, monkeypatch):
    whole, half = make_drive(tmp_path / "a"), make_drive(tmp_path / "b")
    deploy(whole)
    hung, put, threads = threading.Event(), disk.put, []

    def control_c(root, path, data):
        put(root, path, data)
        threads.append(threading.current_thread())
        _thread.interrupt_main()
        hung.wait(60)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "put", control_c)
        ran = deploy(whole, half)
    assert threads[0].is_alive() and threads[0].daemon
    hung.set()
    threads[0].join()
    assert len(threads) == 1
    assert ran.status == 130 and "code.py" not in tree(half)
    assert f"{half} is half written" in ran.err and str(whole) not in ran.err
    assert deploy(half).status == 0 and tree(half) == tree(whole)


def test_the_game_is_built_once_and_where_control_c_reaches_it(deploy, tmp_path, monkeypatch):
    builders = []

    def game(handheld, **_):
        builders.append(threading.current_thread())
        return small_game(handheld)

    monkeypatch.setattr(form, "files_for", game)
    deploy(make_drive(tmp_path / "a"), make_drive(tmp_path / "b"))
    assert builders == [threading.main_thread()]


def test_control_c_in_build_says_so_too(tmp_path, monkeypatch, capsys):
    def control_c(*_):
        raise KeyboardInterrupt

    use_small_game(monkeypatch)
    monkeypatch.setattr(disk, "put", control_c)
    assert main(["build", "--board", "pybadge", "--source", "--out", str(tmp_path)]) == 130
    assert f"{tmp_path} is half written" in capsys.readouterr().err


@pytest.mark.parametrize("board", [[], ["--board", "pico_diy"]], ids=["lcd", "diy"])
@pytest.mark.parametrize(
    "board_id, kb", [(PICO, 1024), (f"{PICO}_w", 508), (f"{PICO}2", 3072), (f"{PICO}2_w", 2556)]
)
def test_each_pico_has_its_own_drive_size(deploy, tmp_path, board, board_id, kb):
    room = space.capacity(kb) * space.cluster_size(kb) - len(blank(kb))
    drive = make_drive(tmp_path / "d", board_id, files={"film": bytes(room - 4096)})
    assert_refused(deploy, drive, "too full", *board)
    assert deploy(fill(drive, {"film": bytes(room - 32768)}), *board).status == 0


def test_build_counts_against_the_drive_of_the_pico_that_is_named(tmp_path, monkeypatch, capsys):
    use_small_game(monkeypatch)
    main(["build", "--board", f"{PICO}_w", "--source", "--out", str(tmp_path)])
    assert "of the 508 KB drive" in capsys.readouterr().out


@pytest.mark.parametrize(
    "board_id, words, warned, quiet",
    [
        ("pybadge", "timing fault", "9.2.5 9.2.10 10.0.0-beta.2 10.0.1", "9.2.4 10.0.2 10.1.0"),
        ("edgebadge", "timing fault", "10.0.0", "9.1.4"),
        ("pygamer", "timing fault", "10.0.0", "10.0.3"),
        ("pajenicko_picopad", "little memory", "9.0.0 9.2.4", "9.2.5 9.2.10 10.0.0"),
        (f"{PICO}_w", "little memory", "9.2.4", "9.2.5"),
        (f"{PICO}2_w", "", "", "9.2.4"),
        (PICO, "", "", "9.0.0 9.2.4 10.0.0"),
    ],
)
def test_firmware_is_warned_of_where_it_is_at_fault(
    deploy, tmp_path, board_id, words, warned, quiet
):
    for version in warned.split():
        ran = deploy(make_drive(tmp_path / "d", board_id, version))
        assert ran.status == 0 and words in ran.err and "; install " in ran.err
    for version in quiet.split():
        assert "warning" not in deploy(make_drive(tmp_path / "d", board_id, version)).err


@pytest.mark.parametrize("version, warned", [("9.0.5", True), ("9.1.0", False)])
def test_a_screen_with_no_cs_pin_needs_9_1(deploy, tmp_path, version, warned):
    drive = make_drive(tmp_path / "d", PICO, version, {"settings.toml": b"MATHMAZE_PIN_CS = none"})
    assert ("install 9.1.0" in deploy(drive, "--board", "pico_diy").err) == warned


def test_our_twins_go_and_theirs_stay(deploy, tmp_path):
    drive = make_drive(tmp_path / "d")
    deploy(drive)
    clean = tree(drive)
    ours = ["._code.py", "._boards", "boards/._built.py", "lib/mathmaze_ui/._art"]
    theirs = {"._film": TWIN, "lib/._theirs.py": TWIN}
    assert "tidied up" in deploy(fill(drive, dict.fromkeys(ours, TWIN) | theirs)).out
    assert tree(drive) == clean | theirs


@pytest.mark.parametrize("listed", [True, False])
def test_a_copy_by_hand_that_a_mac_overfilled_is_finished(deploy, tmp_path, monkeypatch, listed):
    game = {f"lib/mathmaze_ui/{n % 9}/{n}.bin": bytes([n]) * 3000 for n in range(100)}
    monkeypatch.setattr(form, "files_for", lambda *_, **__: game | {"code.py": b"1"})
    clean, drive = (make_drive(tmp_path / name, "pajenicko_picopad") for name in "cd")
    deploy(clean)
    fill(drive, {manifest.NAME: tree(clean)[manifest.NAME]} if listed else {})
    for path, data in game.items():
        if space.free(drive, 508)[0]:
            fill(drive, {path: data, "/._".join(path.rsplit("/", 1)): TWIN})
    assert not space.free(drive, 508)[0]
    assert deploy(drive).status == 0 and tree(drive) == tree(clean)


def test_drafts_stay_out_of_the_root(deploy, tmp_path, monkeypatch):
    drive = make_drive(tmp_path / "d", files={"lib/.mathmaze.part": b"left by a pulled cable"})
    drafts, move = [], disk.move
    monkeypatch.setattr(disk, "move", lambda *how: (drafts.append(how[1]), move(*how)))
    assert "removed" not in deploy(drive).out
    assert len(drafts) == 7 and all("/" in draft for draft in drafts)
    assert not [path for path in tree(drive) if path.endswith(".part")]


def test_a_large_file_is_replaced_where_there_is_no_room_for_two(deploy, tmp_path, monkeypatch):
    drive = make_drive(tmp_path / "d", "pajenicko_picopad")
    for kb, filler, status in [(300, b"a", 0), (400, b"b", 0), (430, b"c", 2)]:
        game = {"code.py": b"1", "lib/art.bin": filler * kb * 1024}
        monkeypatch.setattr(form, "files_for", lambda *_, game=game, **__: game)
        ran = deploy(drive)
        assert ran.status == status and "removed" not in ran.out
    assert tree(drive)["lib/art.bin"] == b"b" * 400 * 1024

from binascii import crc32
from pathlib import Path

import pytest

from mathmaze_ui.board import Board
from mathmaze_ui.saving.store import Store
from simulator.desktop.nvm import FileNvm
from simulator.desktop.playtest import Playtest
from tests.running import TOP


def state(name, sections):
    Store(Board(None, ((0,), (1,)), FileNvm(Path(name)), True)).keep(sections)
    return name


def test_what_children_play_reaches_the_report(report):
    for folder, pupils, total in (("one", (7, 12), 1), ("two", (12, 7), 2), ("one", (7, 12), 3)):
        flags = {"pupils": pupils}
        play = Playtest(start="play", nvm=FileNvm(Path(folder)), flags=flags, language="en", code=7)
        play.answer(pupils.index(7) + 1, right=False)
        play.answer(pupils.index(12) + 1)
        play.wait(100)
        seen = report(folder, "--json").pupils
        assert (seen[7]["answers"], seen[7]["slips"]["sign"]) == (total, total)
        assert (seen[12]["answers"], seen[12]["right"], seen[12]["level"]) == (total, total, 2)


def test_a_lost_memory_takes_nothing_away(report, handheld):
    assert report(state("one", handheld({3: 4}).sections), "--json").answers == {3: 4}
    Path("one/nvm.bin").write_bytes(b"\x55" * 100)
    assert report("one", "--json").answers == {3: 4}
    Path("one/nvm.bin").unlink()
    assert report("one", "--json").answers == {3: 4}
    assert report(state("one", handheld({3: 1}).sections), "--json").answers == {3: 5}


def test_a_state_folder_is_never_written(report):
    """The Store upgrades a save of release 1 as it opens it."""
    old = (TOP / "tests/fixtures/format_1_race.bin").read_bytes()
    Path("old").mkdir()
    Path("old/nvm.bin").write_bytes(old)
    assert report("old", "--json").out == "[]\n"
    assert {path.name: path.read_bytes() for path in Path("old").iterdir()} == {"nvm.bin": old}


NEWER = b"\xa7MZ\x63\0\0"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("code.py", b"", "not a --state folder"),
        ("nvm.bin", NEWER + crc32(NEWER).to_bytes(4, "little"), "newer Math Maze"),
    ],
    ids=["a drive", "a newer save"],
)
def test_a_folder_that_cannot_be_read_is_named(report, name, data, cause):
    Path("odd").mkdir()
    Path("odd", name).write_bytes(data)
    assert cause in report("odd", status=2).err

from binascii import crc32
from pathlib import Path

import pytest

from mathmaze.sim.nvm import FileNvm
from mathmaze_ui.board import Board
from mathmaze_ui.store import Store

from ..tools import TOP


def state(name, sections):
    Store(Board(None, ((0,), (1,)), FileNvm(Path(name)), True)).keep(sections)
    return name


def answers(result):
    return {number: row["answers"] for number, row in result.pupils.items()}


def test_a_lost_memory_takes_nothing_away(report, handheld):
    assert answers(report(state("one", handheld({3: 4}).sections), "--json")) == {3: 4}
    Path("one/nvm.bin").write_bytes(b"\x55" * 100)
    assert answers(report("one", "--json")) == {3: 4}
    Path("one/nvm.bin").unlink()
    assert answers(report("one", "--json")) == {3: 4}
    assert answers(report(state("one", handheld({3: 1}).sections), "--json")) == {3: 5}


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

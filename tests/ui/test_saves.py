import random
from binascii import crc32

import pytest

from mathmaze.sim.desktop import PowerOff
from mathmaze.sim.playtest import Playtest
from mathmaze_core.maze.dice import Dice
from mathmaze_core.play.modes import MODES
from mathmaze_core.saves.restore import Saved
from mathmaze_core.saves.restore_game import restore_game
from mathmaze_core.saves.save import pack, pack_game
from mathmaze_ui.board import Board
from mathmaze_ui.store import AREA, Store

from ..soak.child import next_key
from ..soak.flash import Flash
from ..tools import TOP

FIXTURES = TOP / "tests" / "fixtures"


def store(flash):
    return Store(Board(None, ((0,), (1,)), flash, flash.chip == "rp2040"))


def resumed(nvm):
    play = Playtest(start="resume", nvm=nvm)
    play.until("search", "title")
    return play


@pytest.mark.parametrize("version", ["full", "free"])
@pytest.mark.parametrize("mode", MODES)
def test_every_search_comes_back_after_a_cut_and_nothing_is_written_during_one(mode, version):
    play = Playtest(start="play", nvm=Flash(), mode=mode, version=version, win=3, reshuffle=2)
    dice, last = Dice(4), ""
    while play.phase != "over":
        assert play.board.now < 600_000
        phase, writes = play.phase, play.nvm.writes
        if phase == "search" != last:
            assert resumed(Flash(data=bytes(play.nvm.bytes))).state() == play.state()
        key = next_key(play.app, dice)
        if phase == "trace" and not sum(play.game.mistakes) and play.game.round == 3:
            key = 2 if play.game.trace.way_out is None else 4 + play.game.answering
        play.run(play.hands.wait(100) if key is None else play.hands.press((key,)))
        assert play.nvm.writes == writes or play.phase in ("right", "wrong")
        last = phase
    assert play.nvm.writes == 1 + sum(play.game.scores) + sum(play.game.mistakes)
    assert resumed(play.nvm).phase == "title"


def test_the_title_offers_to_go_on():
    play = Playtest(start="play", language="en")
    play.answer(2)
    again = Playtest(nvm=play.nvm, language="en")
    again.press("p1")
    assert (again.state()["scores"], again.state()["round"]) == ([0, 1], 2)


def cut_at_every_byte(chip, earlier_saves):
    """What is read back after each cut of one more save."""
    flash = Flash(chip)
    for number in range(earlier_saves):
        store(flash).keep(bytes([number]) * 90)
    found = []
    for cut in range(20000):
        copy = Flash(chip, bytes(flash.bytes))
        copy.cut_after = cut
        try:
            store(copy).keep(b"new" * 30)
            return [*found, store(copy).latest]
        except PowerOff:
            found.append(store(copy).latest)
        store(copy).keep(b"next")
        assert store(copy).latest == b"next"
    raise AssertionError("the write never ended")


def test_a_cut_while_appending_leaves_the_save_before():
    assert set(cut_at_every_byte("rp2040", 3)[:-1]) == {b"\2" * 90}


@pytest.mark.parametrize(("chip", "earlier"), [("rp2040", 10), ("samd51", 2)])
def test_a_cut_while_erasing_leaves_the_old_save_none_or_the_new_one(chip, earlier):
    found = list(dict.fromkeys(cut_at_every_byte(chip, earlier)))
    assert found == [bytes([earlier - 1]) * 90, b"", b"new" * 30]


def test_only_a_change_is_written_and_an_rp2040_seldom_erases():
    flash = Flash()
    kept = store(flash)
    for number in range(200):
        kept.keep(bytes([number // 2]) * 90)
    assert (flash.writes, flash.erases) == (100, 9)
    assert set(flash.bytes[AREA:]) == {0xFF}


def test_a_damaged_byte_never_gives_another_game():
    flash = Flash()
    store(flash).keep(b"the only save")
    for place in range(40):
        for bit in range(8):
            copy = Flash(data=bytes(flash.bytes))
            copy.bytes[place] ^= 1 << bit
            assert store(copy).latest == (b"" if place < 23 else b"the only save")


@pytest.mark.parametrize(
    "data", [b"", b"\0" * 4096, b"\xa7MZ" * 1300, random.Random(1).randbytes(4096)], ids=range(4)
)
def test_foreign_bytes_give_a_fresh_start_and_saves_that_work(data):
    flash = Flash(data=data)
    assert resumed(flash).phase == "title"
    play = Playtest(start="play", nvm=flash, code=5)
    assert resumed(flash).state()["grid"] == play.state()["grid"]


def test_a_newer_format_is_not_misread_nor_is_the_save_before_it(capsys):
    flash = Playtest(start="play", nvm=Flash()).nvm
    record = bytes(flash.bytes).rstrip(b"\xff")
    newer = record[:3] + b"\2" + record[4:-4]
    log = record + newer + crc32(newer).to_bytes(4, "little")
    assert resumed(Flash(data=log)).phase == "title"
    assert "newer" in capsys.readouterr().err


def test_the_largest_save_fits():
    play = Playtest(start="play", version="free", players=4)
    play.game.spent_routes = [bytes([3, 0, 1] * 8)] * 84
    settings = play.app.settings
    for key in ("language", "mode", "version", "answer_seconds"):
        settings.chosen[key] = ("together", "together")
    save = pack(settings, True, None, pack_game(play.game))
    assert len(save) + 10 * 7 + 10 < AREA
    assert restore_game(Saved(save).packed_game, None).spent_routes == play.game.spent_routes


# Every later release must open these, so neither they nor the values may change.
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "race",
            {
                "mode": "race",
                "code": 54321,
                "level": 5,
                "language": "bg",
                "round": 3,
                "grid": [
                    [25, 11, 3, 1, 19],
                    [16, 21, 6, 18, 17],
                    [14, 10, 9, 22, 23],
                    [2, 4, 13, 12, 7],
                    [15, 24, 8, 5, 20],
                ],
                "target": 12,
                "card": "red",
                "scores": [1, 0, 1],
                "goals": [7, 7, 2],
                "error_card": 2,
                "chosen": {"language": ("bg", None), "win": (9, None)},
            },
        ),
        (
            "practice",
            {
                "mode": "practice",
                "level": 3,
                "round": 5,
                "target": 8,
                "card": "green",
                "scores": [4],
                "coach": (3, -1, (9, 1)),
            },
        ),
        ("free", {"version": "free", "turn": 2, "scores": [1, 0], "spent": [b"\x00\x03\x03"]}),
    ],
)
def test_saves_of_format_1(name, expected):
    play = resumed(Flash(data=(FIXTURES / f"format_1_{name}.bin").read_bytes()))
    state, memory = play.state(), play.app.memory
    found = state | {"spent": play.game.spent_routes, "chosen": memory.settings.chosen}
    found["coach"] = memory.coach and (memory.coach.level, memory.coach.streak, memory.coach.missed)
    assert {key: found[key] for key in expected} == expected

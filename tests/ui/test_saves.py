import random
from binascii import crc32

import pytest

from mathmaze_core.maze.dice import Dice
from mathmaze_core.saves.practice import coach_from
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.sections import GAME, PRACTICE
from mathmaze_core.saves.write_game import pack_game
from mathmaze_core.settings.table import TABLE
from mathmaze_ui.saving.store import Store
from simulator.desktop.playtest import Playtest

from ..running import ROUND_MODES, TOP
from ..soak.child import next_key
from ..soak.flash import Flash

FIXTURES = TOP / "tests" / "fixtures"


def resumed(nvm):
    play = Playtest(start="resume", nvm=nvm)
    play.until("search", "title")
    return play


@pytest.mark.parametrize("version", ["full", "free"])
@pytest.mark.parametrize("mode", ROUND_MODES)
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
        assert play.nvm.writes == writes or play.phase in ("right", "wrong", "over")
        last = phase
    # One to begin, one a verdict, and one once the winner has been shown.
    assert play.nvm.writes == 2 + sum(play.game.scores) + sum(play.game.mistakes)
    assert resumed(play.nvm).phase == "title"


def test_the_title_offers_to_go_on():
    play = Playtest(start="play", language="en")
    play.answer(2)
    again = Playtest(nvm=play.nvm, language="en")
    again.press("p1")
    assert (again.state()["scores"], again.state()["round"]) == ([0, 1], 2)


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
    newer = record[:3] + b"\4" + record[4:-4]
    log = record + newer + crc32(newer).to_bytes(4, "little")
    assert resumed(Flash(data=log)).phase == "title"
    assert "newer" in capsys.readouterr().err


def test_the_largest_game_fits_beside_40_pupils_and_every_choice(capsys):
    play = Playtest(start="play", version="free", players=4, nvm=Flash())
    play.game.spent_routes = [bytes([3, 0, 1] * 8)] * 84
    memory = play.app.scene.memory
    for row in TABLE:
        memory.settings.chosen[row[0]] = (
            ("together",) * 2 if row[0] in ("mode", "version") else (120, 120)
        )
    for round_ in range(5):
        memory.put_choices()
        memory.put(GAME, pack_game(play.game))
        for pupil in range(40):
            memory.put(64 + pupil, bytes([round_]) * 70)
        memory.write()
    again = Store(play.board)
    assert read_game(again.get(GAME)).spent_routes == play.game.spent_routes
    assert (again.get(103), capsys.readouterr().err) == (b"\4" * 70, "")


def test_a_section_from_a_later_release_outlives_a_whole_game():
    flash = Flash()
    Playtest(nvm=flash).machine.store.keep({200: b"later" * 700})
    play = Playtest(start="play", nvm=flash, win=9)
    for _ in range(9):
        play.answer(1)
    assert flash.erases > 0 and Store(play.board).get(200) == b"later" * 700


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
@pytest.mark.parametrize("format_", [1, 2])
def test_saves_of_every_format(format_, name, expected):
    play = resumed(Flash(data=(FIXTURES / f"format_{format_}_{name}.bin").read_bytes()))
    state, memory = play.state(), play.app.scene.memory
    found = state | {"spent": play.game.spent_routes, "chosen": memory.settings.chosen}
    coach = coach_from(memory.get(PRACTICE), play.game.rules.level)
    found["coach"] = (coach.level, coach.streak, coach.missed)
    assert {key: found[key] for key in expected} == expected

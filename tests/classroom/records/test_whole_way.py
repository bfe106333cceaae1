"""From a register to the report and back, by the commands and the game's own screens."""

from pathlib import Path

from classroom.classes.handing import handouts_of
from simulator.desktop.nvm import FileNvm
from simulator.desktop.playtest import Playtest


def play(folder, files, pupil, mode):
    handed, flags = handouts_of([Path(name) for name in files]), {"pupils": (pupil,)}
    nvm = FileNvm(Path(folder))
    return Playtest(start="play", nvm=nvm, flags=flags, classes=handed, language="en", mode=mode)


def test_answers_reach_the_right_class_and_a_level_reaches_another_handheld(report):
    for title, names in (("2a", "Anna\nBen"), ("2b", "Xavier\nYana")):
        Path("names").write_text(names)
        report(title, "--title", title, "--names", "names", command="class")
    for files, answers in ((["2a", "2b"], 3), (["2b", "2a"], 1)):
        game = play("shared", files, 2, "practice")
        game.press("down", "p1")  # the first class
        for _ in range(answers):
            game.answer(1)
        game.wait(100)
    for title, told in (("2a", ("Ben", 3, 3)), ("2b", ("Yana", 1, 2))):
        [row] = report("shared", "--class", title, "--json").pupils.values()
        assert (row["name"], row["answers"], row["level"]) == told
    assert [play(f"new{n}", ["2a"], n, "practice").state()["level"] for n in (1, 2)] == [2, 3]

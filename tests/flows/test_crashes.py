from importlib import import_module

import pytest

from mathmaze_ui.colours import LOOKS
from simulator.desktop import nvm, script
from simulator.desktop.desktop import PowerOff
from simulator.desktop.headless import Headless
from simulator.hosting import handhelds


class Failing(Headless):
    """Runs out of heap whenever player 2 calls."""

    def light(self, colour):
        if colour == LOOKS[1]:
            raise MemoryError("allocating 9 bytes")


class Sturdy(Failing):
    """Takes a crash as a device does."""

    def report(self, error):
        self.reported.append(error)


def play(lines, memory, kind=Sturdy):
    board = kind(handhelds.named("pybadge"), b"MATHMAZE_CODE = 7\nMATHMAZE_LANGUAGE = en", memory)
    board.reported = []
    board.follow(script.read(lines.split(";")))
    with pytest.raises(PowerOff):
        # Looked up now, since the built modules may be in the source's place.
        import_module("mathmaze_ui.main").run(board, "play")
    return board


MISS = "wait 3000;press p1;wait 25000;"
CRASH = "press p2;wait 4000;"


@pytest.mark.parametrize("memory", [nvm.blank, lambda: None], ids=["nvm", "no nvm"])
def test_a_crash_is_reported_and_the_game_is_back_within_seconds(capsys, memory):
    board = play(MISS + "state;" + CRASH + "state", memory())
    before, after = capsys.readouterr().out.splitlines()
    assert before == after and '"error_card": 1' in after
    assert [type(error) for error in board.reported] == [MemoryError]


def test_three_in_a_row_stop_until_a_calm_press(capsys):
    stopped = play(MISS + CRASH * 3 + "press p1;press p1;wait 600000", nvm.blank())
    expected = play("wait 1", None)
    import_module("mathmaze_ui.oops").draw(expected, "en", MemoryError("allocating 9 bytes"))
    assert len(stopped.reported) == 3 and stopped.picture() == expected.picture()
    play(MISS + CRASH * 3 + "wait 9000;press p1;wait 3000;state", nvm.blank())
    assert '"phase": "title"' in capsys.readouterr().out


def test_crashes_far_apart_never_stop_it(capsys):
    play(MISS + (CRASH + "wait 130000;") * 4 + "state", nvm.blank())
    assert '"phase": "search"' in capsys.readouterr().out


def test_in_the_simulator_a_crash_stays_loud():
    with pytest.raises(MemoryError):
        play(MISS + CRASH, nvm.blank(), Failing)

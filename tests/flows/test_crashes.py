import pytest

from mathmaze import handhelds
from mathmaze.sim import nvm, script
from mathmaze.sim.desktop import PowerOff
from mathmaze.sim.headless import Headless
from mathmaze_core.game import Game
from mathmaze_ui import main, oops


class Sturdy(Headless):
    """Takes a crash as a device does."""

    def report(self, error):
        self.reported.append(error)


def play(lines, memory, kind=Sturdy):
    board = kind(handhelds.named("pybadge"), b"MATHMAZE_CODE = 7\nMATHMAZE_LANGUAGE = en", memory)
    board.reported = []
    board.follow(script.read(lines.split(";")))
    with pytest.raises(PowerOff):
        main.run(board, "play")
    return board


@pytest.fixture
def failing_calls(monkeypatch):
    plain = Game.call

    def call(game, player, now):
        if player == 1:
            raise MemoryError("allocating 9 bytes")
        return plain(game, player, now)

    monkeypatch.setattr(Game, "call", call)


MISS = "wait 3000;press p1;wait 25000;"
CRASH = "press p2;wait 4000;"


@pytest.mark.parametrize("memory", [nvm.blank, lambda: None], ids=["nvm", "no nvm"])
def test_a_crash_is_reported_and_the_game_is_back_within_seconds(failing_calls, capsys, memory):
    board = play(MISS + "state;" + CRASH + "state", memory())
    before, after = capsys.readouterr().out.splitlines()
    assert before == after and '"error_card": 1' in after
    assert [type(error) for error in board.reported] == [MemoryError]


def test_three_in_a_row_stop_until_a_calm_press(failing_calls, capsys):
    stopped = play(MISS + CRASH * 3 + "press p1;press p1;wait 600000", nvm.blank())
    expected = play("wait 1", None)
    oops.draw(expected, "en", MemoryError("allocating 9 bytes"))
    assert len(stopped.reported) == 3 and stopped.picture() == expected.picture()
    play(MISS + CRASH * 3 + "wait 9000;press p1;wait 3000;state", nvm.blank())
    assert '"phase": "title"' in capsys.readouterr().out


def test_crashes_far_apart_never_stop_it(failing_calls, capsys):
    play(MISS + (CRASH + "wait 130000;") * 4 + "state", nvm.blank())
    assert '"phase": "search"' in capsys.readouterr().out


def test_in_the_simulator_a_crash_stays_loud(failing_calls):
    with pytest.raises(MemoryError):
        play(MISS + CRASH, nvm.blank(), Headless)

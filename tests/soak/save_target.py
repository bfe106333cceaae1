"""A save's readers, as a function of any bytes that raises only on a fault of ours."""

from binascii import crc32
from random import Random

from classroom.records.simulated import SimulatedHandheld
from mathmaze_core.journey.progress import PUZZLES, STAGES, Progress
from mathmaze_core.maze.dice import Dice
from mathmaze_core.play.actions import HINTED, KEEP
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import agreed
from mathmaze_core.pupils.ids import UNTITLED
from mathmaze_core.pupils.life import SEATS_TAG
from mathmaze_core.saves.practice import coach_from, pack_coach
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.sections import GAME, JOURNEY, PRACTICE
from mathmaze_core.saves.write_game import pack_game
from mathmaze_ui.board import Board
from mathmaze_ui.power_on import recall
from mathmaze_ui.records.markbook import Markbook
from mathmaze_ui.records.reply import reply_lines
from mathmaze_ui.saving.memory import Memory
from mathmaze_ui.saving.store import Store

from ..running import TOP
from .flash import sections_of


class _Quiet(Board):
    def open_settings(self):
        return None

    def warn(self, text):
        pass


def save(data):
    """The first byte is the format. The checksum is put right, or nothing would get past it."""
    record = b"\xa7MZ" + data[:1] + len(data[1:4000]).to_bytes(2, "little") + data[1:4000]
    nvm = bytearray((record + crc32(record).to_bytes(4, "little")).ljust(4096, b"\xff"))
    board = _Quiet(None, ((0, 2), (1, 3)), nvm, True)
    memory = Memory(Store(board), 4)
    recall(board, memory)
    memory.put(15, b"one more")
    memory.write()
    again = Store(board)
    if memory.store.trouble == "newer":
        assert nvm.startswith(record) and not again.tags()
    else:
        assert sections_of(again) == sections_of(memory)
    assert all(1 <= goal <= 20 for goal in agreed(memory.settings).goals)
    assert list(reply_lines(memory))[-1].startswith("mathmaze end")
    _alone(memory)
    _alone(Markbook(board, memory, UNTITLED + b"\1"))
    _game(board, memory)


def _alone(own):
    """The journey and the practice of the guest, or of one pupil."""
    progress = Progress(own.get(JOURNEY))
    stage = progress.frontier()
    assert 1 <= stage <= STAGES and progress.total() <= STAGES * PUZZLES
    progress.record(stage, PUZZLES)
    own.put(JOURNEY, progress.pack())
    assert Progress(own.get(JOURNEY)).stars(stage) == PUZZLES
    practice = pack_coach(coach_from(own.get(PRACTICE), 2))
    own.put(PRACTICE, practice)
    assert own.get(PRACTICE) == practice


def _game(board, memory):
    try:
        game = read_game(memory.get(GAME))
    except ValueError:
        return
    if game.rules.coached:
        game.coach = coach_from(memory.get(PRACTICE), game.rules.level)
    Referee(game, Dice(1), 0).enter("search", 0)
    assert any(game.may_call(player) for player in range(4))
    if memory.get(SEATS_TAG):
        Markbook(board, memory, memory.get(SEATS_TAG)).follow(HINTED | KEEP, game)
    game.solution()
    game.skip()
    game.next_round()
    pack_game(game)


def _good_saves():
    """The fixtures' last records, and the very last again with a class and a journey."""
    logs = [file.read_bytes() for file in sorted((TOP / "tests/fixtures").glob("format_*.bin"))]
    records = [log[log.rindex(b"\xa7MZ") :].rstrip(b"\xff") for log in logs]
    saves = [record[3:4] + record[6:-4] for record in records]
    handheld = SimulatedHandheld(Random(1))
    handheld.switch_on()
    handheld.count(1, 2, [(0, 1), (3, 2)], hints=1)
    more = {JOURNEY: b"\x7c\x03", SEATS_TAG: b"\1\0"} | sections_of(handheld.sections)
    sections = [bytes([tag, len(data), 0]) + data for tag, data in more.items()]
    return [*saves, saves[-1] + b"".join(sections)]


SAVES = _good_saves()

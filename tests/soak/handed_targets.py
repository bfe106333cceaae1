"""What a teacher hands a device, as functions of any bytes that raise only on a fault of ours."""

from binascii import crc32

from classroom.files.text import decode
from classroom.puzzles.own.review import EXAMPLE, packed_set, review
from mathmaze_core.maze.own_set import puzzles_in
from mathmaze_core.maze.topics import OWN
from mathmaze_core.play.actions import PRESS
from mathmaze_core.play.game import Game
from mathmaze_core.play.keys_for import keys_for
from mathmaze_core.play.rules import Rules
from mathmaze_core.pupils.marking import marks_of
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.sections import JOURNEY
from mathmaze_core.saves.write_game import pack_game
from mathmaze_ui.records.markbook import Markbook

from ..classroom.devices import Device, a_game
from ..running import TOP


def _checked(data):
    """With its checksum put right, or nothing would get past that."""
    return data + crc32(data).to_bytes(4, "little")


def handed_class(data):
    device = Device(_checked(b"\1" + (len(data) + 7 & 0xFFFF).to_bytes(2, "little") + data))
    for handed in device.register.handed:
        number = handed.numbers()[0]
        markbook = Markbook(device, device.memory, handed.seats(bytes([number])))
        device.answer(markbook, a_game(level=markbook.level(device.memory.settings, True)))
        markbook.put(JOURNEY, markbook.get(JOURNEY))
        assert not markbook.pupils[0] or device.register.record(handed, number).answers() == 1


def puzzle_text(data):
    found = review(decode(data))
    assert bool(found.packed) != bool(found.problems) and all(map(str, found.problems))
    if found.packed:
        asked = [target.number for grid in found.grids for target in grid.targets]
        assert [puzzle[1] for puzzle in puzzles_in(found.packed)] == asked
        _play(found.packed)


def puzzle_set(data):
    try:
        puzzles_in(_checked(data))
    except ValueError:
        return
    _play(_checked(data))


def _play(puzzles):
    """Each target can be won on the keys, and is the same after a power cut."""
    game = Game(7, Rules("practice", 1, "full", 20, [0], 5, 0, 1, 0, OWN, puzzles))
    for _ in range(min(puzzles[2], 10)):
        game.next_round()
        game = read_game(pack_game(game), puzzles)
        game.call(0)
        for key in keys_for(game.solution(), game.dealer.grid):
            game.trace.flip() if key == PRESS else game.trace.steer(key)
        assert game.trace.way_out is not None and game.hand_in() is None
        assert marks_of(game, [], True, 0)


PUZZLE_TEXTS = [
    EXAMPLE.encode(),
    "3 1 4\n1 5 9\n2 6 8\n= 6, 45 ×, 4 -\n300;1;4\n1;600;2\n0;6;8\nцели: 300 :, 596\n".encode(),
]
PUZZLE_SETS = [packed_set(text.decode())[:-4] for text in PUZZLE_TEXTS]
HANDED_CLASSES = [(TOP / "tests/fixtures/handout_format_1.bin").read_bytes()[3:-4]]

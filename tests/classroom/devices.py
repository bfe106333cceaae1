"""A device without its screens: the game's own store, markbook and reply, and real games."""

import random
from datetime import date

# Loaded here, so that no loan has to load them for each answer.
import mathmaze_core.pupils.marking
import mathmaze_core.pupils.receipt
import mathmaze_core.pupils.release_2  # noqa: F401
import mathmaze_ui.records.own_sections  # noqa: F401
from classroom.classes.enrolling import enrol
from classroom.classes.school_class import SchoolClass
from classroom.records.counts import Counts
from classroom.records.reply import read_replies
from classroom.records.taking import take
from mathmaze_core.maze.path import MINUS
from mathmaze_core.play.actions import HINTED, JUDGED
from mathmaze_core.play.game import Game
from mathmaze_core.play.rules import Rules
from mathmaze_core.pupils.ids import UNTITLED
from mathmaze_ui.board import Board
from mathmaze_ui.records.classes import Classes
from mathmaze_ui.records.markbook import Markbook
from mathmaze_ui.records.reply import reply_lines
from mathmaze_ui.records.tidying import tidy_records
from mathmaze_ui.saving.memory import Memory
from mathmaze_ui.saving.store import Store

DAY = date(2026, 9, 15)


def a_class(title, *names):
    """`names` may be one number, for so many pupils."""
    klass = SchoolClass(title, random.Random(title).randbytes(4))
    if isinstance(names[0], int):
        names = [f"{title} child{number + 1}" for number in range(names[0])]
    enrol(klass, dict(enumerate(names, 1)), False)
    return klass


def counts_of(klass, member):
    return Counts.sum(entry.gained for _, _, entry in klass.lessons(member))


def answers_in(klass):
    """By name, of those who have any."""
    found = {one.name: counts_of(klass, one).answers for one in klass.everyone.values()}
    return {name: count for name, count in found.items() if count}


def a_game(mode="race", level=2, players=2, win=20):
    return Game(7, Rules(mode, level, "full", win, [0] * players, 5, 0, 1))


class Device(Board):
    def __init__(self, handed=b"", nvm=None, browser=False, class_size=0):
        blank = None if browser else bytearray(b"\xff" * 4096)
        super().__init__(None, ((0,), (1,)), nvm or blank, True)
        self.record_room = 0 if browser else Board.record_room
        self.handed, self.class_size, self.warnings, self.store = handed, class_size, [], None
        self.switch_on()

    def classes(self):
        return self.handed

    def warn(self, text):
        self.warnings.append(text)

    def hand(self, handed):
        self.handed = handed
        self.switch_on()

    def switch_on(self):
        self.store = Store(self) if self.nvm or not self.store else self.store
        self.memory = Memory(self.store, 2)
        self.memory.settings.from_file["class_size"] = self.class_size
        tidy_records(self, self.memory)

    @property
    def register(self):
        return Classes(self, self.memory)

    def handout(self, klass):
        return next(one for one in self.register.handed if one.mark == klass.mark)

    def seat(self, klass, *numbers):
        """With no class, as --pupils does."""
        seats = self.handout(klass).seats(bytes(numbers)) if klass else UNTITLED + bytes(numbers)
        return Markbook(self, self.memory, seats)

    def answer(self, markbook, game, player=0, right=True, hinted=False):
        if game.decided:
            game.next_round()
        game.error_card = None
        markbook.follow(HINTED * hinted, game)
        assert game.call(player)
        path = game.solution()
        game.trace.path = path if right else path[:-1] + bytes([path[-1] ^ MINUS])
        game.hand_in()
        markbook.follow(JUDGED, game)
        self.memory.write()

    def play(self, klass, number, answers=1, level=2, right=True):
        markbook, game = self.seat(klass, number), a_game(level=level, players=1)
        for _ in range(answers):
            self.answer(markbook, game, 0, right)
        return markbook

    def text(self, seats=b""):
        return "\n".join(reply_lines(self.store, seats)) + "\n"

    def read_into(self, klass, **flags):
        return paste(klass, self.text(), **flags)


def paste(klass, text, day=DAY, **flags):
    found = read_replies(text)
    assert found.replies and not found.faults
    return take(klass, found.replies, day, **flags)

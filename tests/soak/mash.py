"""Wild hands on the real screens, with power cuts. A crash, a wedge or a wrong record raises."""

import contextlib
import io
import random
from collections import Counter
from unittest import mock

from classroom.classes.handing import handout
from classroom.puzzles.own.review import packed_set
from mathmaze_core.maze.topics import SUMS, TOPICS
from mathmaze_core.play.modes import MODES, VERSIONS
from mathmaze_core.pupils.books import Books
from mathmaze_core.saves.sections import JOURNEY
from mathmaze_ui.board import P1, Board
from mathmaze_ui.modules import Loan
from mathmaze_ui.saving.store import Store
from simulator.desktop.desktop import PowerOff
from simulator.hosting import handhelds
from tools.cli import flags

from ..classroom.devices import a_class
from ..simulator.pointer.fingers import PAGES
from .flash import Chip, Flash
from .handed_targets import PUZZLE_TEXTS
from .tally import Tally
from .watched import Watched
from .wild import Keys, Touches, wait

# Painting, and loading code again, take most of the time. The other lessons do without both.
_PAINTED = 0.1
_VERBS = ("again", "show", "box", "picture", "number", "text")


def mash(events, seed, events_a_device=1500):
    """Returns counts of what happened."""
    luck, seen = random.Random(seed), Counter()
    with contextlib.redirect_stderr(io.StringIO()):
        while seen["events"] < events:
            device, until = Device(luck, seen), min(events, seen["events"] + events_a_device)
            while seen["events"] < until:
                count = min(until - seen["events"], luck.randint(20, 500))
                if luck.random() < _PAINTED:
                    device.lesson(count, painted=True)
                    seen["events painted"] += count
                else:
                    with mock.patch.object(Loan, "give_back", _nothing):
                        device.lesson(count, painted=False)
            seen["answers checked"] += device.tally.answers.total()
            seen["pupils' journeys checked"] += sum(map(bool, device.tally.stars.values()))
    return seen


def _nothing(*_):
    pass


def _paint_nothing(canvas):
    def begin(x, y, width, height, _ground):
        inside = 0 <= x <= canvas.width - width and 0 <= y <= canvas.height - height
        assert inside or min(width, height) <= 0, (x, y, width, height)

    canvas.begin, canvas.patch = begin, lambda box, ground, _=None: begin(*box, ground)
    for verb in _VERBS:
        setattr(canvas, verb, _nothing)


def _settings(luck):
    return {
        "mode": luck.choice([*MODES, "journey"]),
        "topic": luck.choice([*TOPICS, SUMS, SUMS]),
        "version": luck.choice([*VERSIONS, "full"]),
        "language": luck.choice([*flags.languages(), "unset"]),
        "level": luck.randint(1, 5),
        "players": luck.randint(2, 4),
        "win": luck.randint(1, 4),
        "reshuffle": luck.choice((0, 1, 5)),
        "answer_seconds": luck.choice((0, 2, 15, 15, 15, 999)),
        "class_size": luck.choice((0, 0, 3, 40)),
        "passcode": "0000",
        "aids": luck.randint(0, 1),
        "strict": luck.randint(0, 1),
        "lock": luck.choice((0, 0, 1)),
    }


class Device:
    def __init__(self, luck, seen):
        self._luck, self._seen = luck, seen
        self._hands = luck.choice((Keys, Touches))
        self._board = luck.choice(handhelds.every()).name
        if self._hands is Touches:
            self._board = luck.choice([self._board, *PAGES])
        self._flash = Flash(luck.choice(("rp2040", "samd51")), drive_kb=508)
        Store(Chip(self._flash, chip_id=b"")).keep({JOURNEY: luck.choice((b"", b"\x7c"))})
        self._settings = _settings(luck)
        self._puzzles = packed_set(PUZZLE_TEXTS[-1].decode()) if luck.random() < 0.15 else b""
        titles = ("2a", "2 б")[: luck.choice((0, 1, 2, 2))]
        self._classes = [a_class(title, luck.choice((4, 30))) for title in titles]
        self.tally = Tally(self._flash, self._classes)
        self._deploy(self._classes)
        topic = "own" if self._puzzles else self._settings["topic"]
        seen.update([f"topic {topic}", f"classes {len(titles)}", f"chip {self._flash.chip}"])

    def _deploy(self, classes):
        self._marks = [klass.mark for klass in classes]
        self._handed = b"".join(map(handout, classes))

    def lesson(self, events, painted):
        """From power-on to the cut."""
        luck, seen, flash, play = self._luck, self._seen, self._flash, None
        if luck.random() < 0.3:
            self._deploy(self._classes[: luck.choice((1, 2, 2, 2))])
        cramped = luck.random() < 0.1
        if luck.random() < 0.4:
            flash.cut_after = luck.randrange(luck.choice((400, 20000, 100000)))
        try:
            play = self._power_on(cramped)
            if not painted:
                _paint_nothing(play.board.canvas)
            hands = self._hands(play, luck)
            if play.phase == "title" and luck.random() < 0.3:
                self._as_teacher(play, hands)
            self._mash(play, hands, events)
            flash.cut_after = None
            _gets_on(play, hands)
            play.board.picture()
        except PowerOff:
            seen["cuts in a write"] += 1
        flash.drive.power_on()
        seen["power cuts"] += 1
        if play and play.board.sent:
            self.tally.read(play.board.sent.decode())
        self.tally.check(play and play.verdict, cramped)

    def _power_on(self, cramped):
        luck, room = self._luck, Board.record_room
        if cramped:
            room = Books(Store(Chip(self._flash.copy(), chip_id=b""))).used + 250
        start, stage = luck.choice((None, "resume", "play")), luck.choice((0, 0, 10, 47, 60))
        options = {"classes": self._handed, "puzzles": self._puzzles, **self._settings}
        options |= {"seed": luck.getrandbits(30), "flags": {"stage": stage} if stage else {}}
        return Watched(self.tally, self._marks, room, self._board, start, self._flash, **options)

    def _as_teacher(self, play, hands):
        """Wild hands would hardly ever get through the questions before a class is cleared."""
        play.tap("teacher")
        for _ in range(4):
            if play.phase == "passcode":
                hands.press(P1)
        which = self._luck.choice(("class-1", "class-2"))
        for name in ("clear", which, "clear", "clear")[: self._luck.choice((0, 2, 4, 4))]:
            if name in play.areas():
                play.tap(name)
        self._seen["classes cleared"] += getattr(play.app.screen, "_agreed", 0) == 2

    def _mash(self, play, hands, events):
        for _ in range(events):
            name, kind = play.screen_name, hands.event()
            self._seen.update(("events", kind, f"{kind} in {name}"))
            # Under a computer, a cut in a write may cost more: see test_store_cuts.py.
            if self._luck.random() < 0.002 and self._flash.cut_after is None:
                play.board.plugged_in = play.board.is_asked = not play.board.plugged_in
                self._seen["computers"] += play.board.plugged_in


def _gets_on(play, hands):
    """Calm hands must be able to win a card, whatever the wild ones left behind."""
    hands.let_go()
    wait(play, 3000)
    for _ in range(1000):
        if play.phase == "right":
            return
        hands.sensible()
    raise AssertionError(f"wedged: {play.state()}")

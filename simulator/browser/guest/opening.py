"""How a power-on begins, from what the page was built with, has stored, and has in its address."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from classroom.links.address import link_bytes
from mathmaze_core.pupils.life import SEATS_TAG
from mathmaze_core.saves.sections import CHOICES, GAME, PRACTICE
from mathmaze_core.settings.table import DEFAULT, KEY, NOT_SAVED, PREFIX, ROWS, TABLE, TAG, TOP_CODE

from ...hosting import launch
from . import address, classes

if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

_PERSONAL = ("language", "sound", "aids")
_RULES = [
    CHOICES + row[TAG] for row in TABLE if row[TAG] != NOT_SAVED and row[KEY] not in _PERSONAL
]
_DAY_STRIDE = 7919  # so that tomorrow's maze is not today's rematch


class Opening:
    def __init__(self, told: dict[str, Any], settings: Settings) -> None:
        """`told` is as `powerOn` in game.ts has it."""
        teachers = {
            name: value
            for name, value in (told["builtIn"] | told["stored"]).items()
            if name in ROWS and value is not None
        }
        self.file = "".join([f'{PREFIX}{name.upper()} = "{teachers[name]}"\n' for name in teachers])
        self.saved: dict[str, str] = told["saved"]
        self.private: list[int] = []
        self.given, self.problems = address.read(told["pairs"], settings)
        self.problems += address.hold_back(self.given, teachers, bool(told["stored"].get("lock")))
        self.start, self.flags = launch.begin(self.given)
        self.mode = self.flags.get("mode") if self.start == "play" else None
        self._take_classes(told)
        self._take_puzzles(told)
        chosen = self.saved.get(str(CHOICES + ROWS["language"][TAG]))
        if told["language"] and not (chosen or "language" in teachers or "language" in self.flags):
            self.flags["language"] = told["language"]
        if told["daily"]:
            self._play_daily(told["daily"]["day"], told["daily"]["level"])
        elif told["title"]:
            self.start = None
        elif self.mode:
            self._follow_link(told["linkGame"], told["wasPlaying"])

    def _take_classes(self, told: dict[str, Any]) -> None:
        text = dict(told["pairs"]).get("class", "")
        linked = classes.handouts(text)
        if text and not linked:
            self.problems.append(("bad_class", "", ""))
        self.to_keep = [each for each in linked if not classes.is_homework(each)]
        self.classes = classes.offered(linked, told["classes"])
        if len(linked) == 1:
            self.flags["class"] = linked[0].mark
        self._named = "pupils" in self.flags or [len(each.numbers()) for each in linked] == [1]

    def _take_puzzles(self, told: dict[str, Any]) -> None:
        text = dict(told["pairs"]).get("puzzles", "")
        self.linked_puzzles = link_bytes(text)
        if text:
            from mathmaze_core.maze.own_set import puzzles_in

            try:
                puzzles_in(self.linked_puzzles)
                self.flags.pop("topic", None)
                self.private = [CHOICES + ROWS["topic"][TAG]]
            except ValueError:
                self.linked_puzzles = b""
                self.problems.append(("bad_puzzles", "", ""))
        self.puzzles = self.linked_puzzles or link_bytes(told["puzzles"])

    def _follow_link(self, game: dict[str, str] | None, was_playing: bool) -> None:
        # A link starts the same game everywhere, whatever a child has chosen in this browser.
        self.private = _RULES
        if game:
            self.saved.update(game)
            # Another child may have the tablet by now, and the title asks.
            sure = was_playing or self._named or not game.get(str(SEATS_TAG))
            self.start = "resume" if sure else None

    def _play_daily(self, day: int, level: int) -> None:
        """A guest plays it, since it is the same for everyone. The saved game stays as it is."""
        self.start, self.mode, self.classes, self.puzzles = "play", None, b"", b""
        self.flags = {name: self.flags[name] for name in _PERSONAL if name in self.flags}
        self.flags |= {"mode": "practice", "version": "full", "level": level, "class_size": 0}
        self.flags |= {"code": day * _DAY_STRIDE % (TOP_CODE + 1), "win": 1, "win_1": 0}
        self.flags["topic"] = ROWS["topic"][DEFAULT]
        self.private = [GAME, SEATS_TAG, PRACTICE]

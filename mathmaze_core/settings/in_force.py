"""The settings in force: the default, under the teacher's file, under the device's menus."""

from __future__ import annotations

from ..maze.topics import OWN, SUMS
from ..play.modes import TEAM, mode_named
from .table import ANYONE, DEFAULT, NEEDS, NOBODY, ROWS, TOP_CODE, VALUES, WHO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..play.modes import Mode
    from .table import Values

    # What was chosen on the device, with what the file said at the time.
    Choice = tuple[int | str, int | str | None]


class Settings:
    unlocked = False  # by the teacher's passcode

    def __init__(self, languages: Sequence[str], buttons: int) -> None:
        self._local: dict[str, Values] = {"language": languages, "players": range(2, buttons + 1)}
        self.from_file: dict[str, int | str] = {}
        self.chosen: dict[str, Choice] = {}
        # For this power-on only: the command line's flags, and a game code that was typed.
        self.passing: dict[str, int | str | None] = {}
        # For one game and its rematches: the mode picked on the title, and a pupil's own level.
        self.this_game: dict[str, int | str | None] = {}

    def allowed(self, key: str) -> Values | None:
        """A key's values, or None if there is no such key."""
        return self._local.get(key, ROWS[key][VALUES]) if key in ROWS else None

    def offer(self, key: str, values: Values, value: str) -> None:
        """Gives a key other values on this device, and sets one as the file would."""
        self._local[key] = values
        self.from_file[key] = value

    def get(self, key: str) -> int | str | None:
        if key in self.this_game:
            return self.this_game[key]
        if key in self.passing:
            return self.passing[key]
        teachers = self.from_file.get(key, ROWS[key][DEFAULT])
        choice = self.chosen.get(key)
        # The lock hides earlier choices, but for a language that the teacher has left open.
        if choice and (teachers is None or not self._guards(key) or choice[1] == self._sealed(key)):
            return choice[0]
        return teachers

    def number(self, key: str) -> int:
        return int(self.get(key) or 0)

    def word(self, key: str) -> str:
        return str(self.get(key))

    def language(self) -> str:
        return str(self.get("language") or "en")

    def mode(self) -> Mode:
        return mode_named(self.word("mode"))

    def players(self) -> int:
        return self.mode().players or self.number("players")

    def next_code(self, last: int | None) -> int | None:
        """The code that is set, or for a rematch the one after `last`. None if any will do."""
        if self.get("code") is None:
            return None
        return self.number("code") if last is None else (last + 1) % (TOP_CODE + 1)

    def top_level(self) -> int:
        """How far practice may climb."""
        return self.number("level") if self.get("lock") else int(ROWS["level"][VALUES][-1])

    def locked(self, key: str) -> bool:
        return self._guards(key) and not self.unlocked

    def matters(self, key: str) -> bool:
        """Whether the set-up offers it in the mode and the topic chosen."""
        mode, row = self.mode(), ROWS[key]
        if key == "level":
            return self.get("topic") == SUMS
        if key in ("version", "reshuffle", "code"):
            return self.get("topic") != OWN
        if key == "players":
            return not mode.players
        if key.startswith("win_"):
            return int(key[-1]) <= self.players() > 1 and not mode.has(TEAM)
        return row[WHO] != NOBODY and (not row[NEEDS] or mode.has(row[NEEDS]))

    def choose(self, key: str, value: int | str) -> None:
        self.passing.pop(key, None)
        said = self._sealed(key) if self._guards(key) else self.from_file.get(key)
        self.chosen[key] = (value, said)

    def type_code(self, code: int | None) -> None:
        """Under the lock, a child's code stands in for the teacher's for one game only."""
        teachers = self.passing.get("code", self.from_file.get("code"))
        for_once = self.locked("level") and teachers is not None
        (self.this_game if for_once else self.passing)["code"] = code

    def recall(self, key: str, choice: Choice) -> bool:
        """Takes up a saved choice, unless the teacher has changed that key since."""
        unchanged = choice[1] in (self.from_file.get(key), self._sealed(key))
        stands = unchanged and choice[0] in (self.allowed(key) or ())
        if stands:
            self.chosen[key] = choice
        return stands

    def _guards(self, key: str) -> bool:
        return ROWS[key][WHO] != ANYONE and bool(self.get("lock"))

    def _sealed(self, key: str) -> str:
        """What the file says, marked for a choice that is made under the lock: the teacher's."""
        return "!" + str(self.from_file.get(key, ""))

"""The settings in force: the default, under the teacher's file, under the device's menus."""

from __future__ import annotations

from ..play.modes import TEAM, mode_named
from .table import ANYONE, DEFAULT, NEEDS, NOBODY, ROWS, VALUES, WHO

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
        # For this power-on only: the command line's flags, and the next game's code.
        self.passing: dict[str, int | str | None] = {}

    def allowed(self, key: str) -> Values | None:
        """A key's values, or None if there is no such key."""
        return self._local.get(key, ROWS[key][VALUES]) if key in ROWS else None

    def get(self, key: str) -> int | str | None:
        if key in self.passing:
            return self.passing[key]
        if key in self.chosen:
            return self.chosen[key][0]
        return self.from_file.get(key, ROWS[key][DEFAULT])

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

    def locked(self, key: str) -> bool:
        return bool(self.get("lock")) and not self.unlocked and ROWS[key][WHO] != ANYONE

    def matters(self, key: str) -> bool:
        """Whether the set-up offers it in the mode chosen."""
        mode, row = self.mode(), ROWS[key]
        if key == "players":
            return not mode.players
        if key.startswith("win_"):
            return int(key[-1]) <= self.players() > 1 and not mode.has(TEAM)
        return row[WHO] != NOBODY and (not row[NEEDS] or mode.has(row[NEEDS]))

    def choose(self, key: str, value: int | str) -> None:
        self.passing.pop(key, None)
        self.chosen[key] = (value, self.from_file.get(key))

    def recall(self, key: str, choice: Choice) -> bool:
        """Takes up a saved choice, unless the teacher has changed that key since."""
        stands = choice[1] == self.from_file.get(key) and choice[0] in (self.allowed(key) or ())
        if stands:
            self.chosen[key] = choice
        return stands

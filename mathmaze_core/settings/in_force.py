"""The settings in force: the default, under the teacher's file, under the device's menus."""

from __future__ import annotations

from ..play.rules import MODES, TOP_CODE, VERSIONS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Values = Sequence[int] | Sequence[str]

PREFIX = "MATHMAZE_"
GOAL_KEYS = ("win_1", "win_2", "win_3", "win_4")
_FOR_PUPILS = ("code", "players", "sound")

# Each key's default and its values. The board and the drive say which players and languages
# there are.
_KEYS: dict[str, tuple[int | str | None, Values]] = {
    "language": (None, ()),
    "mode": ("race", MODES),
    "level": (2, range(1, 6)),
    "version": ("full", VERSIONS),
    "win": (5, range(1, 21)),
    "reshuffle": (5, range(21)),
    "players": (2, ()),
    "answer_seconds": (15, range(121)),
    "sound": (1, range(2)),
    "robot": (1, range(1, 4)),
    "code": (None, range(TOP_CODE + 1)),
    "lock": (0, range(2)),
}
for _key in GOAL_KEYS:
    _KEYS[_key] = (0, range(21))  # 0 is the same as everyone


class Settings:
    def __init__(self, languages: Sequence[str], buttons: int) -> None:
        self._local: dict[str, Values] = {"language": languages, "players": range(2, buttons + 1)}
        self.from_file: dict[str, int | str] = {}
        # What was chosen on the device, with what the file said at the time.
        self.chosen: dict[str, tuple[int | str, int | str | None]] = {}
        # For this power-on only: the command line's flags, and the next game's code.
        self.passing: dict[str, int | str | None] = {}

    def allowed(self, key: str) -> Values | None:
        """A key's values, or None if there is no such key."""
        return self._local.get(key, _KEYS[key][1]) if key in _KEYS else None

    def get(self, key: str) -> int | str | None:
        if key in self.passing:
            return self.passing[key]
        if key in self.chosen:
            return self.chosen[key][0]
        return self.from_file.get(key, _KEYS[key][0])

    def number(self, key: str) -> int:
        return int(self.get(key) or 0)

    def word(self, key: str) -> str:
        return str(self.get(key))

    def language(self) -> str:
        return str(self.get("language") or "en")

    def locked(self, key: str) -> bool:
        return bool(self.get("lock")) and key not in _FOR_PUPILS

    def choose(self, key: str, value: int | str) -> None:
        self.passing.pop(key, None)
        self.chosen[key] = (value, self.from_file.get(key))

    def recall(self, chosen: dict[str, tuple[int | str, int | str | None]]) -> None:
        """Takes up saved choices, but for the keys that the teacher has changed since."""
        for key, (value, file_said) in chosen.items():
            if file_said == self.from_file.get(key) and value in (self.allowed(key) or ()):
                self.chosen[key] = (value, file_said)

    def players(self) -> int:
        mode = self.get("mode")
        return 1 if mode == "practice" else 2 if mode == "robot" else self.number("players")

    def has_handicap(self) -> bool:
        return self.get("mode") not in ("together", "practice")

    def rules(self) -> Rules:
        number = self.number
        goals = [number(key) if self.has_handicap() else 0 for key in GOAL_KEYS]
        return Rules(
            self.word("mode"),
            number("level"),
            self.word("version"),
            number("win"),
            goals[: self.players()],
            number("reshuffle"),
            number("answer_seconds"),
            number("robot"),
        )

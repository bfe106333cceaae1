"""What outlives a scene: the settings, and the save's sections on their way to the store."""

from __future__ import annotations

from mathmaze_core.saves.choice import pack_choice
from mathmaze_core.saves.sections import CHOICES, GAME
from mathmaze_core.settings.in_force import Settings
from mathmaze_core.settings.table import KEY, NOT_SAVED, TABLE, TAG

from ..texts import languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.settings.file import Problem

    from .store import Store


class Memory:
    def __init__(self, store: Store, buttons: int) -> None:
        self.settings = Settings(languages(), buttons)
        self.problems: list[Problem] = []
        self.unplayable = b""  # a saved game that this board cannot take up
        self.life: bytes | None = None  # the records' section, once this power-on is in it
        self.pages: dict[int, int] = {}  # where the pupils' records lie, once that is known
        self.handed = False  # whether the board has been handed a class
        self.store = store
        self._unwritten: dict[int, bytes] = {}

    def get(self, tag: int) -> bytes:
        return self._unwritten[tag] if tag in self._unwritten else self.store.get(tag)

    def tags(self) -> list[int]:
        unwritten = self._unwritten
        kept = [tag for tag in self.store.tags() if tag not in unwritten]
        return sorted(kept + [tag for tag in unwritten if unwritten[tag]])

    def put(self, tag: int, data: bytes) -> None:
        """All that is put in one turn of the loop is written together. No bytes is no section."""
        self._unwritten[tag] = data

    def put_choices(self) -> None:
        for row in TABLE:
            if row[TAG] != NOT_SAVED:
                choice = self.settings.chosen.get(row[KEY])
                self.put(CHOICES + row[TAG], pack_choice(choice) if choice else b"")

    def has_game(self) -> bool:
        return self.get(GAME) not in (b"", self.unplayable)

    def write(self) -> None:
        if self._unwritten:
            self.store.keep(self._unwritten)
            self._unwritten = {}

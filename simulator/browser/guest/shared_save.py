"""Trades the save's sections with the browser's storage, which all of the page's tabs share."""

from __future__ import annotations

from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from mathmaze_core.pupils.life import PUPIL_TAG, SEATS_TAG
from mathmaze_core.saves.sections import CHOICES, GAME

if TYPE_CHECKING:
    from mathmaze_ui.saving.store import Store

    # Hexadecimal by tag. An empty one has been removed.
    Sections = dict[str, str]


class SharedSave:
    def __init__(self, store: Store, sections: Sections, private: list[int]) -> None:
        """The `private` tags begin empty, and are not shared."""
        self._store = store
        self._private = private
        self._known: dict[int, bytes] = {}
        for tag in sections:
            self._put(int(tag), sections[tag])
        self._writes = store.writes

    def take(self, sections: Sections) -> None:
        """Takes in what another tab has saved, so that this one counts on from there.

        Its game and its choices stay its own until the next power-on.
        """
        for tag in sections:
            if int(tag) not in (GAME, SEATS_TAG) and not CHOICES <= int(tag) < PUPIL_TAG:
                self._put(int(tag), sections[tag])

    def changes(self) -> Sections:
        """What the game has saved since the last call."""
        store = self._store
        if store.writes == self._writes:
            return {}
        known, self._known = self._known, {tag: store.get(tag) for tag in store.tags()}
        self._writes = store.writes
        changed = [tag for tag in list(known) + store.tags() if known.get(tag) != store.get(tag)]
        shared = [tag for tag in changed if tag not in self._private]
        return {str(tag): hexlify(store.get(tag)).decode() for tag in shared}

    def _put(self, tag: int, text: str) -> None:
        if tag in self._private:
            return
        self._store.keep({tag: unhexlify(text)})
        self._known.pop(tag, None)
        if self._store.get(tag):
            self._known[tag] = self._store.get(tag)

"""Trades the save's sections with the browser's storage, which all of the page's tabs share."""

from __future__ import annotations

from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from mathmaze_core.pupils.life import PUPIL_TAG
from mathmaze_core.saves.sections import CHOICES, GAME

if TYPE_CHECKING:
    from mathmaze_ui.store import Store

    # Hexadecimal by tag. An empty one has been removed.
    Sections = dict[str, str]


class Shelf:
    def __init__(self, store: Store, sections: Sections) -> None:
        self._store = store
        self._known: dict[int, bytes] = {}
        for tag in sections:
            self._put(int(tag), sections[tag])
        self._writes = store.writes

    def take(self, sections: Sections) -> None:
        """Takes in what another tab has saved, so that this one counts on from there.

        Its game and its choices stay its own until the next power-on.
        """
        for tag in sections:
            if int(tag) != GAME and not CHOICES <= int(tag) < PUPIL_TAG:
                self._put(int(tag), sections[tag])

    def changes(self) -> Sections:
        """What the game has saved since the last call."""
        store = self._store
        if store.writes == self._writes:
            return {}
        known, self._known = self._known, {tag: store.get(tag) for tag in store.tags()}
        self._writes = store.writes
        changed = [tag for tag in list(known) + store.tags() if known.get(tag) != store.get(tag)]
        return {str(tag): hexlify(store.get(tag)).decode() for tag in changed}

    def _put(self, tag: int, text: str) -> None:
        self._store.keep({tag: unhexlify(text)})
        self._known.pop(tag, None)
        if self._store.get(tag):
            self._known[tag] = self._store.get(tag)

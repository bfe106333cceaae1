"""The words on the screen. A language is one file of `name = TEXT` lines."""

from __future__ import annotations

import os

from .folder import FOLDER, look_up

_KEPT = 10  # about what a round says


def languages() -> list[str]:
    """English, then the others by their codes."""
    names = os.listdir(FOLDER + "/languages")
    # macOS leaves ._ files beside the real ones.
    others = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return sorted(others, key=lambda code: "" if code == "en" else code)


class Texts:
    def __init__(self, language: str) -> None:
        self.speak(language)

    def speak(self, language: str) -> None:
        self.language = language
        self._path = f"{FOLDER}/languages/{language}.txt"
        self._lately: dict[str, str] = {}

    def get(self, name: str) -> str:
        if name not in self._lately:
            if len(self._lately) == _KEPT:
                self._lately.clear()
            with open(self._path, "rb") as file:
                self._lately[name] = look_up(file, name + " =")
        return self._lately[name]

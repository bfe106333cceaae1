"""The words on the screen. A language is one file of `name = TEXT` lines."""

from __future__ import annotations

import os

from .folder import FOLDER, look_up


def languages() -> list[str]:
    """English, then the others by their codes."""
    names = os.listdir(FOLDER + "/languages")
    # macOS leaves ._ files beside the real ones.
    others = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return sorted(others, key=lambda code: "" if code == "en" else code)


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language
        self._path = f"{FOLDER}/languages/{language}.txt"

    def get(self, name: str) -> str:
        with open(self._path, "rb") as file:
            return look_up(file, name + " =")
